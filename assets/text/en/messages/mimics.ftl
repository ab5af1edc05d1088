pose-dropped = The { $subject } opens, and has teeth. It is a { $actor }, and it has hold of you!
