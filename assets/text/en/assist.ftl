# Why exploring, travelling, running or resting ended, or never began.

over = The run is over.
poisoned = Not while you are poisoned: every turn costs health.
enemy-in-sight = Not with an enemy in sight: { $name }.
enemy-appeared = You stop: { $name } comes into view.
glimpsed = You stop: { $name } was in sight for a moment.
threatened = You stop: { $name } is a threat now.
peril-near = You stop: { $name } is near.
unsafe = Not now: { $name } would hurt you.
hurt = You stop: you are hurt.
status = You stop: { $name } takes hold.
found = You find the { $name }.
interrupted = You stop.
arrived = You arrive.
already-there = You are there already.
unknown = You have not seen that place.
no-way = You know no way there.
in-the-way = You would have to step on the { $name }.
explored = You are done exploring this floor.
explored-up-to = You are done exploring, but for what lies beyond the { $name }.
wall = A wall is in the way.
junction = You stop where the way forks.
opening = You stop at an opening.
beside = You stop beside the { $name }.
picked-up = You stop for the { $name }.
circled = You have come full circle.
rested = You are fully rested.
rested-but-wounded = Your energy is full. Waiting does not restore health.
stalled = Resting would bring no energy back.
too-long = You stop: this is taking very long.

# Upkeep that is worth a question. $names is a list, such as "Neutral Limitless and your shikigami".
drain = You pay { $upkeep } energy a turn for { $names }, and regain { $regained }.
drain-separator = {" "}and{" "}
drain-summons = your shikigami

write-it-as = Write it as: { $usage }
searched = You have searched, and found nothing.
