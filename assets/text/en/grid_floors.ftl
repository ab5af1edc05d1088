## Faults in content. What stands in backticks is a field or an id, and is not translated.

cannot-be-floor = `{ $id }` cannot be a floor: it must be walkable, no feature, and lead nowhere
cannot-be-wall = `{ $id }` cannot be a wall: it must not be walkable
rooms-reversed = `rooms` is the wrong way round: write the least first, then the most
loops-reversed = `loops` is the wrong way round: write the least first, then the most
share-too-large = `share` is a share, from 0 to 1
