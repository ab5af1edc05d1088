arrived-down = You descend to floor { $floor }.
arrived-up = You climb back to floor { $floor }.
won = { $actor } passes through the { $subject }.
