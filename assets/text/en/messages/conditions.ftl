### strayed: A confused step goes astray.
### sapped (amount, max_hp): A bite takes maximum health.
### breath_returned (amount): That health is given back.
### stirred (turns): A sleeper begins to wake.

strayed = You stagger aside.
stirred =
    { $turns ->
        [one] { $target } stirs, and will wake in { $turns } turn.
       *[other] { $target } stirs, and will wake in { $turns } turns.
    }
famished-food = { $actor } swallows { $food } of your food.
famished = { $actor } finds you as empty as itself.
sapped = { $actor } keeps { $amount } of your health. You can have no more than { $max_hp }.
breath-returned = Your breath comes back, and { $amount } HP with it.
