## Tooltips and refusals

appear =
    { $count ->
        [one] { $name } appears
       *[other] { $count } × { $name } appear
    }
outcome-separator = {"; "}
needs-points = That needs { $need } points, and you have { $have }.
needs-health = That needs { $need } health, and you have { $have }.
needs-energy = That needs { $need } Cursed Energy, and you have { $have }.
# $change is a number with its sign.
maximum-health = { $change } maximum health
# $change is a number with its sign.
maximum-energy = { $change } maximum energy
for-good = { $gains } for good
# $change is a number with its sign.
energy-change = { $change } energy
# $change is a number with its sign.
points-change =
    { $size ->
        [one] { $change } point
       *[other] { $change } points
    }
mark-opens-choice = A mark that opens a choice in a later scene
also-opens-choice = It opens a choice in a later scene
# $effects is what the status does.
status-with-effects = { $gains } ({ $effects })
needs-tag = That is only for { $tag }.
needs-item = You have no { $item }.
cannot-carry = { $name }, which you cannot carry
give = gain { $name }
take = lose { $item }
then = another choice follows
no-wounds = no wounds to heal
heals = heals { $change }
hurts-but-spares = { $change } health, but never your last
hurts = { $change } health
mark-remembered = A mark that will be remembered

## Faults in content. What stands in backticks is a field or an id, and is not translated.

landmark-unfit = `{ $id }` must be walkable, and no stair
choice-count = the `choices` will not do: write from 1 to { $most_choices }
last-choice-has-needs = the last choice, `{ $choice }`, is taken for a player who walks on: take away its `needs`
choice-id-untypable = `{ $id }` cannot be typed as a choice: begin with a letter, and go on with letters, digits, `_` or `-`
choice-id-repeated = two choices are called `{ $id }`: rename one
too-many-outcomes = `{ $id }` has too many outcomes: the limit is { $most_outcomes }
scene-loops = a scene leads back to itself
scene-loops-advice = take out one `Then`
