thrall-ended = { $target } comes apart.
territory-entered-first = This floor is not the tower's own. { $subject }.
territory-entered = You are back in { $subject }.
held-firm = { $target } holds firm, and loses no more than { $most } this turn.
