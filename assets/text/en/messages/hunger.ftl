### hungered: The player reaches a worse stage of hunger.
### starving (turns): The player is starving.
### fainted (turns): The player faints.
### famished (food): A bite takes food.
### ate (food, sated): The player eats.
### fed_on (hungry, food): The player feeds on a kill.

hungered-hungry = You are hungry.
hungered-weak = You are weak with hunger.
hungered-fainting = You are close to fainting. Eat, or you will starve.
hungered-other = You are { $subject }.
starving =
    { $turns ->
        [one] You will starve to death in { $turns } turn.
       *[other] You will starve to death in { $turns } turns.
    }
fainted =
    { $turns ->
        [one] You faint from hunger, for { $turns } turn.
       *[other] You faint from hunger, for { $turns } turns.
    }
ate = You eat the { $subject }, and gain { $food } food.
ate-sated = You are hungry no longer.
fed-on = You feed on what is left of it, and gain { $food } food.
