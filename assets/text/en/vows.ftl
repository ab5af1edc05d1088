## Refusals. $name is the vow.

already-taken = { $name } already binds you.
not-taken = { $name } does not bind you.
needs-witness = { $name } needs an enemy in sight.

## What parts do

witnesses-gain = Enemies in sight gain { $status } ({ $effect })
lasts-for-witnesses = It lasts until all of them are dead
lasts-for-witnesses-left = It lasts until all of them are dead ({ $count } left)

# In a simulation's report.
use-group = Vow
for-good =
    { $taken ->
        [yes] { $name } binds you for the whole run.
       *[no] { $name } is only ever offered in a draft.
    }
