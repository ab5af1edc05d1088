## The main menu, the saved runs and the list of controls

version = Version { $number }
last-run = { $name } { $clan }  ·  { $ruleset }  ·  floor { $floor }  ·  turn { $turn }{ $ranked ->
        [yes] { "" }
       *[no] { "  " }·  unranked
    }
saved-run = { $ruleset }  ·  floor { $floor }  ·  turn { $turn }  ·  played { $date }
slot-key = key
slot-second-key = second key
slot-gamepad = gamepad
points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## The end of a run. $named says whether the table has several rulesets.

seed-and-rank = { $ranked ->
        [yes] { $seed }
       *[no] { $seed }  (unranked)
    }
damage-from = { $damage } from { $source }
place-unranked = In the score table, unranked
place-first-run = { $named ->
        [yes] Your first ranked { $ruleset } run
       *[no] Your first ranked run
    }
place-best = { $named ->
        [yes] A new best: 1st of { $all } { $ruleset } runs
       *[no] A new best: 1st of { $all } runs
    }
place = { $named ->
        [yes] Place { $place } of { $all } ranked { $ruleset } runs
       *[no] Place { $place } of { $all } ranked runs
    }
report-heading = Seed { $seed }  ·  { $ruleset }  ·  { $date }{ $ranked ->
        [yes] { "" }
       *[no] { "  " }·  unranked
    }

## Why a record cannot be read. Each follows a colon, or is given a capital letter.

no-data-folder = there is no data folder
run-not-saved = this run was not saved

## The archive's tally

tally-runs = { $count ->
        [one] It has appeared in { $count } run.
       *[other] It has appeared in { $count } runs.
    }
tally-met = You have met { $count }.
tally-slain = You have seen { $count } slain.
tally-killed-you = { $count ->
        [1] It has killed you once.
        [2] It has killed you twice.
       *[other] It has killed you { $count } times.
    }
tally-gained = { $count ->
        [1] You have picked it up or bought it once.
        [2] You have picked it up or bought it twice.
       *[other] You have picked it up or bought it { $count } times.
    }
tally-used = { $count ->
        [1] You have used it once.
        [2] You have used it twice.
       *[other] You have used it { $count } times.
    }
tally-taken = You have taken { $damage } damage from it.
tally-dealt-to = { $enemy ->
        [yes] Your side has dealt { $damage } damage to it.
       *[no] Your side has dealt { $damage } damage to it or with it.
    }
tally-dealt-with = Your side has dealt { $damage } damage with it.

## Settings.

settings-play = Play
one-click = One click acts
one-click-effect = { $on ->
        [yes] Click to go or strike; right-click to inspect.
       *[no] Click to inspect, and again to go or strike.
    }
always-dismiss = Always dismiss upkeep
always-dismiss-effect = Before a walk or rest that it would drain.

## The list of controls.

left-click-acts = Go, strike or aim; again to cast
left-click-inspects = Inspect or aim; again to go or cast
right-click-inspects = Inspect; stop inspecting or aiming
right-click-stops = Stop inspecting or aiming

## Choosing a bot and a clan to watch

bots-expert = Expert
bots-uses-every-mechanic = It uses every mechanic, and sees only what you would.
bots-naive = Naive
bots-only-explores-strikes = It only explores and strikes.
bots-watch-bot = Watch a Bot
bots-choose-its-clan = Choose its clan. Nothing is saved or ranked.
bots-close = Close

## The real bindings, each of which can be changed

