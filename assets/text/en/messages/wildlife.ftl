### alarm (answered): A unit raises the alarm.
### lured: Enemies are drawn to a place.
### latecomer_arrived: A creature wanders onto the floor.

alarm-answered = The din carries through the whole floor. Everything is coming.
alarm = The din carries through the whole floor. Nothing is left to hear it.
latecomer-arrived = Somewhere on this floor, something lets itself in.
lured = { $target } crawls out of the floor.
