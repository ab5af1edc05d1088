no-shop = There is no shop here.
relic-not-sold = This shop does not have that relic.
no-such-curse = You have no such cursed relic.
none-to-sell = You have no { $name }.
not-taken =
    { $equipped ->
        [yes] Take { $name } off first.
       *[no] The keeper does not want { $name }.
    }
ends-curse = You keep the relic, and this ends. { $what }
merged-name = { $name } +{ $times }
merge-gives = Two become one, which also has { $what }
cannot-merge = The workbench needs two of a weapon, a garment or an accessory that can still be improved, and { $name } is no such pair.