controls-menu-mouse-running = Mouse and running
controls-menu-zoom = Zoom
controls-menu-wheel = Wheel
controls-menu-pan-map = Pan the map
controls-menu-middle-drag-right = Middle drag  ·  Right stick
controls-menu-run = Run
controls-menu-shift-rt-direction = Shift or RT, with a direction
controls-menu-menus = In menus
controls-menu-move-gold-ring = Move the gold ring
controls-menu-tab-shift-tab = Tab, Shift+Tab  ·  D-pad
controls-menu-press-what = Press what it is on
controls-menu-enter-space = Enter, Space  ·  A
controls-menu-scroll = Scroll
controls-menu-pgup-pgdn-right = PgUp, PgDn  ·  Right stick
controls-menu-go-back = Go back
controls-menu-esc-b-start = Esc  ·  B, Start
controls-menu-controls = Controls
controls-menu-each-action-two = Each action has two keys and a gamepad button. Choose one to change it.
controls-menu-reset-all = Reset All
controls-menu-close = Close
controls-menu-left-click = Left click
controls-menu-right-click = Right click
controls-menu-esc-always-goes = Esc always goes back.
controls-menu-d-pad-left = The d-pad and the left stick always move.
controls-menu-also-bound-change = Also bound to “{ $label }”. Change one of them.

## Character creation

creation-back = Back
creation-continue = Continue
creation-begin-adventure = Begin Adventure

## The step that spends Birth Points on stats and traits

birth-stats = Stats
birth-positive-traits = Positive Traits
birth-negative-traits = Negative Traits
birth-birth-points-left = { $left ->
        [one] { $left } Birth Point left
       *[other] { $left } Birth Points left
    }
birth-need-not-spend = You need not spend them all.
birth-no-points-spent = No points are spent on this.
birth-gives-points = { $cost ->
        [one] Gives { $cost } point
       *[other] Gives { $cost } points
    }
birth-points = { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }
birth-taken-click-give = Taken. Click to give it back.
birth-taken-give-back = { $lacking ->
        [one] Taken. To give it back, first free { $lacking } point.
       *[other] Taken. To give it back, first free { $lacking } points.
    }
birth-click-take = Click to take it.
birth-needs-more-birth = { $lacking ->
        [one] Needs { $lacking } more Birth Point.
       *[other] Needs { $lacking } more Birth Points.
    }

## The step that chooses a clan

clan-cursed-technique = Cursed Technique{ "  " }

## The choices made so far

draft-new-game = New Game
draft-name = Name
draft-clan = Clan
draft-birth-points = Birth Points
draft-starting-item = Starting Item

## The step that chooses the starting item

item-enter-tower-equipped = You enter the tower with it equipped.
item-take-one-thing = Take one thing with you

## The step that asks for a given name

name-what-called = What are you called?
name-type-given-name = Type a given name. Your clan supplies the surname.
name-leave-empty = Leave it empty to be { $default_name }.
name-characters = { $typed } of { $name_limit } characters

## The first page of a new game

quick-choose-tower-clan = Choose your tower and clan
quick-choose-name = Choose your game and name
quick-kit = You set out with
quick-customize = Customize
quick-choose-name-change = Choose a name, and change this build step by step.
quick-from-scratch = From Scratch
quick-make-character-step = Make a character step by step, with no points spent.
quick-use-suggestion = Use Suggestion
quick-technique = Technique
quick-build = Your build
quick-suggested-build = Suggested build
quick-reinforcement = Reinforcement
quick-attack-defence-reinforcement = Attack / defence reinforcement

## The seed box, and the seeds that other screens put in it

seed-any-number-text = Any number or text. The same seed builds the same tower. Leave it empty for a fresh one.
seed = Seed
seed-fresh-one = A fresh one
seed-daily-run = Daily run of { $today }
seed-2 = Seed { $seed }

## The character as the choices so far would make it

sheet-energy-spent-each = Energy spent on each strike to hit harder and harm spirits, or on each hit taken to block it. You can change it at any time.
sheet-stats = Stats
sheet-reinforcement = Reinforcement
sheet-attack = Attack
sheet-defence = Defence
sheet-begins = Begins with
sheet-off = It is off.
sheet-highest-setting = This is the highest setting.

## The rows of the Settings screen

dials-highest-setting = This is the highest setting.
dials-off = Off
dials-lowest-setting = This is the lowest setting.
dials-on = On

## The summary of a run that ended in death

