## Refusals and questions. $name is the ability.

not-known = You do not know { $name }.
already-active = { $name } is already in force.
not-aimed = { $name } is not aimed.
needs-enemy = { $name } needs an enemy in sight.
needs-enemy-tile = { $name } needs the tile of an enemy in sight.
needs-direction = { $name } needs a direction.
needs-amount = { $name } needs an amount of energy.
energy-steps = { $name } takes energy in steps of { $step }.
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
heals = Heals { $health } HP
# $what is the name of a tag.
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
