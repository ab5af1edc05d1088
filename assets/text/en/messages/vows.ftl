vowed = { $actor } takes the vow: { $subject }.
vowed-ended = The vow ends: { $subject }.
