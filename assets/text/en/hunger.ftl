## Tooltips and refusals

# $dose is a status with its length, such as "Burning for 3 turns".
faints = Every { $turns } turns: { $dose }
famish = a wound takes { $food } food, but never the last of it
feeds = Gives { $food } food
no-food = The { $name } is no food.
too-full = You are too full for all of the { $name }: { $wasted } of its { $turns } food would be lost. Eat it anyway?
nourish = gives { $food } food
appetite-more = You use { $more }% more food
appetite-less = You use { $less }% less food

## Faults in content. What stands in backticks is a field or an id, and is not translated.

start-too-high = `start` is more than the player can hold: raise `most`
steps-out-of-order = the `steps` are out of order: write the mildest, with most food, first
larder-inedible = `{ $id }` is no food: give it the part `feeds`
stop-hungry = You stop: you are { $step }.
stop-starving =
    { $turns ->
        [1] Eat now: you starve in 1 turn.
       *[other] Find food first: you starve in { $turns } turns.
    }
feeds-between = Gives { $least } to { $most } food
swoons = In { $percent }% of turns, you faint for { $least } to { $most } turns
