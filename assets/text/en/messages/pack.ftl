### pack_full: An item is left lying for want of room.
### put_down (count, several): The player drops an item.
### threw (shatters): The player throws an item.
### splashed (shielded): A thrown elixir reaches a unit.

pack-full = Your pack is too full for the { $subject }.
put-down = You put down: { $subject }.
put-down-several = You put down: { $subject } ×{ $count }.
threw = You throw the { $subject }.
threw-shatters = You throw the { $subject }, and it shatters.
splashed = It splashes { $target }.
splashed-shielded = It runs off { $target }.
