## Tooltips and refusals

at-home = The ground here does not hinder it
# $ground is a kind of terrain, such as "High Water".
term-footing = { $ground }: { $share }%
ground-harms = { $damage } damage if you end an action on it, which nothing blocks
# $dose is a status with its length, such as "Burning for 3 turns".
ground-leaves = Leaves { $dose }
footing-deals = Whoever stands on it deals { $share }% damage
footing-takes = Whoever stands on it takes { $share }% damage
ground-reflects = Whoever is hit on it throws { $share }% of the wound back, up to { $most }% of the attacker's health
ground-spreads =
    Spreads over { $onto } every { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
ground-exhales =
    A death on it leaves { $name } around for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
exhaled-harms = { $name } deals { $damage } damage a turn, from the turn of that death
ground-resounds =
    A step on it wakes the curses within { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }, and if any hears it gives { $dose }
ground-blows =
    After your action it throws everyone on it { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    } { $way }, for { $damage } damage against an edge or a wall
ground-slippery =
    Whoever is hit on it slides back { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }, for { $damage } damage against a wall
ground-collapses =
    Where someone is wounded it gives way after { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, for { $damage } damage
cycle-next =
    Stays for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } at a time, and then becomes { $next }
cycle-in-fights =
    In a fight it becomes { $next } within { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
# $by lists the words below.
ground-reacts = A technique of { $by } makes it { $name }
ground-reacts-harshly = A technique of { $by } makes it { $name }, for { $damage } damage to all on it
by-fire = fire
by-lightning = lightning
by-impact = impact
by-pull = pulling
by-push = pushing
by-any-of = { $others } or { $last }
wind-north = north
wind-east = east
wind-south = south
wind-west = west
reaction-caution = { $name } would reach you too, for { $damage } damage. Go ahead?

## Faults in content. What stands in backticks is a field or an id, and is not translated.

cycle-unfit = `{ $id }` cannot be a stage of a cycle, since it cannot be walked on or is a landmark
