coins-gained =
    { $coins ->
        [one] You pick up { $coins } coin.
       *[other] You pick up { $coins } coins.
    }
cashed-in = What you carry adds { $value } to your score, and your coins { $coins }.
