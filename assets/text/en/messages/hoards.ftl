### gold_pocketed: A monster picks gold up.
### gold_stolen (gold): A monster takes the player's gold, and vanishes.
### item_stolen: A monster takes one of the player's items, and vanishes.

event-gold_pocketed = <warning>The { $actor } pockets the gold.
event-gold_stolen =
    { $gold ->
        [0] <warning>A hand finds your purse empty, and is gone.
       *[other] <damage>A hand dips into your purse, and is gone with { $gold } gold.
    }
event-item_stolen = <damage>A laugh, and your { $subject } is gone with the thief.
