### territory_entered (first): The player comes to a territory.
### portent: A fixture speaks, and the subject is its words.
### held_firm (most): A unit's resolve limits a turn's damage.
### thrall_ended: A thrall ends with its master.

thrall-ended = { $target } comes apart.
territory-entered-first = This floor is not the tower's own. { $subject }.
territory-entered = You are back in { $subject }.
held-firm = { $target } holds firm, and loses no more than { $most } this turn.
