### door_opened: A door opens.
### smashed: Furniture breaks.
### ignited: Tiles catch fire.
### fire_spread: Fire spreads.
### fire_dragged: A technique drags fire.
### blown_away: A technique blows fire or steam away.
### flooded: Tiles are flooded.
### quenched: Water puts a fire out.
### boiled: Water turns to steam.
### conducted: Water carries lightning.
### doused: Water ends a unit's burning.

door-opened = A door slides open for { $actor }.
smashed = The { $subject } comes apart.
ignited = Fire takes hold.
fire-spread = The fire spreads.
fire-dragged = The fire is dragged inward.
blown-away = The air is swept clean.
boiled = The water goes up in steam.
flooded = Water spreads over the floor.
quenched = The fire drowns.
conducted = The lightning runs through the water.
doused = The water puts { $target } out.
