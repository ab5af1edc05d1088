# It follows "This run cannot be watched:".
no-recording = it has no recording

## A recorded command in words

caption-recording-begins = The recording begins
caption-went = Went { $direction }
caption-waited = Waited

## Opening and leaving the viewer

opening-run-cannot-watched = This run cannot be watched: { $reason }.
opening-run-begins = The run begins

## Putting the frames of a recording, or the commands of a bot, on the screen

playback-playback-stopped = Playback has stopped: { $error }.
playback-bot-stopped-getting = The bot has stopped: it is getting nowhere.
playback-bot-stopped = The bot has stopped: { $refusal }
playback-no-enemy-left = No enemy is left
playback-bot-keeps-content = The bot keeps the content that it had. { $refusal }

## Where the viewer is in its recording

viewer-its-end-damaged = Its end is damaged
viewer-left-unfinished = Left unfinished
viewer-floor-turn = { $ending } on floor { $floor }, turn { $turn }
