### What `cursedrl-lab` tells a person.

## Any command

error = error: { $cause }
cannot-write = cannot write { $path }: { $error }

## check

check-needs-ruleset = This pack uses something that only `{ $name }` has. Write `ruleset: "{ $name }"` in its manifest.
check-other-ruleset = This is a pack for `--ruleset { $name }`, and is checked as one.
check-tally =
    { $files ->
        [one] { $files } content file
       *[other] { $files } content files
    }, { $errors ->
        [one] { $errors } error
       *[other] { $errors } errors
    }, { $warnings ->
        [one] { $warnings } warning
       *[other] { $warnings } warnings
    }
# $kind is a folder of pictures, such as `sprites`.
check-unused-picture = `{ $id }` shows the picture `{ $art }`, not { $kind }/{ $id }.png: add `art: "{ $id }"` to its `look`
check-missing-picture = there is no picture `{ $art }`, so the glyph is shown: add { $kind }/{ $art }.png, or name another with `art`
check-section = the section `{ $section }`
check-clan = the clan `{ $clan }` cannot start: { $refusal }
check-floor-unmade = floor { $floor } of seed { $seed } cannot be made: { $refusal }
check-floor-closed = floor { $floor } of seed { $seed } has no way down: give `layout` more space, or fewer rooms

## docs and export-content

docs-out-of-date = { $path } is out of date
docs-not-a-page = { $path } is not a reference page: choose another folder
docs-written = { $count } pages in { $folder }, { $changed } changed
cannot-use = cannot use { $path }: { $error }
export-changed =
    nothing was written, because these files differ from the built-in ones:
      { $files }
    Choose another folder, or add --force to overwrite them.
export-written = Wrote { $count } files to { $folder }. Play them with --content, and test them with check.
export-not-a-file = something that is no file has its name

## play

play-garbled = The line cannot be read: { $why }.
play-too-long = A command can be at most { $bytes } bytes long.
play-usage = Write it as: { $usage }
play-usage-without-folder = Without --data-dir, write it as: { $usage }
play-unrecordable = cannot write the recording: { $error }
play-pack-missing = this run was played with the pack `{ $name }`, which is not in the mods folder or where it last was. Name it with --content, or name an empty folder to go on without it
play-will-unrank = The content is not the built-in one, so the first command makes this run unranked.
play-resume-needs-folder = --resume needs --data-dir

## replay, saves and scores

replay-other-rules = it was made under other rules or content, or has a gap
replay-unverified = The recording was played, but not verified: { $why }.
saves-none = there is no saved run to resume
saves-no-match = no saved run has an id that begins `{ $id }`: see `saves`
saves-many-matches = several saved runs have an id that begins `{ $id }`: see `saves`
saves-abandoned = It is run { $number } in the score table.
not-a-folder = { $path } is not a folder
scores-no-such-run = there is no run { $number }

## test

test-refused = refused: { $refusal }
test-failure = FAIL { $name }
test-none = there are no scenarios there
test-tally = { $passed } passed, { $failed } failed
test-bad-repeat = `*` takes a number from 1 to { $most }
test-step = { $command }: { $fault }
test-bad-expectation = `{ $text }` is no expectation: write PATH=VALUE or PATH~TEXT
test-no-path = the state has nothing at `{ $path }`
test-unmet = expected { $expectation }, and it is { $value }

## simulate and victory

cannot-read = cannot read { $path }: { $error }
cannot-make = cannot make { $path }: { $error }
simulate-record-one = --record takes one run; use --record-dir for more
simulate-progress = { $done }/{ $all } runs, { $time } left
simulate-clan-left-out = `{ $clan }` is left out: only one side has that clan.
simulate-no-clan = there is no clan to play
victory-won = Won seed { $seed } in { $turns } turns and { $commands } commands, on try { $attempt }.
victory-none = The bot won none of the { $count } seeds from { $first }.

check-only-in = in `{ $name }`, { $message }
new-pack-in-the-way = { $folder } is not an empty folder: name a new one
new-pack-nameless = the pack needs a name: give one with --name
new-pack-written =
    Made a pack in { $folder }. Edit content.ron there, and then:
      cursedrl-lab check { $folder }
      cursedrl-lab test --content { $folder } { $folder }/scenarios
      cursedrl --content { $folder }
profile-no-school = `{ $ruleset }` has no School
profile-kept = The profile that was here is kept as { $file }.
profile-progress = { $have } of { $need }
profile-card = { $name }: { $what }
profile-level =
    Level { $level }, with { $experience } experience from { $runs } { $runs ->
        [one] run
       *[other] runs
    }.{ $marked ->
        [yes] {" "}It is marked: everything has been opened by the switch.
       *[no] {""}
    }
profile-places = Open places, for --place: { $places }
profile-goals = The nearest goals:
profile-place-shut = the place `{ $place }` is not open yet. { $needs }
career-run =
    Run { $number }: { $clan } at difficulty { $difficulty }, { $fate } on floor { $floor }. Level { $level }.{ $opens ->
        [yes] {" "}Opens { $opened }.
       *[no] {""}
    }
