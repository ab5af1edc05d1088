## Refusals and questions

no-clans = This ruleset has no clans. Every character is a rogue.
no-choices = This ruleset has no Birth Points and no starting item to choose.
no-way-up = The way up is closed to anyone without the { $amulet }.
deeper-with-amulet = You have the { $amulet }, and the way out is up. Go deeper anyway?

## Faults in content. What stands in backticks is a field or an id, and is not translated.

hero-carries-nothing = `{ $id }` could carry nothing: give it the part `carries`
bad-default-name = no character can have the `default_name`: make it one line, no longer than `name_limit`
cannot-be-floor = `{ $id }` cannot be a floor: it must be walkable, no feature, and lead nowhere
cannot-be-wall = `{ $id }` cannot be a wall: it must not be walkable
rooms-reversed = `rooms` is the wrong way round: write the least first, then the most
not-a-trap = `{ $id }` is no trap: give it the part `trap`
