scene-appeared = { $target } is here.
landmark-silent = The { $subject } has nothing left to ask of you.
