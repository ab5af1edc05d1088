### ground_turned: The tiles of a cycle change, and the subject is their new terrain.
### ground_spread: Terrain, which is the subject, takes more tiles.
### ground_reacted: A technique changes terrain, which is the subject.
### ground_blew: The wind is about to throw the player, who is the target.
### ground_sang (woken): The player steps on ground that resounds.

ground-sang = The boards sing under you, and something has heard.
event-ground_reacted = <technique>The technique tears through the { $subject }.
event-ground_blew = <warning>The wind catches you.
