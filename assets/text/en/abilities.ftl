## Refusals and questions. $name is the ability.

not-known = You do not know { $name }.
already-active = { $name } is already in force.
not-aimed = { $name } is not aimed.
needs-enemy-within = { $name } needs an enemy in sight within { $range } tiles.
needs-enemy = { $name } needs an enemy in sight.
needs-enemy-tile = { $name } needs the tile of an enemy in sight.
needs-direction = { $name } needs a direction.
needs-amount = { $name } needs an amount of energy.
energy-steps = { $name } takes energy in steps of { $step }.
needs-health = { $name } costs { $cost } HP, and you have only { $have }.
needs-stacks = { $name } needs { $cost } { $status }, and you have { $have }.
# $when is the message `if` or `unless`.
only-usable = { $name } can be used only { $when }.
full-health = You are already at full health.
no-enemy-inside = No enemy that you can see is inside { $name }. Open it anyway, for { $cost } energy?

## What parts do

knows = Knows { $abilities }

## The phrases that are listed to describe an ability

# $figures is one number, or several that `damage-and-more` has joined.
damage = { $figures } damage
damage-and-more = { $earlier } + { $damage }
times = { $count } times
repels = repels { $tiles }
# $what is such as "10 HP".
heals = Heals { $what }
drains = heals you { $percent }% of the health that it takes
# $stats is a list of changes, such as "+10 Health".
strengthen = { $stats } for good
cure-separator = {" / "}
price-health = { $cost } HP
price-stacks = { $count } { $status }
price-all-stacks = { $least }+ { $status }
# $what is the name of a tag, or of some statuses.
ends = ends { $what }
range = range { $tiles }
energy = { $cost } energy
upkeep = { $cost } energy a turn
area-small = 3×3 area
area-radius = radius { $radius }
area-first-in-line = first in line
area-line = in a line
area-short-line = { $width }×{ $length } line
area-wide-line = in a line { $width } wide
area-single = one tile
area-cone = cone { $length } long
area-ring = ring from { $from } to { $to } tiles away
area-pattern = a pattern of { $tiles } tiles
area-sight = all in sight
area-marks-sight = marks all in sight

## The steps by which a forecast works out damage

term-technique = Technique damage
term-power = Technique Power
term-output = Output
term-boost = Boost

## What a forecast says that energy is spent on

cost-plain = { $name }, { $base }
cost-multiplied = { $name }, { $base } × { $factor }
cost-first-upkeep = { $name }, first upkeep
cost-upkeep = Upkeep

## Problems in content files. Words in backquotes are names in those files.

too-many-effects = there are too many `effects`: the limit is { $most }, with those of `afterwards`
pattern-malformed = this is no pattern: write rows of equal length, of `#`, `.` and at most one `@`, with no `#` over { $reach } tiles from the anchor
share-of-nothing = this amount multiplies nothing: say what with `of`, such as `of: MaxHealth`
key-in-use = the key `{ $key }` does something else, so it will not use this ability: take one of { $free }, or leave `key` out to have a slot on the hotbar
ability-catches-nobody = this ability catches nobody, so its effects on `Other` do nothing: give it an `aim` or an `area`, or write `to: Self`
ability-pays-no-stacks = this ability pays no stacks, so `StacksPaid` is 0: write `pays: (stacks: …)`
lacks-use = `Require` does nothing in a trigger: put its conditions in `when`
lacks-other = this event has no other unit, so whatever is about `Other` does nothing: name a target such as `to: Nearest(5)`, `to: Enemies(1)` or `centre: Self`
lacks-victim = the other unit of this event is dead, so effects on it do nothing: name another target, or use `Around`
lacks-user = the bearer is dead by then, so this effect does nothing: to save it, heal it `on: Dying`
lacks-amount = this event has no `Amount`, so that is 0
lacks-health-lost = no health has been lost in this event, so `HealthLost` is 0
lacks-stacks-paid = `StacksPaid` is 0 in this event: only `Cast` has it
lacks-hit = this event has no hit, so it is never `Melee`, `Direct` or `ThrownBack`
lacks-strike = this event is never `Plain`: only `Strike` is
lacks-status = this event is about no status, so `Status(…)` never holds: to ask whether a unit has one, write `Has(…)` or `Other(Has(…))`
lacks-ability = no ability is behind this event, so `Ability(…)` and `Tagged(…)` never hold
lacks-kill = this event is no kill, so it is never `Rewarded`
lacks-ending = this event is never `Cured`: only `StatusEnded` is
area-needs-aim = this `area` has no way to point, and covers nothing: add `aim: Direction`

## What plain effects do. $who is one of the targets below, and $what an amount.

