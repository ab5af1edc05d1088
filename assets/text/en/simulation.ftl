### The report of `cursedrl-lab simulate`, and the faults that it finds.

## Plans and baselines that cannot be played

cannot-read = cannot read { $file }: { $error }
baseline-garbled = { $file }:{ $line }: { $why }
baseline-bad-line = { $file }:{ $line }: this is not a line of `simulate --json`: { $error }
baseline-empty = { $file } holds no runs
baseline-lacks-clan = { $file } holds no runs of `{ $clan }`
no-enemy = { $file } has no enemy to fight
other-clan = the player is a `{ $clan }`, and not `{ $wanted }`

## How a run ended

cannot-write = cannot write { $file }: { $error }
panic-without-message = no message
cause-cleared = No enemy is left
cause-left = Took the stairs
cause-stalled = no points and no new floor in { $commands } commands
cause-refused = `{ $command }`: { $why }
save-unloadable = its save does not load: { $why }
save-differs = its save loads as another run
fate-won = won
fate-dead = died
fate-left = left
fate-stalled = stalled
fate-refused = was refused
fate-panicked = panicked
fate-broken = broke an invariant
# $fate is one of the `fate-` messages, and $side is that of a comparison.
fault =
    Seed { $seed }, { $side ->
        [before] { $clan } (before)
        [after] { $clan } (after)
       *[other] { $clan }
    }, { $fate } on floor { $floor }, turn { $turn }: { $cause }

## Broken invariants. $unit is the message `unit-at`.

broken-floor = the player is on floor { $floor } of { $floors }
broken-death = the player is dead with { $health } health
broken-overlap = { $unit } shares its tile with { $other }
broken-health = { $unit } has { $health } of { $most } health
broken-energy = { $unit } has { $energy } of { $most } energy
broken-terrain = { $unit } is in a { $terrain }
unit-at = { $name } at { $x },{ $y }
broken-turn = the turn went back from { $before } to { $after }
broken-totals = the points earned or spent in the whole run went down
broken-points = the player has { $points } points, and should have { $due }

## The report's opening. Code stands between backticks. $shown is $count with its thousands marked.

range = { $low } to { $high }
all-clans = All
seeds-range = seeds { $first } to { $last }
seeds-one = seed { $seed }
seeds-none = no seed
played-fights =
    { $count ->
        [one] { $shown } fight
       *[other] { $shown } fights
    } of { $file } on { $seeds }, under the { $rules } rules.
played-runs =
    { $count ->
        [one] { $shown } run
       *[other] { $shown } runs
    } on { $seeds }, under the { $rules } rules.
fights-alike = Every fight went the same way, so chance seems to play no part in it.
median-of-wins = median of wins, of { $most }
health-left = Health left
median-of = median, of { $most }
floor-reached = Floor reached
median-commands =
    median; { $count ->
        [one] { $shown } command
       *[other] { $shown } commands
    } played
wins = Wins
turns = Turns
faults = Faults
faults-kinds = panics, stalls, refusals, broken invariants
before-flags = Before: `{ $flags }`
before-baseline = Before: the runs in `{ $file }`
after-flags = After: `{ $flags }`
title-after = { $title } (after)
played-flags = Played with `{ $flags }`
title-comparison = CursedRL Comparison
title-simulation = CursedRL Simulation
watch-note = To record any run, put its seed and clan in a command like these.
watch = Watch a run
watch-win = A win
watch-death = The commonest death
watch-first = The first run
watch-replay = Then watch it
watch-verify = Or verify it, with the same --ruleset and --content
faults-note =
    { $count ->
        [one] { $shown } run
       *[other] { $shown } runs
    } ended in a fault, which counts as not won.
faults-listed = These are the first { $listed }.

## Wins and the length of runs

column-left-by-the-stairs = Left by the stairs
wins-by-clan = Wins by clan
column-mean-floor = Mean floor
column-clan = Clan
column-runs = Runs
column-won = Won
column-died = Died
column-win-rate = Win rate
column-95-interval = 95% interval
column-floor = Floor
health-left-note = At the end of the fights that were won, of { $most }.
column-median-win = Median win
column-least = Least
column-10-up-to = 10% up to
column-median = Median
column-90-up-to = 90% up to
column-most = Most
column-mean = Mean
health-axis = Health
wins-note = The true chance of a win lies within the interval with 95% confidence (Wilson). Four times the runs halve its width.
wins-axis = Runs won, in percent
survival = How far runs get
survival-note = The percentage of runs that reached each floor.
length-of-fight = Length of the fight
length-of-run = Length of a run
length-note = In turns. All but the mean are cut to three digits.

