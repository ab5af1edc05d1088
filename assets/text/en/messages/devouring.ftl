### could_devour (fresh): Something that can be devoured lies underfoot.
### devoured (food): An item is devoured.

could-devour = You could devour this: { $subject }.
devoured = You devour the { $subject }.
devoured-food = You devour the { $subject }, and gain { $food } food.
