## Faults in content. What stands in backticks is a field or an id, and is not translated.

crowd-too-large = floor { $floor } would get { $heads } curses, and the limit is { $largest_crowd }: lower `per_floor`
group-size = a group has 1 to { $largest_group } members, and this has { $size }
