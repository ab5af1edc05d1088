### searched (radius, tells): The player searches.
### trap_found: A trap is found.
### door_found: A hidden door is found.
### false_tell (trap): A tell turns out to be nothing.
### charted (secrets): The floor is mapped.
### trap_sprung (hidden): A trap goes off.
### trap_spoiled: A trap is destroyed.
### teleporting: A unit is about to be teleported.
### teleported: It arrives.
### teleport_resisted: It stays where it is.

searched =
    { $radius ->
        [one] You search all that you see within { $radius } tile. Nothing is hidden there.
       *[other] You search all that you see within { $radius } tiles. Nothing is hidden there.
    }
door-found = You find a { $subject }.
trap-found = You lift the board: { $subject }.
false-tell-trap = The board is only loose.
false-tell = The draught comes from a crack, and no more.
trap-sprung-on-player-hidden = The board gives way: { $subject }.
trap-sprung-on-player = You set off the { $subject }.
trap-sprung = { $target } sets off the { $subject }.
trap-sprung-bell-trap = It rings through the walls.
trap-spoiled = What fell on the { $subject } has set it off.
teleporting = { $target } is spirited away.
teleported-on-player = The floor turns over, and you are somewhere else.
teleported = { $target } drops out of the air.
teleport-resisted = { $target } flickers, and stays.
charted = The plan of the floor is in your head.
charted-secrets =
    { $secrets ->
        [one] It was hiding { $secrets } thing.
       *[other] It was hiding { $secrets } things.
    }
