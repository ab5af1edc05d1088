# What creatures do, as inspection tells it.

stealth-later = Enemies notice you, and sleepers hear you, { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    } later
stealth-sooner = Enemies notice you, and sleepers hear you, { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    } sooner
mend-summary = Below { $percent }% health it heals { $health } for each point of energy
possess-summary = It can turn a human into a Cursed Host

# What energy was spent on, in a forecast.
mend-payment = Healing

## Faults in the content. What stands in backticks is a field, and is not translated.

too-many-spawns = floor { $floor } could get { $total } creatures, and the limit is { $limit }: lower `times`, `plus` or `spread`
