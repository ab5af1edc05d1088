### scene_opened: A scene begins.
### chose: A choice is made, and the subject is its words.
### scene_settled: A choice has had its outcomes.
### scene_told: A choice has words to say.
### scene_appeared: A choice brings creatures.
### points_given (points): A choice gives points.
### landmark_silent: A landmark has nothing more to tell.

scene-appeared = { $target } is here.
landmark-silent = The { $subject } has nothing left to ask of you.
