# Editing while the game runs.

content-reloaded = Content reloaded
content-mended = The content is mended
text-reloaded = Text reloaded
# $reason says why the run cannot take the edited content.
run-keeps-content = { $reason }: it keeps the content that it had, until you undo that change or begin a new run
