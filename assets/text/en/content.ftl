# Problems in content files. Write each as "cause: suggestion"; the first colon and space outside
# backticks divides the two.

## Names that are not known

# What one entry is called. $english is the plugin's own word, such as "creature". A translation
# chooses its word by $id, which is that same word and never changes.
noun = { $english }
unknown = unknown { $noun } `{ $name }`
unknown-wrong-case = unknown { $noun } `{ $name }`: letter case matters here, so write `{ $choice }`
unknown-misspelt = unknown { $noun } `{ $name }`: did you mean `{ $choice }`?
unknown-one-of = unknown { $noun } `{ $name }`: expected one of { $choices }
unknown-closest = unknown { $noun } `{ $name }`: the closest are { $choices }
entry-needs-mechanic = the { $noun } `{ $name }` needs a mechanic that is left out

field-needs-mechanic = this ruleset has no { $mechanic }
## Files

unknown-encoding = the text is in an unknown encoding, such as Latin-1, or UTF-16 without a byte order mark: save it as UTF-8
file-too-large = the file is larger than the { $megabytes } MB limit: split it into several
needs-mechanic = this needs a mechanic that is left out
file-empty = the file is empty

## Brackets and commas

comment-unclosed = this comment never ends: add `*/`
file-unbracketed = a file must begin with `(`: put everything between `(` and `)`
after-last-bracket = this comes after the file's last bracket: look above for one closed too early
typographic-quotes = typographic quotes do not work here: use straight ones, " or '
text-unclosed = this text does not end where it should: close its quotes, and write \" for a quote inside it
nested-too-deeply = brackets are nested too deeply: the limit is { $limit } levels
bracket-unclosed = this `{ $open }` is never closed: add a `{ $close }`
# $advice is one of the three `close-` messages.
bracket-mismatched = this bracket does not match the `{ $open }` of line { $line }: { $advice }
stands-alone = this stands alone: write `name: value`
equals-sign = `=` does not work here: write `name: value`
defined-on-line = `{ $name }` is already defined on line { $line }: keep one of the two
name-misplaced = this name does not belong inside the `{ $open }` of line { $line }: { $advice }
close-fields = close that with `)` first; it holds fields, whose names have no quotes
close-list = close that with `]` first; it holds a list, which has no names
close-map = close that with `{"}"}` first, or take out a bracket that is one too many
file-ends-early = the file ends too early: finish this value, and close its brackets
stray-hash = `#` means nothing here: a comment begins with `//`, and a colour goes in double quotes
value-missing = a value is missing before this: add it, or take this out
stray-character = `{ $character }` means nothing here: take it out, or put it in quotes
semicolon = `;` does not work here: write a comma
comma-missing = a comma is missing here: add `,`
# $advice is one of the two `decimal-comma` messages.
decimal-comma-in-list = { $advice }, or put a space between two numbers
decimal-comma-or-thousands = `{ $written }` has a decimal comma or a thousands separator: write `{ $point }` or `{ $digits }`
decimal-comma = `{ $written }` has a decimal comma: write `{ $point }`

## Numbers and text

