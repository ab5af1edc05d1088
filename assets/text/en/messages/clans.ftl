### black_flash (efficiency): A strike is a Black Flash.
### ratio_spent: A strike uses up a mark.

black-flash = BLACK FLASH! { $actor }'s energy is restored.
black-flash-efficiency = Efficiency rises by { $efficiency }% for good.
ratio-spent = { $actor } finds the Ratio: a critical hit!
