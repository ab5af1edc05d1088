### gazed: A monster's gaze meets the player's.
### crumbled: An item turns to dust as it is picked up.
### monster_created: Magic makes a monster.
### polymorphed: A monster, the actor, becomes another.
### aggravated: Every monster of the level is woken.

event-gazed = <warning>The { $actor } meets your eyes.
event-crumbled = <warning>The { $subject } falls to dust in your hand.
event-monster_created = <warning>The air thickens, and there is a sleeping { $target }.
event-polymorphed =
    { $target_side ->
        [unseen] <technique>The { $actor } melts into nothing that you can see.
       *[other] <technique>The { $actor } melts into a new shape: { $target }.
    }
event-aggravated = <warning>A shriek goes through every room of the level.
