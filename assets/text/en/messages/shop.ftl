bought =
    { $price ->
        [one] You buy the { $subject } for { $price } point.
       *[other] You buy the { $subject } for { $price } points.
    }
