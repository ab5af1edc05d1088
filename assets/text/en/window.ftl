# Settings.

settings-play = Play
one-click = One click acts
one-click-effect = { $on ->
        [yes] Click to go or strike; right-click to inspect.
       *[no] Click to inspect, and again to go or strike.
    }
always-dismiss = Always dismiss upkeep
always-dismiss-effect = Before a walk or rest that it would drain.

# The question about upkeep.

always-dismiss-button = Always dismiss it, and do not ask again

# The plaque that names what the pointer is on.

hover-health = { $hp }/{ $max_hp }
hover-strike = Click to strike, right-click to inspect
hover-step = Click to step closer, right-click to inspect
hover-travel = Click to go, right-click to inspect
hover-use = Click to use, right-click to inspect
hover-wait = Click to wait, right-click to inspect
hover-inspect = Right-click to inspect

# The inspection's button. $key is the key that confirms.

go-by-click = Or click the tile.
go-by-click-or-key = Or click the tile, or press { $key }.

# The list of controls.

left-click-acts = Go, strike or aim; again to cast
left-click-inspects = Inspect or aim; again to go or cast
right-click-inspects = Inspect; stop inspecting or aiming
right-click-stops = Stop inspecting or aiming

# The list of destinations.

pile-also-has = With { $names }

# The pack, under an item whose slot holds another.

worn-now = Equipped now
worn-item = { $name }: { $summary }.
