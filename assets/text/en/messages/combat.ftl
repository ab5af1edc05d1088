### hit (damage, force, lessened, softened, absorbed, blocked, spent, hp, max_hp, melee, cursed, ignored, reflected, lingering): A hit reaches a unit.
### missed (melee): A hit misses.
### stopped (melee): A barrier stops a hit.
### died (spirit): A unit dies.
### rewarded (points, energy): A kill gives the player something.
### moved: A unit steps in sight.
### bumped: The player walks into something solid.
### mundane_lesson (drained): The player first strikes a spirit in vain.
### status_gained (amount, renewed): A unit gains a status.
### status_ended: A status ends.
### healed (amount, cost, hp, max_hp): A unit regains health.
### paid_health (amount, hp, max_hp): A unit pays health for an ability.

# A hit is one of the next five clauses, then any of those that begin with a semicolon, then `hit-end`.
# $force is the damage before armour and reinforcement, and $subject the weapon, ability or status.
hit-lingering = { $subject } deals { $damage } damage to { $target }
hit-strike = { $actor } strikes { $target } for { $force }
hit-with = { $actor } hits { $target } with { $subject } for { $force }
hit-by-nobody = { $subject } hits { $target } for { $force }
hit-ignored = { $actor }'s { $subject } passes through { $target }
hit-softened = ; armour stops { $softened }
hit-withstood = ; { $softened } is withstood
hit-absorbed = ; a shield takes { $absorbed }
hit-blocked = ; reinforcement blocks { $blocked } <energy>({ $spent } CE)
hit-lessened = ; { $damage } damage
hit-end = .
health-left = { $hp }/{ $max_hp } HP
missed = { $actor } misses { $target }.
stopped = { $subject } stops the hit on { $target }.
mundane-lesson = Only cursed damage harms a spirit.
mundane-lesson-not-drained = Reinforce your attack by 1 or more, wield a cursed weapon, or use a technique.
mundane-lesson-drained = You lack the energy to reinforce your strike: back off until it returns, or wield a cursed weapon.
died-on-player = { $target } dies.
died-spirit = { $target } is exorcised.
died-on-enemy = { $target } falls.
died-on-bystander = { $target } is dead.
died-other = { $target } is destroyed.
rewarded-points =
    { $points ->
        [one] You gain { $points } point.
       *[other] You gain { $points } points.
    }
rewarded-energy = You gain { $energy } Cursed Energy.
rewarded-points-energy =
    { $points ->
        [one] You gain { $points } point and { $energy } Cursed Energy.
       *[other] You gain { $points } points and { $energy } Cursed Energy.
    }
healed = { $target } heals { $amount } HP.
healed-at-cost = { $target } heals { $amount } HP for { $cost } Cursed Energy.
status-gained-poison =
    { $amount ->
        [one] { $target } is poisoned for { $amount } turn.
       *[other] { $target } is poisoned for { $amount } turns.
    }
status-gained-restrained =
    { $amount ->
        [one] { $target } is restrained for { $amount } turn.
       *[other] { $target } is restrained for { $amount } turns.
    }
status-gained-stunned =
    { $amount ->
        [one] { $target } is stunned for { $amount } turn.
       *[other] { $target } is stunned for { $amount } turns.
    }
status-gained-ratio-on-player = { $target }'s weak point is marked.
status-gained-knowledge = { $target } now knows your technique.
status-gained-burnout =
    { $amount ->
        [one] { $target }'s technique burns out for { $amount } turn.
       *[other] { $target }'s technique burns out for { $amount } turns.
    }
status-gained-sorcery-high =
    { $amount ->
        [one] { $target } is on a Sorcery High for { $amount } turn.
       *[other] { $target } is on a Sorcery High for { $amount } turns.
    }
status-ended-poison = The poison wears off.
status-ended-restrained = { $target } tears free of the web.
status-ended-burnout = { $target }'s technique returns.
status-ended-sorcery-high = The Sorcery High fades.
status-ended-bristling = { $target }'s thorns lie flat.
status-ended-cracked = { $target } is whole again.
status-ended-dazed = { $target } comes to.
status-ended-gorged = { $target } is hungry again.
status-ended-confused = { $target } is steady again.
status-ended-frozen = { $target } thaws.
status-ended-asleep = { $target } wakes.
status-ended-discord = { $target } remembers whose side it is on.
status-ended-corroded = The last of the rust flakes off { $target }.
status-ended-placid = { $target } is provoked.
status-ended-drained = { $target } can breathe freely again.
status-gained-confused =
    { $amount ->
        [one] { $target } is confused for { $amount } turn.
       *[other] { $target } is confused for { $amount } turns.
    }
status-gained-frozen =
    { $amount ->
        [one] { $target } is frozen for { $amount } turn.
       *[other] { $target } is frozen for { $amount } turns.
    }
status-gained-asleep =
    { $amount ->
        [one] { $target } falls asleep for { $amount } turn.
       *[other] { $target } falls asleep for { $amount } turns.
    }
status-gained-discord =
    { $amount ->
        [one] { $target } turns on its own kind for { $amount } turn.
       *[other] { $target } turns on its own kind for { $amount } turns.
    }
status-gained-corroded =
    { $amount ->
        [one] Rust spreads over { $target }: { $amount } stack.
       *[other] Rust spreads over { $target }: { $amount } stacks.
    }
status-gained-shield = { $target } has a shield of { $amount }.
status-ended-shield = { $target }'s shield is gone.
paid-health = { $target } pays { $amount } HP for { $subject }.
