### feat_done: The player has done one of the run's feats, which is the subject.

event-feat_done = <rank>Feat done: { $subject }.
