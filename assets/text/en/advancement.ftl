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
