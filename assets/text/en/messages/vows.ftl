### vowed (ended): A vow is taken or ended.

vowed = { $actor } takes the vow: { $subject }.
vowed-ended = The vow ends: { $subject }.
