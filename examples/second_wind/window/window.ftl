name = Second Wind
button = Breath
caption = Breaths: { $left } of { $all }
help = When a hit leaves you under half health, you may catch your breath.
left = Left
taken = Taken
close = Close
