## What parts and effects do

wielded = Deals { $melee } in the hand, and { $thrown } thrown
wielded-or-shot = Deals { $melee }, or { $thrown } when it is thrown with a { $launcher } in hand
armour-class = Armour { $rating }, before any bonus
adds-to-armour = Its bonus is added to your armour
adds-to-hit = Its bonus is added to your roll to hit in melee
adds-to-damage = Its bonus is added to your damage in melee
adds-to-strength = Its bonus is added to your Strength
edge-to-hit = { $by } to hit
edge-damage = { $by } damage
edge-armour = { $by } armour
defenceless = Blows against it have +{ $bonus } to hit
touch = Your next blow that hits leaves its target { $effects }
unless-saved = { $effects } unless you save ({ $percent }%)
afflict = { $status } for { $least } to { $most } turns
wound = { $damage } damage
nearby = each monster within { $within } tiles is { $effects }

fact-fighter = Fights
fighter =
    Level { $level }, armour { $rating } (class { $class }), { $count ->
        [one] one blow of { $dice }
       *[other] { $count } blows of { $dice }
    }

## Faults in content

no-dice = `{ $written }` is no dice: write them as "2d4", with at most { $dice } dice of { $sides } sides
