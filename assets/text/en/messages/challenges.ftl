### descended: The victor goes down into the Descent.
### mutated: A mutation comes into force, and is the subject.

event-descended = <rank>The tower is beaten. You turn your back on the daylight, and go down.
event-mutated = <warning>The Descent mutates: { $subject }.
