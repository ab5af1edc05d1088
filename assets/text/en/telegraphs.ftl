## Tooltips and refusals

announce =
    It shows where { $name } will land, { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } ahead
stop-coming = You stop: { $name } is coming.
stop-underfoot = Not now: { $name } would hurt you.
# What a walk would have to step on.
marked-ground = marked ground
