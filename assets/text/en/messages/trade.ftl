### sold (coins): The player sells an item.
### merged (times): Two pieces of gear are worked into one.

event-merged = <reward>The keeper works the two into one { $subject } +{ $times }.
event-sold =
    <reward>You sell { $subject } for { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }.
