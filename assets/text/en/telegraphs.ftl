## Tooltips and refusals

announce =
    It shows where { $name } will land, { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } ahead
