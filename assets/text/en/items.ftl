## Refusals

cannot-carry = You cannot carry items.
not-carried = You have no { $item }.
cannot-equip = { $item } cannot be equipped.
not-equipped = No { $item } is equipped.
take-off-first = Take off the { $item } first.
no-tool = No tool is equipped.
unknown-effect = You cannot tell what the { $item } will do.
not-underfoot = No { $item } lies here.
nothing-underfoot = Nothing lies here.

## What parts do

armour = Direct hits deal { $percent }% less damage
weapon-attack = Attack ×{ $factor }
weapon-cursed = Strikes are cursed, and can harm spirits
