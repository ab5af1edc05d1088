## What parts and effects do

mean = Asleep, it wakes in { $percent }% of the turns that it is in sight
ends-when-struck = An attack ends it
quiet = Being seen wakes no monster
aggravates = No monster stays asleep
never-wanders = Never wanders in
pace-slow = Acts in every other turn
pace-fast = Acts twice in each turn
erratic = { $percent }% of steps and blows go a random way
winged = Takes two steps while it is far from you
rooted = Never moves
greedy = Goes for the gold in its room first
brawls = Strikes any monster that it stumbles into
deluded = Hunts other monsters
special =
    { $percent ->
        [100] On a hit: { $effects }
       *[other] On { $percent }% of hits: { $effects }
    }
grips = A hit holds you in place, and each hit deals 1 more than the last
gaze = Its gaze, once: { $effects }
breathes = In a straight line within { $within } tiles, in { $percent }% of turns: { $effects }
scares = Dropped, no monster steps on it or strikes you while you stand on it; it crumbles if you pick it up again
create-monster = makes a monster of this level next to you
polymorph = turns it into any other monster, asleep
aggravate = wakes every monster on the level

fact-depths = Found
depths = On levels { $first } to { $last }, as about { $percent }% of their monsters
depths-from = From level { $first } on, as { $percent }% of the monsters or more

## Faults in content. What stands in backticks is a field, and is not translated.

table-empty = the `table` needs at least one kind of monster
