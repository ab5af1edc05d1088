## Tooltips and refusals

name-with-note = { $name } ({ $note })
already-known = You know the { $item } already.
not-at-hand = You have no { $item }.
needs-insight = That needs { $insight }, and you have none.
note-too-long = A note can have at most { $limit } characters.
note-has-controls = A note cannot hold control characters.

## Faults in content. What stands in backticks is a field or an id, and is not translated.

id-shared = { $id } is both a disguise and an item: give one another id
too-few-disguises = the sort { $sort } has { $kinds } kinds and only { $looks } looks: add to `disguises`
stands-out = { $id } would give itself away among the sort { $sort }: give it their slot, and make it no keepsake
name-tried = { $name } (tried)
no-insight-here = Only a scroll can tell you that.
