# Floors and stairs.

no-stairs-here = There are no stairs here.
stairs-lead-nowhere = These stairs lead nowhere.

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
