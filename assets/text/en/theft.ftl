## Tooltips and refusals

coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
snatch = steals your newest unequipped item, but no key or keepsake
snatch-then = it is then { $then }, and drops the item when it dies
pilfer =
    steals up to { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
pilfer-then = it is then { $then }, and drops them with { $more }% more when it dies
fact-carries = Carries
