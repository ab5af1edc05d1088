alarm-answered = The din carries through the whole floor. Everything is coming.
alarm = The din carries through the whole floor. Nothing is left to hear it.
latecomer-arrived = Somewhere on this floor, something lets itself in.
lured = { $target } crawls out of the floor.
