### shop_entered: The player steps onto a shop.
### bought (price): The player buys an item.

bought =
    { $price ->
        [one] You buy the { $subject } for { $price } point.
       *[other] You buy the { $subject } for { $price } points.
    }
