## Tooltips and refusals

cure-separator = {" / "}
cannot-read = The { $item } has nothing to read.
cannot-drink = The { $item } cannot be drunk.
cannot-zap = The { $item } is no staff.
restore-health = heals { $of_health }% ({ $health } HP)
restore-energy = restores { $of_energy }% of energy ({ $energy })
# $stats is a list of changes, such as "+10 Health".
strengthen = { $stats } for good
cure = ends { $statuses }
sicken = takes { $share }% of the health that is left
recharge = gives every staff and tool that you carry all its uses back
smite-heals = heals you { $share }% of that
exchange = you change places with it
does-nothing = The { $name } does nothing.
needs-direction = The { $name } needs a direction.
harmful-caution = The { $name } will do you no good. Use it anyway?
