### rayed: A ray flies along some tiles.
### fetched: A unit is brought next to the user of a ray.
### bolted: A bolt flies over some tiles.
### bolt_passed (spared): A bolt fails to harm a unit.

event-fetched = <technique>The { $target } is suddenly beside you.
event-bolted =
    { $actor_side ->
        [player] <technique>A bolt of { $subject } leaps out.
        [unseen] <warning>A bolt of { $subject } comes out of the dark.
       *[other] <warning>The { $actor } breathes { $subject }.
    }
event-bolt_passed =
    { $target_side ->
        [player] <blocked>The { $subject } goes past you.
       *[other] { $spared ->
            [0] The { $subject } goes past the { $target }.
           *[other] <warning>The { $target } is not harmed by { $subject }.
        }
    }
