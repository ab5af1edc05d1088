### veil_thinned (left): One of those who shield a unit is gone, and the subject is its kind.
### shrine_phase: The Hanging Shrine begins a phase.
### lowered (count): It lets helpers down.
### shrine_fell: It dies.

shrine-phase-shrine-vigil = The shrine does not touch the floor. Its doors open, and it lets its dead down on their ropes.
shrine-phase-shrine-hoisting = The Shrine screams through every joint. It hauls its pillars up by the roots, and lowers more of the dead.
shrine-phase-shrine-last-rite = All along the eaves, nooses drop to the height of your throat. The Shrine lowers the last of its dead. They are small.
shrine-phase-other = { $actor } begins { $subject }.
lowered-bound-spirit =
    { $count ->
        [one] { $count } figure turns slowly above the mats. No blow can reach the Shrine while one of them hangs.
       *[other] { $count } figures turn slowly above the mats. No blow can reach the Shrine while one of them hangs.
    }
lowered-shrine-rope =
    { $count ->
        [one] { $count } rope uncoils from the eaves, feeling along the floor.
       *[other] { $count } ropes uncoil from the eaves, feeling along the floor.
    }
lowered-other = { $actor } lets down { $subject }, { $count } in all.
veil-thinned-left =
    { $left ->
        [one] A rope goes slack, and someone sighs. { $left } spirit still shields the Shrine.
       *[other] A rope goes slack, and someone sighs. { $left } spirits still shield the Shrine.
    }
veil-thinned = The last rope goes slack. Nothing stands between you and the Shrine.
hauled =
    { $tiles ->
        [one] The rope snaps taut, and drags { $target } { $tiles } tile.
       *[other] The rope snaps taut, and drags { $target } { $tiles } tiles.
    }
shrine-fell = The great rope parts. The Shrine meets the floor at last, and is only old wood. Behind it, the stairs come unlaced.
veil-thinned-other =
    { $left ->
        [0] Nothing shields { $target } any more.
       *[other] { $target } loses a protector, and has { $left } left.
    }
