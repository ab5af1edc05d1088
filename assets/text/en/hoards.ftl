## What parts and effects do

hoards = Carries an item { $percent }% of the time
drops-gold = Leaves gold
steal-gold = steals { $least } to { $most } gold, or { $heaps } such heaps unless you save, and vanishes
steal-item = steals a magic item that you do not have equipped, and vanishes
