## Tooltips and refusals

cannot-read = The { $item } has nothing to read.
cannot-drink = The { $item } cannot be drunk.
cannot-zap = The { $item } is no staff.
recharge = gives every staff and tool that you carry all its uses back
exchange = you change places with it
does-nothing = The { $name } does nothing.
needs-direction = The { $name } needs a direction.
harmful-caution = The { $name } will do you no good. Use it anyway?
spent = The { $name } has no charges left.