game-over = Game Over
game-over-last-turns = Last turns
game-over-messages = Messages
game-over-try-again = Try Again
game-over-new-character = New Character
game-over-main-menu = Main Menu
game-over-quit = Quit
game-over-same-character-new = The same character in a new tower.
game-over-clan = { $kind_name } clan
game-over-slain = Slain by{ " " }
game-over-floor = Floor
game-over-of = { $floor } of { $floors }
game-over-turns-survived = Turns survived
game-over-cursed-energy-left = Cursed Energy left
game-over-score = Score
game-over-none = None
game-over-traits = Traits
game-over-seed = Seed

## How a run was lost

last-turns-still-hand = Still in hand:{ "  " }
last-turns-turn = Turn
last-turns-you = You
last-turns-damage-taken = Damage taken
last-turns-health = Health
last-turns-energy = Energy
last-turns-none = None

## The title and its menu

main-menu-scores = Scores
main-menu-archive = Archive
main-menu-settings = Settings
main-menu-controls = Controls
main-menu-manual = Manual
main-menu-watch-bot = Watch Bot
main-menu-new-game = New Game
main-menu-saved-runs = Saved Runs  ·  { $saves }
main-menu-continue = Continue
main-menu-tower-malevolent-divinity = Tower of Malevolent Divinity
main-menu-daily-run = Daily Run  ·  { $today }
main-menu-same-tower-everyone = The same tower for everyone, until midnight UTC.
main-menu-mods =
    { $on ->
        [0] Mods
       *[other] Mods ({ $on })
    }
main-menu-quit = Quit
main-menu-unofficial-non-commercial = An unofficial, non-commercial Jujutsu Kaisen fan work.

## The pause menu

pause-manual = Manual
pause-archive = Archive
pause-new-game = New Game
pause-main-menu = Main Menu
pause-quit = Quit
pause-give-up = Give Up
pause-paused = Paused
pause-resume = Resume
pause-sound = Sound
pause-settings = Settings
pause-controls = Controls
pause-run-saved-as = The run is saved as you play.
pause-quitting-loses-what = Quitting loses what is not saved.
pause-seed = Seed { $seed }

## The questions that the controls screen asks while a binding is changed

rebinding-press-key = Press a key
rebinding-delete-leaves-empty = Delete leaves it empty. Esc cancels.
rebinding-press-button = Press a button
rebinding-hold-lb-rb = Hold LB, RB or LT to combine. Start cancels.
rebinding-leave-empty = Leave Empty
rebinding-already-use = Already in use
rebinding-bound = { $input } is bound to “{ $rival }”.
rebinding-swap = Swap
rebinding-if-takes-gets = If “{ $action }” takes it, “{ $rival }” gets { $old } instead.
rebinding-take = Take It
rebinding-if-takes-loses = If “{ $action }” takes it, “{ $rival }” loses it.
rebinding-erase-own-keys = Erase your own keys?
rebinding-changed-bindings-would = { $count ->
        [one] You have changed { $count } binding, and would have to change them again.
       *[other] You have changed { $count } bindings, and would have to change them again.
    }
rebinding-erase = Erase
rebinding-cancel = Cancel

## The archive's panel

archive-creatures = Creatures
archive-every-creature-see = Every creature that you see in the tower is entered here.
archive-abilities = Abilities
archive-every-ability-learn = Every ability that you learn or face is entered here.
archive-items = Items
archive-every-item-carry = Every item that you carry or come across is entered here.
archive-hauntings = Hauntings
archive-named-curses-haunted = The named curses of the haunted tower are entered here, with their territories and keepsakes.
archive-named-curses = Named curses
archive-lands = Lands
archive-endings = Endings
archive-territories = Territories
archive-perks = Perks
archive-relics = Relics
archive-keepsakes = Keepsakes
archive = Archive
archive-archive-cannot-read = The archive cannot be read
archive-close = Close
archive-nothing-met-yet = Nothing met yet

## One entry of the archive

archive-page-nothing-been-written = Nothing has been written of it.
archive-page-tally = Your tally
archive-page-fight = In a fight
archive-page-as-its-weakest = These are its figures at its weakest. Depth and Power may add to them.
archive-page-still-unmet = Still unmet: { $count }

