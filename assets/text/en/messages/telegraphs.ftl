### omen (turns, underfoot): An attack is announced.
### omen_struck: An announced hazard lands.
### omen_broken: An announced attack is broken off.
### set_piece_entered: The player enters a set piece.

omen-actor = { $actor } readies { $subject }.
omen-not-actor = { $subject } is coming.
omen-underfoot =
    { $turns ->
        [one] You have { $turns } turn to leave the marked ground.
       *[other] You have { $turns } turns to leave the marked ground.
    }
omen-not-underfoot =
    { $turns ->
        [one] It lands on the marked ground in { $turns } turn.
       *[other] It lands on the marked ground in { $turns } turns.
    }
omen-struck = { $subject } sweeps the marked ground.
omen-broken = { $subject } is broken off.
