### coins_gained (coins): The player picks coins up.
### cashed_in (value, coins): Finds are counted at victory.

coins-gained =
    { $coins ->
        [one] You pick up { $coins } coin.
       *[other] You pick up { $coins } coins.
    }
cashed-in = What you carry adds { $value } to your score, and your coins { $coins }.
