tooltip = A hit that leaves you under half health heals { $health }
question = Catch your breath?
save = Save it for later
breathe = Breathe
breathe-summary = +{ $health } health for { $energy } energy
too-many = a unit has at most { $most } breaths to spend
