### material_found (count): An enemy drops a material for the forge, which is the subject.
### gem_found: A boss drops a gem, which is the subject.

event-material_found = <reward>You keep { $count } { $subject } for the forge.
event-gem_found = <reward>You find a gem to take back to the School: { $subject }.