percent-sign = `{ $written }` is not a number: write a share as a decimal, such as 0.5 for 50%
typographic-minus = `{ $written }` is not a number: write the minus as a plain `-`
not-a-number = `{ $written }` is not a number: write one like 12 or 0.75, or put text in double quotes
bad-escape = this has a `\` that means nothing: write `\\` for a backslash
single-quoted-text = single quotes hold one character: put text in double quotes

## What a value turned out to be, for the $found of the messages after these

found-number = a number
found-text = text in quotes
found-character = a single character
found-bytes = a byte string
found-list = a list in `[ ]`
found-map = entries in `{"{"} {"}"}`
found-name = `{ $name }`
found-tuple = values in `( )`

## Values of the wrong kind

expected-number-unquoted = expected a number, but this is { $found }: write it in digits, with no quotes
expected-number = expected a number, but this is { $found }: write one like 12 or 0.75
expected-flag = expected yes or no, but this is { $found }: write `true` or `false`
expected-character = expected a single character, but this is { $found }: write one like 'x'
expected-quoted-word = expected text, but this is { $found }: write "{ $word }"
expected-text = expected text, but this is { $found }: write it in double quotes
takes-no-values = this takes no values: leave its brackets empty, as `()`
expected-list = expected a list, but this is { $found }: put it between `[` and `]`
expected-map = expected entries, but this is { $found }: write them as `{"{"}"name": value{"}"}`
expected-amount = expected an amount, but this is { $found }: write a whole number, or such as `(of: MaxHealth, share: 0.1)`
expected-fields = expected fields, but this is { $found }: write `({ $field }: …)`
expected-tuple = expected { $count } values, but this is { $found }: write them between `(` and `)`, with no names
# In these three, $found is a number.
tuple-decimal-comma = expected { $count } values, but there are { $found }: if one has a decimal comma, write it with a point
tuple-too-long = expected { $count } values, but there are { $found }: take out what is too much
tuple-too-short = expected { $count } values, but there are { $found }: add what is missing
expected-choice = expected a choice, but this is { $found }: write one of { $choices }, with no quotes
expected-parts = expected parts, but this is { $found }: write them as `(name: value, …)`
expected-member = expected the name of some { $noun }, but this is { $found }: write `Name` or `Name(…)`, with no quotes
member-needs-one = `{ $name }` must hold exactly one { $noun }: write `{ $name }(…)`
out-of-range = { $number } is not a whole number from { $least } to { $most }: the nearest is { $nearest }
expected-sections = expected sections, but this is { $found }: write them as `(creatures: {"{"}…{"}"}, items: {"{"}…{"}"})`
expected-entries = expected entries, but this is { $found }: write them as `{"{"}"id": …{"}"}`
expected-quoted-id = expected an id in quotes, but this is { $found }: write "{ $id }"
expected-id = expected an id, but this is { $found }: write it in double quotes

## Fields, entries and sections

value-wrong = a value is wrong
field-given-twice = `{ $field }` is given twice: keep one of the two
field-missing = the field `{ $field }` is missing: add `{ $field }: …`
field-missing-or-id-misspelt = the field `{ $field }` is missing: add `{ $field }: …`, or if this should change `{ $meant }`, correct its id
fields-missing = the fields `{ $fields }` are missing: add them
fields-missing-or-id-misspelt = the fields `{ $fields }` are missing: add them, or if this should change `{ $meant }`, correct its id
fields-missing-or-change = this new entry lacks `{ $fields }`: if it should change the other `{ $id }`, write it as `"{ $id }": Change(…)`
section-missing = the section `{ $name }` is missing: put it back, and all that it names
file-replaced-twice = { $other } replaces `{ $file }` already: keep one of the two files
defined-in-file = `{ $name }` is already defined in { $file }, line { $line }: two files of a pack may both `Add` to a list, but only one may give a value
# A comment in each exported file. Keep the lines short.
replacement-comment =
    This file stands in for the built-in one, so what you delete here is gone from the game.
    Without the next line it would only change the fields that it names.
inherits-from-itself = `{ $id }` inherits from itself, by the loop { $chain }: take one `inherits` out
# $cause is such as "a summon summons itself", and $chain such as "`a` → `b` → `a`".
forbidden-loop = { $cause }, by the loop { $chain }: { $advice }

## Edits of lists

too-much-merging = `inherits` and the edits of lists go through too many values: the limit is { $limit }
edit-of-no-list = only a list can be edited: write the new value itself
no-edit = this is no edit of a list: write `Add([…])`, `AddFirst([…])` or `Remove([…])`
nothing-to-remove = the list has nothing like this to remove: check its spelling, or take it out

## Limits

bad-id = `{ $id }` cannot be an id: use 1 to { $limit } letters, digits, `_` and `-`
too-many-entries = `{ $section }` has too many entries: the limit is { $limit }
text-too-long = this text is too long: the limit is { $limit } characters
control-in-text = this text holds a control character: take it out
control-character = this character cannot be shown: choose another
list-too-long = this list is too long: the limit is { $limit } values

## Manifests

manifest-twice = this pack has a `manifest` already: keep one
pack-name-empty = the pack has no name: give it one, by which saves and other packs can know it
pack-twice = the pack `{ $name }` is there twice: leave one out
pack-for-other-ruleset = the pack `{ $name }` is for the ruleset `{ $ruleset }`: play it with that one
pack-needs-other = the pack `{ $name }` needs the pack `{ $other }`: install that, and load it earlier

## Warnings

kept-apart = there is another `{ $id }`, which is kept apart from this one as `{ $other }`: if you meant to change it, write `"{ $id }": Change(…)`
# $here is one of the messages below, and $there a list of them.
part-does-nothing = the part `{ $part }` does nothing on { $here }: it works on { $there }
holder-clan = a clan
holder-creature = a creature that is no clan
holder-gear = an item with a `slot` or with `keepsake: true`
holder-item = an item with no slot
holder-status = a status
holder-lasting = the `lasting` of an ability
holder-other = a trait or a vow
holder-ability = an ability
holder-terrain = terrain
