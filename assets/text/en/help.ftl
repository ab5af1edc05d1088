## The card that shows a hint, beside the fight

hint-card-hint = Hint
hint-card-got = Got it
hint-card-read-more = Read more

## The manual's panel

manual = Manual
manual-no-section-all = No section has all of those words.
manual-close = Close
manual-page-down = Page Down
manual-page-up = Page Up
manual-type-search = Type to search
manual-open-controls = Open Controls
manual-these-default-keys = These are the default keys. Controls shows and changes your own.

## Sets marked-up text, with its keys, its links and the matches of a search

prose-key-see-controls = the key for “{ $action }” (see Controls)
