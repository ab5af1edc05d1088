# How texts are put together.

list-separator = {", "}
phrase-separator = {". "}
sentence-separator = {" "}
sentence = { $phrase }.

## Faults in a text file. Each is a cause, a colon, and what to do.

# $reason is Fluent's own account of the fault.
syntax-error = this is not Fluent's syntax: { $reason }
variant-needs-line = the line must end after `->`: put each variant on a line of its own
given-twice = `{ $id }` is given twice in this file: keep one of them
message-too-long = this message is too long: the limit is { $limit } bytes
too-many-brackets = this message opens too many braces and parentheses: the limit is { $limit }
control-character = this text holds a control character: take it out
cut-escape = this escape has too few digits: write all of them, or the letter itself
doubled-braces = this message has braces directly inside braces: take the inner pair out
constant-selector = this message selects by a constant: select by a variable
number-too-long = this message holds too long a number: the limit is { $limit } characters
unknown-function = this message calls a function wrongly: the only one is written as `{ $example }`
term-argument = this message gives a term something that is no constant: give it a number, or text in quotes
