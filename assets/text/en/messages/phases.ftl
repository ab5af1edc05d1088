### phase_began: A unit begins a phase, and the subject is its status.
### spoke: A unit with phases speaks, and the subject is its words.
### raised (count): Helpers arrive with a phase.

event-phase_began = <rank>{ $actor } begins { $subject }.
event-raised = <warning>{ $actor } calls { $subject }, { $count } in all.
event-spoke = <technique>{ $actor }: “{ $subject }”
