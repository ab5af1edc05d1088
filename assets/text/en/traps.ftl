## Tooltips and refusals

step-anyway = Step on it anyway?
trap-caution = { $trap }: { $question }
keen =
    Finds hidden doors and traps in sight within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    }, without searching
chart = maps the floor, with its hidden doors and traps
teleport-user = teleports its user far across the floor
teleport-victims = teleports its victims far away, but no boss, named curse or giant
trap-damage = Deals { $damage } damage, which nothing blocks
# $dose is a status with its length, such as "Burning for 3 turns".
trap-leaves = Leaves { $dose }
trap-rouses =
    Rouses the enemies within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    }
trap-ignites =
    Lights what burns within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    }
trap-teleports = Sends its victim far across the floor
trap-goes-off-once = Goes off once, under you or an enemy

## Faults in content. What stands in backticks is a field or an id, and is not translated.

door-unfit = `{ $id }` could block a way: make it walkable, and no landmark or trap
wall-unfit = `{ $id }` could hide nothing: make it opaque, and not walkable
not-a-trap = `{ $id }` is no trap: give it the part `trap`
tells-alike = `door_tell` and `trap_tell` are the same sign: choose two
secret-empty = a secret needs a tile
cannot-hide = `{ $id }` cannot be hidden: choose a trap, a door or plain ground
already-hides = { $pos } hides something already
trap-misplaced = a trap is one tile of plain ground, and this at { $first } is not
door-misplaced = `{ $id }` is no trap, so it hides in a wall, and { $pos } is none
door-unreachable = nobody could find the door at { $first }: put it beside open ground
trap-unwalkable = `{ $id }` could not be stepped on: make it walkable, and no landmark
remains-unfit = `{ $id }` cannot become { $becomes }: choose walkable ground that is no trap
stop-trap = You stop: mind the { $name }.
stop-tell = You stop: you notice a { $name }.
stop-door = You stop for the { $name }.

# In a simulation's report.
use-search = Search
searches = You search the tiles around you in every turn, for nothing
teleport-anywhere = teleports to some room of the level
trap-stays = It stays, and only you set it off
blinks = In { $percent }% of turns, it teleports you
fall = drops you to the next level
