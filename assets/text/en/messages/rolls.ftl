### struck_unseen (missed): The player attacks something that they cannot see.
### saved: A unit makes a saving throw.

event-struck_unseen =
    { $missed ->
        [0] <clan>You hit something that you cannot see.
       *[other] You miss something that you cannot see.
    }
event-saved =
    { $target_side ->
        [player] <blocked>You shake it off.
       *[other] The { $target } shakes it off.
    }
