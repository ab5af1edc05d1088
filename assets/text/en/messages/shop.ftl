### shop_entered: The player steps onto a shop.
### bought (price, coins): The player buys an item.

bought-for-coins =
    { $price ->
        [one] You buy the { $subject } for { $price } coin.
       *[other] You buy the { $subject } for { $price } coins.
    }
bought =
    { $price ->
        [one] You buy the { $subject } for { $price } point.
       *[other] You buy the { $subject } for { $price } points.
    }