deal-formula = hit { $who } for { $formula }
deal = deal { $what } to { $who }
suffer = take { $what }
unblockable = { $phrase }, which nothing blocks
never-kills = { $phrase }, but never the last HP
heal-self = regain { $what }
heal-other = restore { $what } to { $who }
gain = gain { $what }
give = give { $what } to { $who }
lose = lose { $what }
shortens = shorten { $status } by { $what }
shortens-on = shorten { $status } on { $who } by { $what }
noun-turn-count = turns
ends-on = end { $what } on { $who }
take-from = take { $what } from { $who }
steal-from = steal { $what } from { $who }
up-to = { $phrase } (up to { $most })
attack = attack { $who }
strike = strike { $who }
strike-for = strike { $who } for { $damage }
push = push { $who } back { $tiles }
recoil = step back { $tiles }
pull = pull { $who } { $tiles } closer to the user
blink = blink up to { $tiles }
blink-away = blink up to { $tiles } away
impact = { $push } ({ $what } if stopped short)
spawn-with = { $spawn } with { $what }
spawn = call { $count } { $name }
cast = cast { $name }
cast-at = cast { $name } at { $who }
for-free = { $phrase } for free
# $when is the message `if` or `unless`.
if-then = ({ $when }: { $then })
if-then-else = ({ $when }: { $then }; or else { $otherwise })
only = only { $when }

## Targets

the-target = the target
who-self = the bearer
who-neighbours = each other adjacent enemy
who-enemies = each enemy within { $radius }
who-allies = each ally within { $radius }
who-everyone = everyone else within { $radius }
who-nearest = the nearest enemy within { $radius }
who-weakest = the weakest enemy within { $radius }
who-strongest = the strongest enemy within { $radius }
who-weakest-ally = the most wounded ally within { $radius }
all-around = each enemy within { $radius } of { $centre }
others-around = each other enemy within { $radius } of { $centre }
nearest-around =
    { $count ->
        [one] the nearest enemy within { $radius } of { $centre }
       *[other] the { $count } nearest enemies within { $radius } of { $centre }
    }

## Amounts

noun-damage = damage
noun-health = HP
noun-energy = energy
noun-shield = Shield
noun-stacks = stacks of { $status }
noun-turns = turns of { $status }
so-many = { $amount } { $noun }
equal-to = { $noun } equal to { $formula }
with-formula = { $phrase } ({ $formula })
share-of = { $percent }% of { $what }
times-of = { $factor } × { $what }
for-each = { $factor } per { $thing }
sum-of = { $fixed } + { $rest }
at-most = { $amount }, at most { $most }
whose-other = { $other }'s { $what }
whose-target = their { $what }
the-energy = the energy spent
of-health-lost = the health lost
of-stacks-paid = the stacks spent
of-health = health
of-max-health = maximum health
of-missing-health = missing health
of-energy = energy
of-max-energy = maximum energy
of-attack = Attack
of-technique = technique damage
of-shield = Shield
of-distance = the distance
of-floor = the floor
of-enemies = number of enemies within { $radius }
of-allies = number of allies within { $radius }
of-flankers = the number of allies beside { $other }
each-stack-paid = stack spent
each-stack = stack of { $status }
each-tile = tile of distance
each-floor = floor
each-enemy = enemy within { $radius }
each-ally = ally within { $radius }
each-flanker = ally beside { $other }

## Conditions. $whom is one of the targets.

if = if { $clause }
unless = unless { $clause }
and = {" "}and{" "}
or = {" "}or{" "}
if-not = it is not so that { $clause }
manner-melee = in melee
manner-plain = with no technique
manner-direct = (ordinary hits only)
manner-with = with { $name }
an-enemy = an enemy
a-friend = a friend
manner-rewarded = for points
if-cured = it was cured
if-melee = it is melee
if-plain = it is a plain strike
if-direct = it is a direct hit
if-thrown-back = it was thrown back
if-rewarded = it gives points
if-counts-as = it counts as { $name }
if-by = it is by { $name }
if-status = it is { $name }
if-has = { $whom } has { $name }
if-among = { $whom } is among { $name }
if-kind = { $whom } is { $name }
if-hostile = { $whom } is an enemy
if-helpless = { $whom } cannot act
if-stands = { $whom } stands on { $name }
if-health-below = { $whom } is below { $percent }% health
if-health-above = { $whom } is above { $percent }% health
if-energy-below = { $whom } is below { $percent }% energy
if-energy-above = { $whom } is above { $percent }% energy
bound-least = at least
bound-most = at most
if-number = { $what } is { $bound } { $count }
if-holds = { $whom } has { $bound } { $count } { $what }
if-enemies =
    { $count ->
        [one] { $whom } has { $bound } { $count } enemy within { $radius }
       *[other] { $whom } has { $bound } { $count } enemies within { $radius }
    }
if-allies =
    { $count ->
        [one] { $whom } has { $bound } { $count } ally within { $radius }
       *[other] { $whom } has { $bound } { $count } allies within { $radius }
    }

## Modifiers. $change has its sign.

modifies = { $which }: { $changes }
every-ability = Every ability
modifies-damage = damage ×{ $factor }
modifies-cost = cost ×{ $factor }
modifies-energy = { $change } energy
modifies-health = { $change } HP in its price
modifies-range = { $change } range
modifies-width = { $change } width
modifies-area = becomes { $area }
modifies-effects = also { $effects }
