# Problems in pictures, sounds and the RON files that say how they are used. Write each as
# "cause: suggestion".

## Files

# $reason is the system's own wording.
file-unreadable = the file cannot be read: { $reason }
file-too-large = the file is larger than the { $megabytes } MB limit
foreign-format = this is not used: export it as .{ $extension }

## Pictures

not-png = this is not a PNG file, whatever its name says: export it as one
picture-too-large = the picture is { $width }×{ $height }: the limit is { $limit }×{ $limit }
picture-cut-short = the picture is cut short: save it again
picture-damaged = the picture is damaged: save it again
picture-not-square = the picture is { $width }×{ $height }, and will be drawn square
floor-tile-missing = there is no { $folder }/floor.png: a plain one serves

## Sounds

sound-cut-short = the sound is cut short: save it again
sound-damaged = the sound is damaged: save it again
not-ogg = this is not an Ogg file, whatever its name says: export it as one
not-vorbis = this Ogg file does not hold Vorbis: export it as Ogg Vorbis
sample-rate = the sample rate is { $rate } Hz: it must be from { $least } to { $most }
sound-too-long = the sound lasts { $seconds } seconds: the limit is { $limit }

## Values in RON files

build-refused = the build for `{ $clan }` will not be suggested: { $reason }
out-of-range = { $number } is not a number from { $least } to { $most }
list-too-long = this list has { $count } entries: at most { $limit }
text-too-long = this text is over { $limit } characters long
span-backwards = the lower number comes first: write ({ $low }, { $high })
