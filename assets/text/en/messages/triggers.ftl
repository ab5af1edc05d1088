### triggered: A trigger that is not quiet fires, and the subject is its name.

triggered = { $actor }'s { $subject } takes effect.
