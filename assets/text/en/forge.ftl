## The ladder

ladder-heading = From the dojo
ladder = The ladder
ladder-note = A run takes one of these along, whatever its clan. Each costs the energy that is named last, and cannot be used again while you are Catching Breath. The figures are those of a character with no upgrades.
technique = Technique

## The forge

materials = Materials
in-hand = { $count } in hand
dropped-by = Dropped by { $who }
from-elites = elites
from-bosses = bosses
from-named = named curses
on-sale = At the forge
tier = Tier { $tier }
tiers = Techniques
tiers-note = Each technique that you have earned at the dojo has its own tiers.
tier-gives = Tier { $tier }: { $what }
forge-tier = Forge tier { $tier }
refining = Refining
refining-does = A refined perk is offered more often, and comes at its second rank
refine = Refine
refined = Refined perks
refined-note = A run takes { $room } along.

## Gems

gem-heading = Gems
gems-note = Sockets in use: { $used } of { $room }. A boss drops a gem { $chance }% of the time, and rites give more sockets.
gem-not-found = Not found yet
gem-rank = Rank { $rank }
gem-next = With { $count } found: { $what }

## The storehouse

augment = Augment
augment-heading = Augments
augments-note = Every run has all that you have earned.
heirloom-heading = Heirloom
heirlooms = Heirlooms
heirlooms-note = A run takes one along.

## Rites

rite-heading = Rite
rites = Rites
rites-note = Your next run carries the trial. If it fails, all that you pledged comes back.
rite-twists = a rite has one twist for its trial, and at most one more for its gift
rite-does = { $what }: { $count } in one run, under a hardship. { $hardship }. The gift: { $gift }
gift-sockets = { $count } more socket for gems
gift-perks = A run takes { $count } more refined perk along
rite-pledge-of = Pledges { $price }
rite-pledge = Pledge
rite-withdraw = Withdraw
rite-pledged = Pledged
rite-passed = Passed
rite-one-at-a-time = One rite at a time: withdraw the other first.
rite-is-gone = Materials are pledged on a rite that cannot be tried now
rite-failed = Failed, and its materials are back
