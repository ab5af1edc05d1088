invigorated = { $target } regains { $energy } Cursed Energy.
strengthened = { $target } gains { $subject }, for good.
# $subject is the name of a status.
cured = { $target } is no longer { $subject }.
recharged-count = Your staves and tools are as new.
recharged = Nothing that you carry needed it.
exchanged = { $actor } changes places with { $target }.
