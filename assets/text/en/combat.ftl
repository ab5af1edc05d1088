## Refusals

needs-energy = { $name } needs { $cost } Cursed Energy, and you have { $have }.
reinforcement-range = Reinforcement goes from 0 to { $limit }.

## The cause of the player's death

killed-by = { $killer }'s { $attack }

## What parts do

festers = { $damage } damage after each action, which nothing blocks
wards = Cannot be { $statuses }
wards-separator = {" "}or{" "}
hardens = Once { $status }, it cannot be again until { $turns } turns after
bulk = It fills { $side }×{ $side } tiles, and nothing moves it
absorbs = Each stack takes a point of damage in place of health
forbids = Prevents { $actions }
spirit = Only cursed damage harms it. Exorcising it gives you { $percent }% of its maximum energy

## Statuses

turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
stacks =
    { $count ->
        [one] { $count } stack
       *[other] { $count } stacks
    }
# $turns is the message `turns`.
dose-turns = { $status } for { $turns }
# $stacks is the message `stacks`.
dose-stacks = { $stacks } of { $status }

## Changes to stats. $change has its sign, as in "+10". $size is the number without it, for plurals.

stat-health = { $change } Health
stat-energy = { $change } Cursed Energy
stat-attack = { $change } Attack
stat-efficiency = { $change }% Efficiency
stat-generation = { $change } energy a turn
stat-technique = { $change } base technique damage
stat-power = { $change } technique damage
stat-close-combat = { $change } strike in each melee action
stat-reinforce-attack = { $change } attack reinforcement
stat-reinforce-defence = { $change } defence reinforcement
stat-awareness = { $change } awareness

## The steps by which a forecast works out damage

term-attack = Attack
term-base = Base damage
term-factor = { $source } ×{ $factor }
term-reinforcement = Reinforcement
term-missed = Cannot hit
term-stopped = Stopped by { $barrier }
term-ignored = A spirit ignores mundane damage
term-blocked = Blocked by reinforcement
term-never-kills = It never kills
term-other = Other effects

## What a forecast says that energy is spent on

cost-attack = Attack reinforcement, { $points } × { $each }
cost-defence = Defence reinforcement, { $points } × { $each }
cost-other = Energy spent
# $cost is another of these messages.
cost-with-efficiency = { $cost } ÷ { $percent }% Efficiency

## Problems in content files. Words in backquotes are names in those files.

bad-faction-side = a faction is `Ally`, `Enemy` or `Neutral`

# The terms of a stat on the character sheet.

source-start = At the start
source-bonuses = Birth points and upgrades
source-other = Other effects
