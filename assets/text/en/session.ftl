# Directions, for the middle of a sentence.

compass-north = north
compass-east = east
compass-south = south
compass-west = west
compass-north-east = north-east
compass-south-east = south-east
compass-south-west = south-west
compass-north-west = north-west

## Giving the run its commands

commands-health-low = Your health is low!

## The last turns of a run, and what was still in hand, for Game Over to explain

recap-waited = Waited
recap-struck = Struck { $target }
recap-missed = Missed { $target }
recap-threw = Threw { $name }
recap-moved = Moved
recap-walked-into-wall = Walked into a wall
recap-cursed-energy-defence = { $ce } Cursed Energy, with defence reinforcement off

## The run, and its log

run-only-watching = You are only watching.

## The window's side of saving

save-state-saves-cannot-read = The saves cannot be read: { $error }.
save-state-run-cannot-saved = This run cannot be saved: { $reason }
save-state-run-cannot-abandoned = The run cannot be abandoned: { $error }.
save-state-game-being-saved = The game is being saved again.
save-state-game-not-being = The game is not being saved: { $reason }. You can play on.
recap-source = { $actor }'s { $subject }

## Packs

packs-run-unsaved = The packs cannot change while the run in play is not saved: { $reason }
mod-switched-off = The mod { $name } is switched off, because it cannot be loaded. Mods on the main menu says why.
packs-not-in-force = The mods that you chose cannot be switched on again: { $reason }
profile-are-you-sure = Are you sure?
profile-not-now = Not now
profile-not-stored = That choice could not be stored, so it was not made: { $error }
