### began: A run begins.
### reloaded (first): The content is read again.
### debugged (first, floor, points, revealed): A debug command is used.

began = { $target } enters the Tower of Malevolent Divinity.
debugged-points =
    { $points ->
        [one] Debug: { $points } point granted.
       *[other] Debug: { $points } points granted.
    }
debugged-revealed = Debug: the map is revealed.
debugged-subject = Debug: { $subject } appears.
debugged-floor = Debug: you are taken to floor { $floor }.
now-unranked = This run is now unranked.
reloaded = The content is reloaded.
