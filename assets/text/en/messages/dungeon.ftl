### arrived (floor, down, up): The player comes to a floor.
### barred: Stairs cannot be taken, and the subject says why.
### won: The run is won.

arrived-down = You descend to floor { $floor }.
arrived-up = You climb back to floor { $floor }.
won = { $actor } passes through the { $subject }.
