### cast (cost, melee): A unit uses an ability other than a plain attack.
### began_ability: A lasting ability comes into force.
### ended_ability (unpaid, used): A lasting ability ends.
### blasted: The effect `Around` covers some tiles.
### said: The effect `Say` speaks, and the subject is its words.
### cured: The effect `Cure` ends a status.
### repelled: A unit is pushed.
### hauled (tiles): A unit is pulled.
### blinked: A unit blinks.
### summoned: A unit summons or spawns another.
### invigorated (energy): A unit is given energy.
### energy_lost (energy): A unit's energy is drained.
### strengthened: A unit's stats change for good.

cast-at-cost = { $actor } uses { $subject } for { $cost } Cursed Energy.
cast = { $actor } uses { $subject }.
repelled = { $target } is hurled back.
ended-ability-unpaid = { $actor }'s { $subject } collapses: its upkeep cannot be paid.
ended-ability-other = { $actor } releases { $subject }.
invigorated = { $target } regains { $energy } Cursed Energy.
strengthened = { $target } changes for good: { $subject }.
# $subject is the name of a status.
cured = { $target } is no longer { $subject }.
energy-lost = { $target } loses { $energy } Cursed Energy.
blinked = { $target } blinks.
pulled =
    { $tiles ->
        [one] { $actor } drags { $target } { $tiles } tile.
       *[other] { $actor } drags { $target } { $tiles } tiles.
    }
