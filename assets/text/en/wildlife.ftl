## Tooltips and refusals

alarm =
    Sets every ordinary enemy of the floor on you for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
lure =
    Calls up { $count ->
        [one] { $count } enemy
       *[other] { $count } enemies
    } of this depth, worth nothing
worthless = Killing it gives no points, energy or items
placid = It does no harm until it is hit or an alarm is raised. Your summons leave it be
graze = It makes way in a narrow place
wander =
    It steps once in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, until it notices you
plod = It is slow: in one turn of { $turns } it does not walk
flees = It never leaves the floor
flee =
    It runs until it is { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } away, stops for breath in one turn of { $every }, and fights if cornered

## Faults in content. What stands in backticks is a field or an id, and is not translated.

health-reversed = `health` is the least and then the most: swap them
no-habit = `aggression` allows nothing: give one of its habits a weight
kind-is-elite = `kind` is a boss or a named curse: name an ordinary enemy
kind-repeated = `kind` has another entry: change that one
