## Tooltips and refusals

water-ends = Ends { $status }
breaks-by-hand = Walking into it breaks it, and leaves { $remains }
breaks-by-force = A forceful technique breaks it, and leaves { $remains }
opens = Opens for whoever walks through
fire-damage = { $damage } damage if you end an action in it, which nothing blocks
# $dose is a status with its length, such as "Burning for 3 turns".
fire-leaves = Leaves { $dose }
fire-harmless = It does not harm you
fire-spreads = Each turn it spreads to what burns on its four sides
steam-hides = Blocks sight until it clears
water-conducts = Carries lightning to everyone in it
water-boils =
    A fire technique boils it for { $boils ->
        [one] { $boils } turn
       *[other] { $boils } turns
    }
burns =
    Burns for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
smashes = Breaks furniture by walking into it
fireproof = Walks through fire unharmed
ignite = lights what burns
ignite-ground =
    sets the ground alight for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
element-fire = Lights what burns and boils water
element-lightning = Runs through water to everyone in it
element-impact = Breaks doors and furniture
element-pull = Breaks doors and furniture and drags in fire or water beside it
element-push = Breaks doors and furniture and drives off fire, steam and water
lightning-caution = You stand in the same water: { $name } will strike you too, for { $damage }. Use it anyway?
flood =
    floods the ground for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }

## Faults in content. What stands in backticks is a field or an id, and is not translated.

patch-unfit = `{ $id }` could block a way: a door or a patch is walkable, and no landmark
corner-unfit = `{ $id }` is a landmark: put furniture in `corners`
element-unfit = `{ $id }` could block a way: make it walkable, and no landmark
fire-harmless-terrain = `{ $id }` would not burn: give it the part `scorches`
water-dry = `{ $id }` would be dry: give it the part `water`
landmark-changes = `{ $id }` is a landmark, and must stay: it cannot burn, break, open or pass
change-blocks = `{ $id }` could block a way by turning into { $to }: choose walkable ground
change-endless = `{ $id }` would never be done, since { $to } burns or passes too: end on other ground
fire-endless = `{ $id }` would bar a way for ever: give it the part `passes`
fire-burns = `{ $id }` would feed itself for ever: take its part `burns` away

## The effect `Lay`

lay = turn the ground to { $name }
lay-for = turn the ground to { $name } for { $turns } turns
