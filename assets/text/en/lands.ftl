## Tooltips and refusals

choose-land = Choose the land of floors { $first } to { $last }
choose-place = Choose floor { $floor }
decide-later = Decide later.
no-way-to-choose = There is no way to choose from here.
way-not-chosen = You have not chosen a way, so these stairs lead to { $place }, in { $land }. To choose, stay and open Route. Go down?
# $fear is such as "drowning".
born-of = Its curses were born of the fear of { $fear }.
kept-by = It is kept by { $name }.
usual-crowd = The usual enemies
other-crowd = { $share }% of the usual enemies
named-curse = A named curse
some-elites =
    { $count ->
        [one] an elite
       *[other] { $count } elites
    }
the-guardian = the guardian, { $name }
foe-separator = {", "}
# $foes lists the phrases above, and $reward is a sentence.
place-summary = Danger { $danger } of 5. { $foes }. { $reward }
arena-caution = { $name } waits in there, and the door stays shut until one of you falls. Go in?
arena-door = the arena's door
gain-coins = +{ $coins } coins
pay-coins = −{ $coins } coins
lift-curses = the curses of your relics are lifted
no-curse-to-lift = None of your relics is cursed.
land-out-of-reach = No stretch that you have yet to leave can be { $name }.

## Faults in content. What stands in backticks is a field or an id, and is not translated.

warden-without-arena = `{ $kind }` has no `boss` part, so it needs an `arena` to wait in
node-too-crowded = `crowd` may be 3 at most
unfit-landmark = `{ $id }` cannot be a landmark, since it cannot be walked on or is a stair
must-be-ground = `{ $id }` must be ground that can be walked on, and no landmark
must-be-solid = `{ $id }` must be terrain that cannot be walked on
arena-unknown = the arena's `legend` does not say what `{ $letter }` is
arena-malformed = the arena's `map` needs rows of equal length, up to { $longest } by { $longest }
arena-stairs = `{ $id }` is a stair: an arena's gate is its `>`
arena-incomplete = the arena's `map` needs one `+`, one `B` and one `>`
arena-open-edge = the arena needs walls all round and its `+` in the left edge, but see { $tile }
arena-cut-off = { $tile } of the arena cannot be reached from its door by straight steps
