## The headings of the list of controls

group-moving = Moving
group-gettingabout = Getting about
group-fighting = Fighting
group-techniques = Techniques
group-items = Items
group-panels = Panels
group-game = Game
group-hotbar = Hotbar

## The layouts of the keyboard

preset-numpad = Numpad
preset-laptop = Laptop
preset-vi = Vi keys
preset-rogue = Rogue

## The four straight steps together

arrows = Arrows
d-pad = D-pad

## Actions

north = Move or attack north
south = South
west = West
east = East
north-west = North-west
north-east = North-east
south-west = South-west
south-east = South-east
wait = Wait, or cast what is aimed
confirm = Confirm, or use what is underfoot
stairs = Go down or up the stairs
explore = Explore
rest = Rest
destinations = Travel to a known place
look = Look around; confirm to go there
next-target = Next enemy
zoom-in = Zoom in
zoom-out = Zoom out
display = Tiles or ASCII
finish = Strike with just enough to kill
attack-up = More attack reinforcement
attack-down = Less attack reinforcement
defence-up = More defence reinforcement
defence-down = Less defence reinforcement
forecast = Forecast
tool = Use the equipped tool
ability-1 = First clan technique
ability-2 = Second clan technique
ability-3 = Third clan technique
sidebar = Reach the buttons around the map
history = Message history
sheet = Character sheet
back = Cancel, close or pause
help = Show these controls
manual = Manual
dismiss-hint = Put the hint away
hints = Turn hints off or on
restart = After a run ends, start again
slot = Use slot { $number }
