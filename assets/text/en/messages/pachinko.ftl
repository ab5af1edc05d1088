### pachinko_entered (closed): The player steps onto a machine.
### pachinko_bought (balls, points): The player buys balls.
### pachinko_launched (first, balls, paid): The player launches balls.
### pachinko_closed (kept): A machine closes.
### pachinko_exchanged (balls, points): The player takes a prize.

pachinko-entered = The Cursed Pachinko Machine lights up.
pachinko-entered-closed = The Cursed Pachinko Machine is dark, but it still exchanges prizes.
pachinko-bought =
    { $balls ->
        [one]
            { $points ->
                [one] You buy { $balls } ball for { $points } point.
               *[other] You buy { $balls } ball for { $points } points.
            }
       *[other]
            { $points ->
                [one] You buy { $balls } balls for { $points } point.
               *[other] You buy { $balls } balls for { $points } points.
            }
    }
pachinko-launched-paid =
    { $balls ->
        [one] You launch { $balls } ball <reward>and win { $paid }.
       *[other] You launch { $balls } balls <reward>and win { $paid }.
    }
pachinko-launched =
    { $balls ->
        [one] You launch { $balls } ball and win nothing.
       *[other] You launch { $balls } balls and win nothing.
    }
pachinko-closed = You have won the machine's whole bank! Its lamps go out.
pachinko-closed-kept =
    { $kept ->
        [one] You keep the { $kept } ball that it did not take.
       *[other] You keep the { $kept } balls that it did not take.
    }
pachinko-exchanged =
    { $balls ->
        [one]
            { $points ->
                [one] You exchange { $balls } ball for a { $subject }, worth { $points } point.
               *[other] You exchange { $balls } ball for a { $subject }, worth { $points } points.
            }
       *[other]
            { $points ->
                [one] You exchange { $balls } balls for a { $subject }, worth { $points } point.
               *[other] You exchange { $balls } balls for a { $subject }, worth { $points } points.
            }
    }
