### land_entered: The player comes to a land.
### land_rule: The rule of a new land's ground is told, and the subject is its words.
### way_chosen: The player chooses the land or the node that the stairs lead to.
### warden_stirred: The last key is taken of a floor whose own boss, the subject, still guards the gate.
### arena_shut: An arena's door shuts, and the actor is its boss.
### arena_opened: An arena's door opens again.

event-land_entered = <rank>You come to { $subject }.
event-land_rule = <warning>{ $subject }
event-way_chosen = You choose the next floor: { $subject }.
event-arena_shut = <warning>The door seals behind you. { $actor } has been waiting.
event-arena_opened = <reward>The seals fall from the door.
event-warden_stirred = <warning>But { $subject } stands before it, to the east, and has opened its eyes.
