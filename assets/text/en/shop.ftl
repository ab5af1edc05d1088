## Refusals

no-shop = There is no shop here.
not-sold = That is not sold here.
sold-out = That is sold out.

## Problems in content files. Words in backquotes are names in those files.

not-walkable = nobody can step up to the shop: its `terrain` must be walkable
wares-left =
    { $left ->
        [0] Sold out
       *[other] { $left } left
    }

# In a simulation's report.
use-group = Shop
prices =
    Shops ask { $percent }% { $more ->
        [yes] more
       *[no] less
    }
