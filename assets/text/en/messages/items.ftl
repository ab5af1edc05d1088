dropped = A { $subject } falls to the floor.
picked-up = You pick up: { $subject }.
equipped = You equip the { $subject }.
unequipped = You put the { $subject } away.
broke = The { $subject } breaks.