## What Game Over and Victory share

epilogue-not-stored-score = Not stored in the score table
epilogue-no-scores = No scores: { $reason }
epilogue-report = Report
epilogue-copied = Copied
epilogue-copy-summary = Copy Summary
epilogue-watch = Watch
epilogue-scores = Scores

## The panel with one run's report, and what can be done with that run

report-copied = Copied: { $summary }
report-not-copied = Not copied. { $reason }
    { $summary }
report-report-recording-run = The report and the recording of run { $number } are in { $folder }
report-files-cannot-written = The files cannot be written: { $reason }.
report = Report
report-report-cannot-read = The report cannot be read
report-copy-summary = Copy Summary
report-watch = Watch
report-save-files = Save to Files
report-play-seed = Play This Seed
report-close = Close

## Sets a report in the game's own type, with its map on a grid

report-text-floor = Floor
report-text-grade = Grade
report-text-points = Points
report-text-turns = Turns

## The score table's panel

scores-place = Place
scores-name = Name
scores-clan = Clan
scores-ruleset = Ruleset
scores-seed = Seed
scores-floor = Floor
scores-grade = Grade
scores-points = Points
scores-turns = Turns
scores-how-ended = How it ended
scores-date = Date
scores = Scores
scores-close = Close
scores-scores-cannot-read = The scores cannot be read
scores-every-run-ends = Every run that ends is kept here, with its report and its recording.
scores-no-run-ended = No run has ended yet
scores-choose-run-its = Choose a run for its report and recording, or a heading to sort by it.
scores-runs-won = { $count ->
        [one] { $count } run, { $won } won.{ "  " }
       *[other] { $count } runs, { $won } won.{ "  " }
    }
scores-sort = Sort by { $title }
scores-unranked = Unranked
scores-daily-run = { "  " }Daily run
scores-slain = Slain by{ " " }

## The row in which a ruleset is chosen

rulesets-haunted = Haunted
rulesets-suggested-named-curses = Suggested. Named curses.
rulesets-tower-swallowed-pieces = The tower has swallowed pieces of the city, and each is a curse's territory. Fights are fewer and longer than in Classic, and Close Combat costs more.
rulesets-classic = Classic
rulesets-tower-its-keepers = The tower and its keepers.
rulesets-fifteen-floors-ronin = Fifteen floors of ronin, curses and rival clans. It has its own places in the score table.
rulesets-rogue = Rogue
rulesets-rogue-line = The dungeon of 1980.
rulesets-rogue-more = No clans and no energy: a mace, a bow and whatever you find, down 26 levels to the Amulet of Yendor and back.
rulesets-content-loaded-does = A mod that is on does not fit it.

## What the player is told of saving

saving-saved-runs = Saved Runs
saving-close = Close
saving-daily-run = { "   " }Daily run
saving-unranked = { "   " }Unranked
saving-seed = Seed { $seed }
saving-resume = Resume
saving-abandon = Abandon
saving-saved-games = Your saves and mods
saving-not-saved = Not saved
saving-game-not-being = The game is not being saved: { $reason }.

## The Settings screen

settings-standard = Standard
settings-as-drawn = As drawn
settings-protanopia = Protanopia
settings-weak-red = Weak in red
settings-deuteranopia = Deuteranopia
settings-weak-green = Weak in green
settings-tritanopia = Tritanopia
settings-weak-blue = Weak in blue
settings = Settings
settings-learning = Learning
settings-hints = Hints
settings-each-appears-once = Each appears once, when you need it.
settings-show-all-hints = Show all hints again
settings-restore-defaults = Restore Defaults
settings-done = Done
settings-sound = Sound
settings-display = Display
settings-as-large-as = As large as this window has room for.
settings-interface-scale = Interface scale
settings-size-text-panels = The size of text and panels.
settings-full-screen = Full screen
settings-fill-monitor = Fill the monitor.
settings-ascii-map = ASCII map
settings-glyphs-coloured-light = Glyphs and coloured light, not tiles.
settings-motion = Motion
settings-animation-speed = Animation speed
settings-no-shaking-gliding = No shaking, gliding, lunging, sparks or pulsing.
settings-reduced-motion = Reduced motion
settings-figures-floors-do = Figures and floors do not flash or flare.
settings-reduced-flashes = Reduced flashes
settings-colour-vision = Colour vision
settings-enemy = Enemy
settings-ally = Ally
settings-wounded = Wounded
settings-gojo = Gojo
settings-zenin = Zenin
settings-choose-one-which = Choose the one in which these differ most:

