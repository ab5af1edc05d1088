## Faults in content. What stands in backticks is a field or an id, and is not translated.

cannot-be-floor = `{ $id }` cannot be a floor: make it walkable, and no landmark
cannot-be-wall = `{ $id }` cannot be a wall: it must not be walkable
creature-is-named = `{ $kind }` is a named curse, and belongs to its territory: choose another
item-is-keepsake = `{ $item }` is a keepsake, which must be earned: choose another item
terrain-is-stairs = `{ $id }` leads to another floor: the tower places its stairs itself
no-ground = nothing can stand or lie on { $id }: give `{ $letter }` plain, walkable ground
map-too-large = this `map` is too large at { $width } by { $height }: it can be { $long } by { $short }, walls included
too-many-creatures = this `map` has { $creatures } creatures: keep to { $most_creatures }
row-uneven = row { $number }, `{ $row }`, has { $length } tiles and the first has { $width }: make all rows as long
letter-unknown = '{ $letter }' in row { $number }, `{ $row }`, stands for nothing: add '{ $letter }': (terrain: "floor") or the like to the legend
place-in-map = column { $column } of row { $number }, `{ $row }`,
bad-way-in = { $place } cannot be a way in: put a door or floor in a side, not a corner
no-way-in = this `map` has no way in: put a door, '+', in its outer wall
unreachable = { $place } cannot be reached from the first way in: open a way by straight steps, since not every clan can break or burn one
