# What the player learns by looking.

fact-nature = Nature
fact-reinforcement = Reinforcement
fact-awareness = Awareness
notices-within =
    It notices you within { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }
reinforces-strike = Adds { $points } to a strike for { $energy } energy
blocks-some = Blocks { $points } of a hit for { $energy } energy
blocks-all = Blocks all that it can, for { $energy } energy a point

# Said only of two or more.
item-uses = { $uses } uses

stop-prompt = { $title } awaits your choice.
nothing-to-choose = There is nothing to choose.
choose-in-range = Choose from 1 to { $count }.

map-is-damaged = the map is damaged
item-title = { $name } ({ $qualifier })