## The pause menu's panel of volumes

sound = Sound
sound-done = Done
sound-music = Music
sound-effects = Effects

## The screen beyond the Gate of Heaven

victory-play-again = Play Again
victory = Victory
victory-gate-heaven-stands = The Gate of Heaven stands open, and the tower falls silent behind you.
victory-floors-conquered = Floors conquered
victory-turns-taken = Turns taken
victory-health-left = Health left
victory-pack-sold = Your pack is sold
victory-techniques-arms = Techniques and arms
victory-unranked = Unranked
victory-seed = Seed { $seed }

## Mods

mods-in-run = With mods: { $names }
mods-title = Mods
mods-none = No mods are installed.
mods-order = Where two mods change the same thing, the later one wins. Runs with mods are not ranked.
mods-how-to-add = To add one, drop its zip file or its folder on this window, or put it here:
mods-look-again = Look Again
mods-close = Close
mods-switch-on = Switch On
mods-switch-off = Switch Off
mods-earlier = Load it earlier.
mods-later = Load it later, so that its changes win.
mods-on = On
mods-author = by { $author }
mods-ruleset = for { $ruleset } only
mods-needs = needs { $names }
mods-from-flag = from the command line
mods-error = Error
mods-warning = Warning
mods-more-problems = There are { $count } more. `cursedrl-lab check` lists them all.
mods-installed = { $name } is in the mods folder. Switch it on under Mods, on the main menu.

## The School

school = The School
school-with-level = The School · Level { $level }
school-go = To the School
school-progress = { $have } / { $need }
school-level-toward = Level { $level }  ·  { $have } / { $need }
school-level-highest = Level { $level }, the highest
school-experience-in-all = { $experience } experience in all. Every ranked run adds to it as it ends.
school-marked = Marked
school-marked-help = Everything has been opened on this profile by the switch in the Main Hall.
school-new = New
school-waiting = To choose
school-opens = To open it: { $needs }.
school-next-goals = Next goals
school-earned = Brought back
school-opened = Now open
school-opened-more = and { $count } more
school-unranked = This run was unranked, so it earned nothing.
school-unstored = This run is not stored yet. It will count once it is.
school-experience-gained = +{ $amount } experience
school-experience-from = { $amount } from { $source }
school-no-experience = Each floor after the first gives some.
school-level-reached = Level { $level }!
school-difficulty = Difficulty
school-difficulty-help = Each step adds a rule to those before it, and pays more experience.
school-takes = Sets out with
school-takes-nothing = Sets out with no bonuses
school-takes-more = +{ $count }
school-export = Export Profile
school-export-help = Writes the whole profile to { $file } in the data folder.
school-exported = The profile is now in { $file }, in this folder:
school-import = Import Profile
school-import-help = Reads { $file } from the data folder, in place of this profile.
school-import-missing = To import a profile, put it in this folder as { $file }:
school-import-question = The file's profile has { $theirs } runs, and takes the place of yours, which has { $own }. Yours is first kept as a file in the data folder.
school-keep-mine = Keep Mine
school-imported =
    The profile is imported.{ $is_kept ->
        [yes] {" "}The one that was here is kept as { $file }.
       *[no] {""}
    }
school-not-imported = The profile could not be imported: { $error }
archive-school = The School
seed-sortie = This week's sortie
game-over-descent = { $floor }, in the Descent
