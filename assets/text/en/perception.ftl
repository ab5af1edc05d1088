## What parts do

invisible = Invisible
sees-invisible = You see what is invisible
senses-monsters = You know of every monster on the level
sightless = You see no monster
feigns = Looks like an item until it is disturbed
hallucinates = Monsters and items look like others, and you can tell nothing of them

# Under the name of a monster that is seen in a hallucination.
or-so-it-seems = Or so it seems
