### promoted (again): The player earns a grade.
### upgraded (price): The player buys an upgrade.
### learned (price): The player learns an ability.

# $subject is the name of a grade.
promoted = { $target } is now { $subject }!
promoted-again = { $target } has earned another advancement!
promoted-advice = Spend your points in Grade Advancement.
upgraded =
    { $price ->
        [one] { $subject }, for { $price } point.
       *[other] { $subject }, for { $price } points.
    }
learned =
    { $price ->
        [one] You learn { $subject } for { $price } point.
       *[other] You learn { $subject } for { $price } points.
    }
