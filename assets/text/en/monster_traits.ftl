## Tooltips and refusals

bursts-with-damage =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } after it dies it bursts on everyone within { $radius }, curses too ({ $damage } damage to you)
bursts =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } after it dies it bursts on everyone within { $radius }, curses too
# $dose is a status with its length, such as "Burning for 3 turns".
mirror-cracks = A melee wound leaves it { $dose }
mirrors = It stops every technique but a sure hit, and throws { $share }% of it back
keeps-away-behind-kin =
    Behind other curses it keeps { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    } away, but backs off only every other turn
keeps-away =
    It keeps { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    } away, but backs off only every other turn
rouse =
    Sets every lesser curse within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    } on you
# $dose is a status with its length, such as "Burning for 3 turns".
roused-are = they are { $dose }
# $dose is a status with its length, such as "Burning for 3 turns".
# $effects is what the status does.
roused-are-with-effects = they are { $dose } ({ $effects })
alternates = Near you it is { $stance }, then { $then }, over and over
repeats-stance = Near you it is { $stance }, over and over
# $effects is what the status does.
while-in-stance = While { $status }: { $effects }
effect-separator = {"; "}
thrives = In water it strikes ×{ $attack } and takes { $share }% of a direct hit: draw it out, or boil the water
term-in-water = In water ×{ $factor }
enemy-too-close = { $ability } cannot be used with an enemy so close.
charge = rushes at its target, if no foe is beside it
# $dose is a status with its length, such as "Burning for 3 turns".
charge-crashes = a miss into a wall leaves it { $dose }
pull = drags its victim to it, if no foe is beside it
cost-drunk = Drunk by { $drinker }
drink = drinks { $share }% of maximum energy, which killing it gives back
drink-ends =
    after { $gulps ->
        [one] { $gulps } bite
       *[other] { $gulps } bites
    } it lets go and is { $sated }
guards =
    Unless it is stunned, a direct hit on another curse within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    } falls on it instead, at { $share }% of its force
term-guarded = Taken for another ×{ $share }
inscribe =
    It draws { $name } around you { $ahead ->
        [one] { $ahead } turn
       *[other] { $ahead } turns
    } ahead, in { $shapes ->
        [one] { $shapes } shape
       *[other] { $shapes } shapes
    } by turns, and always leaves a gap
mirror-broken = Techniques reach it
term-turned-back = Turned back
nobody-hears = { $ability } needs someone to hear it.
nobody-hurt = Nobody near needs { $ability }.
tend =
    Heals another curse in its sight within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    } for { $amount }
leads =
    When it dies, the { $marked } within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    } are { $falter } instead
wind-up =
    Within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    } of you it stands { $during }, and then uses { $name }: kill it first, or leave its sight

## Faults in content. What stands in backticks is a field or an id, and is not translated.

