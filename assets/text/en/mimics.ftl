## Tooltips and refusals

poses = It poses as an item, with { $tell } beside it. Come beside it and you are { $hold }. It drops the item when it dies
# What a walk would have to step on.
suspicious-ground = ground around a suspicious item
