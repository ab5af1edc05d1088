## Names. $grade is one of the `grades` in the content's `bosses`.

graded-name = { $grade } { $name }
graded-classification = { $grade } { $classification }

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
