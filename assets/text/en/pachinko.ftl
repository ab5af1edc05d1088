## Refusals

no-machine = There is no pachinko machine here.
closed = This machine is closed: you have won its whole bank.
too-few = Choose at least 1 ball.
no-balls = You have no balls.
needs-balls = That takes { $cost } balls, and you have { $have }.
too-many-held = You cannot hold more than { $most } balls.
too-many-launched = No more than { $most } balls can be launched at once.
too-many-points = You cannot hold any more points.

## Problems in content files. Words in backquotes are names in those files.

not-walkable = nobody can step up to the machine: its `terrain` must be a walkable feature
layouts-do-not-fit = `layouts` does not fit the board: give at least one, each with { $pockets } payouts
board-too-large = a board holds up to { $rows } rows and { $bumpers } bumpers
ball-too-large = a ball must fit into a pocket, between the pegs on its rim
spout-misplaced = the spout must lie between the ceiling and the first row
bad-row = row { $row } must be { $columns } marks, each `o` or a space
no-pachinko = This ruleset has no pachinko.

# In a simulation's report.
use-group = Pachinko
use-balls = Balls launched

# The lab's `pachinko` command.
no-such-layout = --layout must be from 1 to { $layouts }
