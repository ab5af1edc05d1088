# Editing while the game runs.

content-reloaded = Content reloaded
content-mended = The content is mended
text-reloaded = Text reloaded
# $reason says why the run cannot take the edited content.
run-keeps-content = { $reason }: it keeps the content that it had, until you undo that change or begin a new run

## The debug menu

menu-debug-menu = Debug menu
menu-debug = Debug
menu-debug-menu-2 = Debug Menu
menu-run-now-unranked = This run is now unranked.
menu-anything-here-marks = Anything here marks this run as unranked, for good.
menu-close = Close
menu-points = Points
menu-earned = { $name }  ·  { $earned } earned
menu-points-2 = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
menu-points-3 = +{ $points } points
menu-they-count-toward = They count toward the next grade, but not the score.
menu-tower = Tower
menu-reveal-current-map = Reveal Current Map
menu-floor = Floor
menu-first = This is the first.
menu-last = This is the last.
menu-go-floor = Go to Floor { $floor }
menu-scenario = Scenario
menu-save-as-scenario = Save as a Scenario
menu-last-saved-as = Last saved as{ " " }
menu-floor-character-as = This floor and character, as a file for --scenario.

## The plaque that says an edit has arrived, or what is being placed

plaque-choose-tile-esc = Choose a tile for { $name }  ·  Esc when done

## Saving the present situation as a scenario

scenario-there-no-data = There is no data folder.

## The list of all that can be spawned

spawning-host = Host
spawning-boss = Boss
spawning-ally = Ally
spawning-item = Item
spawning-named = Named
spawning-neutral = Neutral
spawning-terrain = Terrain
spawning-enemy = Enemy
spawning-spawn = Spawn
spawning-nothing-name = Nothing has that name.
spawning-search-name-id = Search by name, id or kind
spawning-least = This is the least.
spawning-most = This is the most.
spawning-power = Power
spawning-spawn-beside-me = Spawn Beside Me
spawning-place-tiles = Place on Tiles
