heap-name = { $name } ×{ $count }
needs-coins = That costs { $cost } coins, and you have { $have }.
finds = find { $what }
noun-coins = coins
finds-so-many =
    { $count ->
        [one] find 1 coin
       *[other] find { $count } coins
    }
