### dismissed (unpaid): A summon is sent back.
### exploded: A summon explodes.

exploded = { $subject } explodes!
summoned = { $target } takes shape.
dismissed-unpaid = { $target } dissolves: its upkeep cannot be paid.
dismissed = { $target } vanishes.
