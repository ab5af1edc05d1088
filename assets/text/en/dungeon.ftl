# Floors and stairs.

no-stairs-here = There are no stairs here.
stairs-lead-nowhere = These stairs lead nowhere.
stairs-lead-down = These stairs lead down.
stairs-lead-up = These stairs lead up.
name-too-long = A name can have at most { $limit } characters.
name-has-controls = A name cannot hold control characters or line breaks.

## Faults in a saved run

map-damaged = the map is damaged
explored-map-damaged = the explored map is damaged

## Faults in the content. What stands in backticks is a field or an id, and is not translated.

stairs-are-no-stairs = `stairs_up` or `stairs_down` is no stair: its terrain must be walkable, and lead that way
cannot-be-floor = `{ $terrain }` cannot be a floor: it must be walkable, no feature, and lead nowhere
cannot-be-wall = `{ $terrain }` cannot be a wall: it must not be walkable
too-few-tiles = this `width` and `height` leave only { $tiles } tiles: lower `least_walkable`
range-reversed = `{ $field }` is the wrong way round: write the least first, then the most

no-such-floor = The tower has floors 1 to { $floors }, and no floor { $floor }.
on-floor-already = You are on floor { $floor } already.
floor-never-reached = this begins on floor { $floor }, which is never reached: the tower has { $floors } floors
floor-range = { $first } to { $last }
floors-left-empty = floors { $floors } are left empty of `{ $section }`: give some entries `floors: (FIRST, None)`, which has no end
drawn-malformed = the `map` is no rectangle of 3 to { $longest } tiles a side: give it rows of equal length
drawn-unknown = the `map` has `{ $letter }`, which the `legend` lacks: add it there
drawn-no-stairs = the `map` needs one `<` for the way in and one `>` for the way on: add them
drawn-open-edge = the `map` can be walked on at its edge, at { $tile }: put a wall there
drawn-cut-off = on the `map`, { $tile } cannot be reached from `<`: open a way, or wall it up
drawn-stairs = the `legend` has the stairs `{ $id }`: draw `<` and `>` in place of them
