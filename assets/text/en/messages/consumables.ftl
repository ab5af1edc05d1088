### recharged (count): Staves and tools get their uses back.
### fizzled: A staff that has no charges left is used.
### exchanged: Two units change places.

recharged-count = Your staves and tools are as new.
recharged = Nothing that you carry needed it.
exchanged = { $actor } changes places with { $target }.
event-fizzled = <warning>The { $subject } has no charges left.
