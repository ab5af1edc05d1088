## Refusals

trait-only-once = { $name } can be taken only once.
needs-birth-points = That costs { $cost } Birth Points, and there are { $have }.
needs-points =
    { $cost ->
        [one] That costs { $cost } point, and you have { $have }.
       *[other] That costs { $cost } points, and you have { $have }.
    }
not-advancing = Earn your next grade first.
already-known = You already know { $name }.
not-taught = Your clan is not taught { $name }.
needs-grade = It is taught from { $grade }.
# What an unknown name among the purchases at birth should have been.
upgrade-or-trait = upgrade or trait

## Problems in content files. Words in backquotes are names in those files.

no-grades = there is no grade to be born with: add one to `grades`
offer-bought =
    { $times ->
        [1] Bought once
       *[other] Bought { $times } times
    }
offer-learned = Learned
fact-worth = Worth
worth-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
