## What parts and effects do

raise-level = raises your experience level by 1
drain-level = takes an experience level, and { $health } maximum health
drain-health = takes { $health } maximum health
weaken = takes { $by } Strength
weaken-between = takes { $least } to { $most } Strength
gain-strength = gives { $by } Strength, and raises its maximum if that is passed
restore-strength = brings Strength back to its maximum
restore = heals 1d{ $sides } for each experience level, and adds 1 to maximum health if that is passed
sustains-strength = Nothing takes your Strength
regenerates = Heals { $health } in every turn, even in a fight

fact-worth = Health and worth
worth = Health { $health }; this one gives { $experience } experience

## Faults in content. What stands in backticks is a field, and is not translated.

thresholds-out-of-order = each of the `thresholds` must be higher than the one before
strength-out-of-order = `start` must lie between `least` and `most`, and `bonuses` must begin with the lowest Strength
no-such-strength = Strength is from { $least } to { $most }
no-such-level = the highest level is { $most }

## A run's report

report-figures = Experience level { $level } ({ $experience } points), health { $health }/{ $max_health }, Strength { $strength }/{ $max_strength }, armour { $armour }
