### unmasked_monster: What looked like an item is a monster.

event-unmasked_monster = <warning>That is no { $subject }. It is a { $target }!
