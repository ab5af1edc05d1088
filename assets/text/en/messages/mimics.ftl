### pose_dropped: What seemed an item shows itself.

pose-dropped = The { $subject } opens, and has teeth. It is a { $actor }, and it has hold of you!
