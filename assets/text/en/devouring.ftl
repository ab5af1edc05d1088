## Tooltips and refusals

devoured-food = Devoured: gives { $food } food
takes-effect = it takes effect
carries-items = Only one who carries nothing can devour a find.
cannot-devour = The { $item } cannot be devoured.
stop-over = You stop over the { $name }.

# In a simulation's report.
use-devour = Anything, devoured
