## Names. $grade is one of the `grades` in the content's `bosses`.

graded-name = { $grade } { $name }
graded-classification = { $grade } { $classification }
# $gate is the name of the `open` look in `gates`, and $name is one of its `names`.
gate-name = { $gate } { $name }

## Refusals

gate-sealed =
    { $keys ->
        [1] The { $gate } is sealed until you take the key of this floor's boss.
       *[other] The { $gate } is sealed until you take { $keys } more keys from this floor's bosses.
    }
stairs-sealed =
    { $keys ->
        [1] The stairs are sealed until you take the key of this floor's boss.
       *[other] The stairs are sealed until you take { $keys } more keys from this floor's bosses.
    }

## Problems in content files. Words in backquotes are names in those files.

key-not-for-all = some clans could not take the key `{ $key }`: give it `anyone_carries: true`
boss-keeps-key = `{ $kind }` would leave its floor sealed for ever: add ("{ $key }", 1) to its `drops`

power-without-boss = only a boss takes `power`, and `{ $kind }` is none
lair-never-reached = the boss of floor { $floor } is never reached: the tower has { $floors } floors
lair-twice = floor { $floor } is in `lairs` twice, and only the first counts: `Remove` the other, as in `floors: [Remove([(floor: { $floor })]), Add(…)]`
last-floor-empty = the last floor, { $floor }, is left empty of a boss: add it to the `floors` of `lairs`
lair-without-boss = `{ $kind }` lacks the part `boss`, so it seals no gate and has no Power: add `boss: ()`, and let it drop the key
