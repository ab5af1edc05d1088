# Mistakes in a scenario.

cannot-carry = this clan cannot carry `{ $item }`
unit-does-not-fit = `{ $kind }` does not fit at { $tile }: a unit of many tiles needs them all plain and empty
no-player = the map has no `@` for the player
letter-not-on-map = `{ $letter }` is not a lower-case letter on the map
lettered-with-at = a unit with a letter stands there, and takes no `at`
other-misplaced = each of `others` needs `at: (X, Y)` with an open tile, and takes no `on`
cannot-lie = nothing can lie on { $pos }
map-too-large = a map can be at most { $limit } tiles wide and high
uneven-row = this row has { $length } tiles, and the first has { $width }
glyph-twice = `{ $glyph }` is on the map twice
glyph-without-unit = `{ $glyph }` is on the map but not in `units`
glyph-unknown = `{ $glyph }` is no terrain, and units are lower-case letters
on-unwalkable = `{ $glyph }` is `on` `{ $on }`, which is no walkable terrain
cannot-be-possessed = `{ $kind }` cannot be possessed by `{ $spirit }`

# The comment above a saved scenario.
preface =
    Play this with `--scenario FILE`, or add `steps` and run `cursedrl-lab test FILE`.
    A scenario does not keep abilities in force, enemies' summons, who is aware, what is explored,
    the state of the dice, or the other floors.
preface-ruleset = Add `--ruleset { $ruleset }`. Omens, most signs and a named curse's story are not kept.
scenario-name = floor { $floor }, turn { $turn }
cannot-describe = A scenario cannot describe this: { $reason }.

# Debug commands.
power-without-boss = Only a boss takes a Power, and `{ $id }` is none.
power-out-of-range = Power goes from 1 to { $most }.
no-open-tile = There is no open tile left.
cannot-stand = Nothing can stand on { $tile }.
tile-taken = Somebody stands on { $tile } already.
spawn-does-not-fit = `{ $kind }` does not fit at { $tile }: it needs plain, empty ground all round.
terrain-needs-ground = Terrain needs plain ground with nobody on it, and { $tile } is not.
item-needs-ground = An item needs plain ground, and { $tile } is not.

# Forecasts.
no-such-enemy = There is no such enemy in sight.
nothing-can-reach = Nothing can reach you here.
out-of-reach = It is out of reach.
no-way-to-it = You know of no way to it.

# Reloading.
cannot-change-ruleset = A run cannot change its ruleset.
entry-is-gone = The run uses the { $noun } `{ $id }`, which the new content lacks
floor-is-gone = The run is on floor { $floor }, which the new content lacks
