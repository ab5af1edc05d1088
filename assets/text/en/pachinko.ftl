## Refusals

no-machine = There is no pachinko machine here.
closed = This machine is closed: you have won its whole bank.
too-few = Choose at least 1 ball.
no-balls = You have no balls.
needs-balls = That takes { $cost } balls, and you have { $have }.
too-many-held = You cannot hold more than { $most } balls.
too-many-launched = No more than { $most } balls can be launched at once.
too-many-points = You cannot hold any more points.
