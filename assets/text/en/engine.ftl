write-it-as = Write it as: { $usage }
run-is-over = The run is over.
no-such-option = This ruleset has no choice called `{ $option }`.
bad-option = The choice `{ $option }` cannot be read: { $reason }.
## The log.

# Stands for $actor or $target in a message when the player cannot see who it is.
unseen-party = Something
template-unclosed = a `{ $mark }` is missing

## Warnings about content

whole-percent = { $written } here means { $percent }%: for { $written }%, write { $meant }
unknown-message-key = there is no built-in message `{ $key }`: write the words themselves
floors-reversed = the last of these `floors` comes before the first: swap them
