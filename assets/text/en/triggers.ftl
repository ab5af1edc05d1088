## A trigger's tooltip. $when is its event, conditions and limits, and $what its effects.

trigger = { $when }: { $what }
event-manner = { $event } { $manner }

## Events. $every is 1, unless it fires only on every Nth.

on-death = On death
on-strike =
    { $every ->
        [one] On a strike
       *[other] Every { $every } strikes
    }
on-before-hit =
    { $every ->
        [one] On dealing a hit
       *[other] Every { $every } hits dealt
    }
on-hit =
    { $every ->
        [one] On wounding
       *[other] Every { $every } wounds dealt
    }
on-before-hurt =
    { $every ->
        [one] On taking a hit
       *[other] Every { $every } hits taken
    }
on-hurt =
    { $every ->
        [one] When wounded
       *[other] Every { $every } wounds taken
    }
on-block =
    { $every ->
        [one] On blocking
       *[other] Every { $every } blocks
    }
on-kill =
    { $every ->
        [one] On a kill
       *[other] Every { $every } kills
    }
on-dying =
    { $every ->
        [one] On taking a killing blow
       *[other] Every { $every } killing blows taken
    }
on-death-nearby =
    { $every ->
        [one] When another dies in sight
       *[other] Every { $every } deaths in sight
    }
on-cast =
    { $every ->
        [one] On using an ability
       *[other] Every { $every } uses of an ability
    }
on-cast-nearby =
    { $every ->
        [one] When another uses an ability in sight
       *[other] Every { $every } abilities that others use in sight
    }
on-summon =
    { $every ->
        [one] On summoning
       *[other] Every { $every } summons
    }
on-step =
    { $every ->
        [one] On a step
       *[other] Every { $every } steps
    }
on-wait =
    { $every ->
        [one] On waiting
       *[other] Every { $every } waits
    }
on-healed =
    { $every ->
        [one] When healed
       *[other] Every { $every } healings
    }
on-status-gained =
    { $every ->
        [one] On gaining a status
       *[other] Every { $every } statuses gained
    }
on-status-given =
    { $every ->
        [one] On giving a status
       *[other] Every { $every } statuses given
    }
on-status-ended =
    { $every ->
        [one] When a status ends
       *[other] Every { $every } statuses that end
    }
on-turn =
    { $every ->
        [one] Each turn
       *[other] Every { $every } turns
    }
on-fight-begun =
    { $every ->
        [one] When a fight begins
       *[other] Every { $every } fights, as one begins
    }
on-fight-ended =
    { $every ->
        [one] After a fight
       *[other] Every { $every } fights, as one ends
    }
on-floor-entered =
    { $every ->
        [one] On each new floor
       *[other] Every { $every } new floors
    }
on-becomes =
    { $every ->
        [one] As soon as { $clause }
       *[other] Every { $every } times that { $clause }
    }

## The same, where a condition says whom or what the event is about

on-strike-of = On striking { $what }
on-before-hit-of = On hitting { $what }
on-hit-of = On wounding { $what }
on-before-hurt-of = When hit by { $what }
on-hurt-of = When wounded by { $what }
on-block-of = On blocking { $what }
on-kill-of = On killing { $what }
on-death-nearby-of = When { $what } dies in sight
on-cast-of = On using { $what }
on-status-gained-of = On gaining { $what }
on-status-given-of = On giving { $what }
on-status-ended-of = When { $what } ends
manner-in-fight = in a fight

## Limits

can-chain = which can chain
limit-chance = { $percent }% chance
once-a-turn = once a turn
once-a-fight = once a fight
once-a-floor = once a floor
once-a-run = once a run
limit-cooldown =
    { $turns ->
        [one] with a cooldown of { $turns } turn
       *[other] with a cooldown of { $turns } turns
    }

## Who and what an event is about

the-bearer = the bearer
the-target = the target
the-attacker = the attacker
the-killer = the killer
the-dead = the fallen
the-caster = the user
the-summon = the summon
the-giver = the giver
the-damage = that damage
the-blocked = what was blocked
the-overkill = the damage to spare
the-energy = its energy
the-healing = the healing
the-dose = its amount

## Changes to a hit

damage = damage
point-of = point of { $what }
change-multiply = damage ×{ $factor }
change-raise = +{ $percent }% damage for each { $thing }
change-plus = add { $what }
change-minus = prevent { $what }
change-cap = at most { $what } gets through
change-pierce = it passes armour, barriers and counters
change-curse = it can harm spirits
change-stop = it is stopped

## Conditions

if-unaware = { $whom } is unaware
if-elite = { $whom } is an elite or a boss
if-in-fight = { $whom } is in a fight
if-player = { $whom } is you

## Problems in content files. Words in backquotes are names in those files.

trigger-does-nothing = this trigger does nothing: give it `effects` or `changes`
changes-the-attack = `Pierce` and `Curse` come too late on `BeforeHurt`: put them on `BeforeHit` or `Strike`
changes-too-late = this event has no hit left to change: `changes` need `on: Strike`, `BeforeHit` or `BeforeHurt`
too-many-effects = this trigger has too many `effects` or `changes`: the limit is { $most }
ability-cannot-hear = an ability's own trigger hears only `Cast`, `Strike`, `BeforeHit`, `Hit`, `Kill` and `Summon`: put others in its `lasting` parts, or on the creature
