write-it-as = Write it as: { $usage }
run-is-over = The run is over.
no-such-option = This ruleset has no choice called `{ $option }`.
bad-option = The choice `{ $option }` cannot be read: { $reason }.
