held = A hostile domain holds you. You can still strike and cast.

## What parts do

shelter = Blocks a hostile domain's damage
shelter-frees = Ignores hostile domains
counters = Blocks one hit, counters for { $damage }
stop-domain = { $name } is too near.
