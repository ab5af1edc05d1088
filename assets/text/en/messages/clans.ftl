black-flash = BLACK FLASH! { $actor }'s energy is restored.
black-flash-efficiency = Efficiency rises by { $efficiency }% for good.
ratio-spent = { $actor } finds the Ratio: a critical hit!
