## Refusals

too-many = You can have no more than { $limit } of these out at once.
no-room = There is no open tile beside you.
none-out = No shikigami is out.
nothing-to-fuse = You have no shikigami to fuse.
wolf-is-out = Totality cannot be switched while a wolf is out.

## The phrases that are listed to describe an ability

one-for-each-enemy = A { $name } for each enemy
radius = radius { $radius }
health = { $health } HP
summon = summon { $name } (up to { $limit })
limit = up to { $limit }
dismiss-all = Dismiss all shikigami

## Shikigami that explode

seeks = It explodes when it reaches an enemy, or when it is killed
# The name of the explosion's hit.
blast = blast

## Problems in content files. Words in backquotes are names in those files.

summons-itself = a summon summons itself
summons-itself-advice = summon another kind, or take the ability out of its `behaviour`

## Orders, and what a master gives

orders = your shikigami are { $name } until you say otherwise
orders-attack = the target is your shikigami's { $name }
lends = Your shikigami gain “{ $what }”
pack-size = { $change } of each shikigami at once, unless they are fused
keeps-wounds = Your shikigami keep their wounds, and mend { $percent }% a turn while dismissed
lends-power = Your shikigami gain { $health } health for each point of your Technique Power
bursts-within = Bursts for { $percent }% of technique damage within { $radius }
