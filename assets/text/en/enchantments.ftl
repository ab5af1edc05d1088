## What stands after an item's name

plus-unknown = +?
charges-unknown = ? charges
charges =
    { $charges ->
        [one] { $charges } charge
       *[other] { $charges } charges
    }
cursed = cursed
protected = protected

## Tooltips and refusals

weapon-plus = This one has { $hit } to hit and { $damage } damage
armour-plus = With its bonus, { $rating }
learned-by-use = Using it may show what it is
learned-by-wearing = Wear it to learn its bonus
learned-by-scroll = Only a scroll tells its bonus
may-be-cursed = It may be cursed, and then will not come off
cursed-on = The { $name } is cursed, and will not come off.
rustproof = Your armour does not rust
enchant = adds 1 to the { $slot } that you have equipped, and lifts its curse
protect = keeps the { $slot } that you have equipped from ever rusting
uncurse = lifts the curse from all that you have equipped
rust = rusts armour by 1
identify = tells you all about one of your { $sorts }
identify-what = Identify which?
identify-equipped = Equipped.
nothing-to-identify = You carry nothing of that sort that you do not know.
detect-magic = shows where the level's magic items lie
detect-food = shows where the level's food lies

## Faults in a scenario

too-few-to-enchant = the player has too few of `{ $item }` for this: list them in `items` or `spare`