## Deaths

example-run = seed { $seed }, { $clan }
more-causes = { $count } more
column-cause = Cause
column-deaths = Deaths
column-share = Share
column-median-floor = Median floor
column-example = Example
nobody-in-sight = (nobody in sight)
column-kind = Kind
column-kills = Kills
column-share-of-deaths = Share of deaths
column-share-of-damage = Share of damage
boss-power = Power { $power }
column-boss = Boss
column-fights = Fights
column-median-turns = Median turns
column-slain = Slain
column-in-one-turn = in one turn
deaths-by-floor = Deaths by floor
deaths-by-floor-note = How many runs died on each floor.
deaths-by-cause = Deaths by cause
deaths-by-cause-note = The last blow, as the game names it.
enemies = Enemies
enemies-note = Who struck the last blow, and who did the damage that the player took from units in sight. A possessed unit counts under its own kind.
bosses = Bosses
bosses-note = A fight lasts from the first blow by or at the boss to the last. "In one turn" means that the loser fell in its first turn, or from full health within a turn.

## Grades and uses

column-grade = Grade
column-ability = Ability
column-runs-that-knew-it = Runs that knew it
column-used-it = Used it
column-uses-a-run = Uses a run
column-uses = Uses
column-sort = Sort
column-name = Name
column-runs-that-used-it = Runs that used it
column-times-a-run = Times a run
column-times = Times
grades = The floor of each grade
grades-note = The runs that reached each grade, the median floor, and how many did so on each.
abilities = Abilities
abilities-note = The rates are among the runs that knew it. Switching it off is not counted.
uses = Vows, tools and spending
uses-note = The rates are among all runs.
never-used = (never used)
group-tool = Tool
group-upgrade = Upgrade

## Comparisons

column-pairs = Pairs
column-before = Before
column-after = After
column-change = Change
column-verdict = Verdict
change-in-health = Change in health left
last-floor = Last floor
change-in-floor = Change in last floor
change-in-turns = Change in turns
percentage-points = { $change } points
change-caption = { $change }, { $verdict }
seed-before = Seed { $seed } before
seed-after = Seed { $seed } after
run-end = { $fate } on floor { $floor }, turn { $turn }
column-seed = Seed
flips-note =
    Of { $count ->
        [one] { $shown } pair
       *[other] { $shown } pairs
    }, { $gained } turned into wins, { $lost } stopped being wins, and { $identical } ended in the very same state.
flips-listed = The first of each sort are listed; `--json` has them all.
flips = Seeds that flipped
verdict-identical = identical runs
verdict-too-few = too few runs to tell
verdict-noise = within noise
verdict-higher = clearly higher
verdict-lower = clearly lower
change-note = The mean over all runs, won or not.
change-in-wins = Change in wins
change-in-wins-note = After minus before, in percentage points, on the same seeds and clans. A change is within noise if its interval holds 0: chance alone could have made it, and only more runs can tell. Even with no real change, about one verdict in twenty is clear by chance.
change-in-wins-axis = Change in percentage points
change-in-killers = Change in killers
change-in-killers-note = The share of all runs that each kind of enemy ended, the largest change first.

## Builds

no-such-style = `{ $wanted }` is no style that the expert has for { $clan } in this ruleset: `list styles` gives them all ({ $all })
lands = Lands
lands-rates = Each rate is of the runs that entered the land. A land that may be met late has fewer floors left to survive.
column-land = Land
column-runs-that-enter = Runs that enter
column-die-there = Die there
column-on-boss-floor = On its boss's floor
damage-dealt = Damage dealt
damage-dealt-note = A strike that a technique made or marked counts as the technique. Other is what perks, relics and statuses deal by themselves.
perks = Perks
relics = Relics
boons-note = The pick rate is of the drafts that offered it. The win rate is of the runs that ended with it, so what is found late looks better than it is.
column-strikes = Strikes
column-techniques = Techniques
column-summons = Summons
column-items = Items
column-other = Other
column-offered = Offered
column-pick-rate = Pick rate
column-runs-with-it = Runs with it
no-school = `{ $ruleset }` has no School
