### Saves, scores, reports and recordings.

## Errors. Each is a clause, which other sentences take in.

damage-row = a row of `{ $table }` has changed
# $damage is one of the `damage-` messages.
damaged = the database is damaged ({ $damage })
newer = the data was written by a newer version of the game, and is left untouched
in-use = another copy of the game is using the data folder
forked = this run was continued or ended by another copy of the game
unplayable = the saved run needs content that is not loaded: { $content }
damage-value = a value in it has changed
damage-unreadable = SQLite cannot read it
disk-full = the disk is full
folder-unwritable = the data folder cannot be written to
folder-unwritable-because = the data folder cannot be written to: { $error }
saving-stopped = saving has stopped after a fault
missing-pack = the pack `{ $name }`, for { $reason }
missing-ruleset = the ruleset `{ $name }`
damage-tables = its tables have changed
damage-foreign = it is not this game's
damage-cut-off = it is cut off
damage-header = its header has changed
damage-pages = its pages do not add up
damage-version = its version has changed
damage-stamp = it has no stamp
damage-missing = it is empty or missing
damage-deleted = it has been deleted
damage-recording = part of a recording is missing
no-such-run = there is no run { $number }
run-recording-damaged = the recording of run { $number } is damaged
run-recording-start-lost = the start of the run's recording is lost
not-one-scenario = { $file } holds { $count } scenarios, and a run needs one
cannot-write = Cannot write { $path }: { $error }.

## Notices of damage. $damage is the message `damaged`, and $lost is `lost-nothing` or `lost`.

copy-other = In the data folder, the copy of the database held other data. It has been set aside as { $file }, and a new one was made.
copy-damaged = In the data folder, the copy of the database was damaged. It has been set aside as { $file }, and a new one was made.
copy-behind = In the data folder, the copy of the database is falling behind: { $error }.
read-round-damage = In the data folder, { $damage }. This is from what is left of it and its last good copy. { $lost }
database-deleted = The database in the data folder was deleted, and has been made again. { $lost }
database-damaged = In the data folder, { $damage }.
database-set-aside = It has been set aside as { $file }.
database-rebuilt =
    { $has_copy ->
        [yes] A new one was made from what was left of it and its last good copy.
       *[no] A new one was made from what was left of it.
    }
full-name = { $name } { $clan }
lost-turns = whatever { $name } did after turn { $turn }
lost-recording-part = part of the recording of { $name }
lost-recordings =
    { $count ->
        [one] the recording of run { $first }
       *[other] the recordings of { $count } runs, from run { $first } on
    }
lost-reports =
    { $count ->
        [one] the report of run { $first }
       *[other] the reports of { $count } runs, from run { $first } on
    }
lost-newer-runs = any run that began or ended after the copy was made
lost-unread-runs = every run and score that could not be read
lost-runs =
    { $count ->
        [one] one run
       *[other] { $count } runs
    }
lost-settings = perhaps some settings
lost-archive = perhaps part of the archive's tally
lost-nothing = Nothing was lost.
lost-separator = {"; "}
lost = Lost: { $list }.

## Recordings

recording-cut-off = the recording is cut off before its end
recording-foreign = this is not a CursedRL recording
recording-damaged = the recording is damaged: { $why }
recording-stray-checksum = a checksum has no frame
recording-after-end = it goes on after its end
recording-frame-missing = a frame is missing
recording-no-first-frame = it has no first frame
recording-bad-patch = a frame does not follow from the last
recording-off-map = something in it is off the map
cannot-read = cannot read { $path }: { $error }
recording-newer = the recording was made by a newer version of the game
recording-line-too-long = the recording has a line that expands past the limit of { $megabytes } MB
recording-too-long = the recording expands past the limit of { $megabytes } MB
replay-refused = `{ $command }` is refused in turn { $turn }: { $why }
replay-checksum-differs = the checksum of turn { $turn } differs

## Crashes

crashed = CursedRL has crashed. The save is kept, and a report is in { $path }
crash-version = CursedRL { $version } on { $system }
crash-seed = Seed: { $seed }
crash-start = Start: { $start }
crash-commands-missing = These commands follow on from a save, whose recording could not be read.

## Scores

ended-playing = Still climbing
ended-abandoned = Abandoned
ended-dead = Slain by { $cause }
ended-won =
    { $depth ->
        [0] Won
       *[other] Won, and descended { $depth }
    }
score-summary =
    CursedRL: { $name } { $clan }, floor { $floor }, { $points } points in { $turns } turns. { $ending }. { $ranked ->
        [yes] Seed { $seed } ({ $ruleset }).
       *[no] Seed { $seed } ({ $ruleset }, unranked).
    }
column-number = number
column-name = name
column-clan = clan
column-ruleset = ruleset
column-seed = seed
column-floor = floor
column-grade = grade
column-score = score
column-turns = turns
column-outcome = outcome
column-cause = cause
column-ranked = ranked
column-date = date
outcome-playing = playing
outcome-abandoned = abandoned
outcome-dead = dead
outcome-won = won
ranking =
    { $ranked ->
        [yes] ranked
       *[no] unranked
    }
column-run = run

## A run's report

report-build = Build
report-kills = Kills
report-messages = Last messages
report-map = Last map
report-lost-title = Report
# A section with nothing in it.
report-none = None
report-date = Played until { $date }.
report-lost = It was lost with a damaged database.
report-times = { $name } ×{ $count }
report-character = { $name }, { $grade }
report-vitals = Health { $health }/{ $max_health }, Cursed Energy { $energy }/{ $max_energy } (+{ $generation } a turn), Efficiency { $efficiency }%
report-offence = Attack { $attack }, Close Combat { $close_combat }, Technique Power +{ $power }
report-reinforcement = Reinforcement: attack { $attack }, defence { $defence }
report-birth-points = Birth Points: { $list }
report-traits = Traits: { $list }
report-abilities = Abilities: { $list }
report-items = Items: { $list }
report-equipped = { $name } (equipped)
report-unit = { $name }, { $health }/{ $max_health } health
not-a-profile = { $file } is not an exported profile: { $reason }
profile-other-format = its `format` is not `cursedrl-profile`
profile-newer = { $file } was exported by a newer version of the game
profile-would-overwrite = { $file } exists and is not a profile, so it was left alone
profile-unwritable = cannot write { $file }: { $error }
ruleset-at = { $ruleset } +{ $difficulty }
