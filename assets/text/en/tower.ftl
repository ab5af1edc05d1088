# Mistakes in `new_game`.

default-clan-is-none = `{ $default_clan }` has no `clan` part: give it one, or name another `default_clan`
too-many-clans = there are { $count } clans: the limit is { $limit }
default-item-not-offered = `{ $default_item }` is the `default_item`, but cannot be chosen: add it to `starting_items`
bad-default-name = no character can have the `default_name`: make it one line, no longer than `name_limit`

# Choices that cannot be had.

cannot-carry-item = This clan cannot carry a starting item.
