### phase_began: A unit begins a phase, and the subject is its status.
### raised (count): Helpers arrive with a phase.

event-phase_began = <rank>{ $actor } begins { $subject }.
event-raised = <warning>{ $actor } calls { $subject }, { $count } in all.
