### picked_up (count): The player picks an item up.
### dropped: A dying unit drops an item.
### nothing_happened: An item is used, and nothing is seen to come of it.
### equipped: An item is put on.
### unequipped: An item is taken off.
### broke (worn_out): A tool has had its last use.

dropped = A { $subject } falls to the floor.
picked-up = You pick up: { $subject }.
equipped = You equip the { $subject }.
unequipped = You put the { $subject } away.
broke = The { $subject } breaks.
event-nothing_happened = Nothing seems to happen.
