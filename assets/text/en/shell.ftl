# The hotbar has room for about five letters.
hotbar-upkeep = { $upkeep }/t
forecast-finish = { $energy ->
        [0] { $key } kills it now, for no energy.
       *[other] { $key } kills it now, for { $energy } CE.
    }

## The question about upkeep.

always-dismiss-button = Always dismiss it, and do not ask again

## The plaque that names what the pointer is on.

hover-strike = Click to strike, right-click to inspect
hover-step = Click to step closer, right-click to inspect
hover-travel = Click to go, right-click to inspect
hover-use = Click to use, right-click to inspect
hover-wait = Click to wait, right-click to inspect
hover-inspect = Right-click to inspect

## The inspection's button. $key is the key that confirms.

go-by-click = Or click the tile.
go-by-click-or-key = Or click the tile, or press { $key }.

## The list of destinations.

pile-also-has = With { $names }

## The list of all that is wrong with the files, which folds up to one line

faults-problems-files = { $count ->
        [one] { $count } problem in the files
       *[other] { $count } problems in the files
    }
faults-warnings-files = { $count ->
        [one] { $count } warning in the files
       *[other] { $count } warnings in the files
    }
faults-last-good-version = The last good version stays in force.
faults-show = Show
faults-hide = Hide
faults-line = { $file }, line { $line }

## The known places that can be travelled to

destinations = Destinations
destinations-found-no-place = You have found no place to go to on this floor yet.
destinations-explore = Explore
destinations-close = Close
destinations-sealed = Sealed
destinations-use = Use
destinations-travel = Travel
destinations-underfoot = Underfoot
destinations-steps-away = { $steps ->
        [one] { $steps } step away, to the { $way }
       *[other] { $steps } steps away, to the { $way }
    }

## A forecast with every sum written out

forecast = Forecast
forecast-enemy-sight-aim = With an enemy in sight, or in your aim, this shows how an attack would go.
forecast-strike = A strike
forecast-once-adjacent-chance = { $attack } on { $name }, once it is adjacent. Chance, and what you cannot see, are left out.
forecast-chance-what-cannot = { $attack } on { $name }. Chance, and what you cannot see, are left out.
forecast-close = Close
forecast-turn = Your turn
forecast-left = It is left: { $status }.
forecast-energy-spend = Energy that you spend
forecast-cheapest-kill-attack = The cheapest kill is attack reinforcement { $reinforcement }, for { $energy } energy.
forecast-thrown-back = Thrown back at you
forecast-its-answer = Its answer
forecast-energy-spends = Energy that it spends
forecast-its-worst-once = Its worst, once adjacent
forecast-its-worst-turn = Its worst turn
forecast-also-leaves = It also leaves: { $status }.
forecast-kill = To kill
forecast-after-turn = After this turn
forecast-everyone-sight-counted = With everyone in sight counted, you have { $own } health and it has { $its }.
forecast-brings-more-who = It brings more, who are not counted.
forecast-someone-out-sight = Someone out of sight has a hand in this. It may do more than is counted.

## The whole message log

history-messages = Messages
history-close = Close

## The items that fit one command, each with a letter

picker-cancel = Cancel
picker-equipped = Equipped

## The rules' prompt

chart-danger = Danger
prompt-energy = Energy
prompt-look-around = Look Around ({ $key })

## The character sheet

sheet-character = Character
sheet-close = Close
sheet-damage-one-strike = The damage of one strike, before the target's defences.
sheet-next-strike = Next strike
sheet-regains = As things are, you regain { $energy } a turn.
hotbar-no-key = This slot has no key. Give it one in Controls, or move this to the right.
sheet-equipment = Equipment
sheet-relics = Perks and relics
sheet-traits = Traits
sheet-force = In force

## The offer to dismiss upkeep before a walk or a rest

upkeep-stay = Stay
upkeep-no-rest-can = No rest can restore your energy while that lasts.
upkeep-dismiss-rest = Dismiss and Rest
upkeep-would-drain-way = That would drain you on the way.
upkeep-dismiss-go = Dismiss and Go
upkeep-go-anyway = Go Anyway
upkeep-dismiss-upkeep-first = Dismiss your upkeep first?

## The play screen

play-drag-resize-messages = Drag to resize the messages.

## The buttons beside the hotbar, with which a mouse alone gets about

actions-stop = Stop
actions-any-key-click = Any key or click stops.
actions-no-enemy-within = No enemy is within reach.
actions-fetch-items-walk = Fetch items and walk to unseen places, until something turns up.
actions-travel-place-item = Travel to a place or an item that you have seen.
actions-wait-until-energy = Wait until your energy is full, and heal if you know how.
actions-wait-until-healed = Wait until your health is full. It uses food, and stops when a monster comes.
actions-strike-least-reinforcement = Strike with the least reinforcement that kills.
actions-explore = Explore
actions-go = Go To
actions-rest = Rest
actions-wait = Wait
actions-let-one-turn = Let one turn pass.
actions-finish = Finish
actions-arrange = Arrange
actions-choose-two-slots = Choose two slots of the hotbar, and they change places. You can also drag one onto another.

## Markers on the map's edge for the enemies that are in sight but do not fit in the window

beyond-tiles-away-beyond = { $tiles ->
        [one] { $tiles } tile away, beyond the edge.
       *[other] { $tiles } tiles away, beyond the edge.
    }

## The top of the sidebar

character-click-inspect-yourself = Click to inspect yourself.

## What must not be lost in the log

drama-choice = A choice

## The panel beside the log that says how an attack would go

forecast-no-enemy-aim = No enemy is in this aim.
forecast-details = Details
forecast-strike-2 = Strike
forecast-recoil = It costs you { $health } HP.
forecast-damage-thrown-back = { $damage } damage is thrown back at you.
forecast-someone-out-sight-hand = Someone out of sight has a hand in this.
forecast-left-2 = It is left: { $statuses }.
forecast-adjacent-would-die = Adjacent, you would die!
forecast-would-die-turn = You would die this turn!
forecast-rate-die-turns = { $turns ->
        [one] At this rate you die in { $turns } turn.
       *[other] At this rate you die in { $turns } turns.
    }
forecast-adjacent-deal = Adjacent, you deal
forecast-deal = You deal
forecast-stopped = , { $stopped } stopped
forecast-ce = , for { $energy } CE
forecast-spend = You spend
forecast-spends = It spends
forecast-unknown = Unknown
forecast-no-hit-foreseen = No hit foreseen
forecast-more = { $least } or more
forecast-turns = { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
forecast-attacks = { $turns ->
        [one] { $turns } attack
       *[other] { $turns } attacks
    }
forecast-alone = { $count } without its guard
forecast-dies-turn = Dies in this turn
forecast-dies-once = Dies at once
forecast-runs-out-after = Runs out after { $turns }
forecast-over = Over { $count }
forecast-stops-health = Stops at { $health } health
forecast-never = Never, with this

## The inspection's button, which does what a click on the pinned tile does

going-wait-turn = Wait a turn
going-use = Use the { $name }
going-strike = Strike
going-step-here = Step here
going-take-one-step = Take one step closer
going-travel-here-steps = { $steps ->
        [one] Travel here ({ $steps } step)
       *[other] Travel here ({ $steps } steps)
    }

## How much energy a healing is to use

healing-goes-no-lower = It goes no lower.
healing-goes-no-higher = It goes no higher.
healing-for = { $summary } for{ " " }
healing-ce = { $cost } CE
healing-choose-base-energy = Choose the base energy to heal with. Efficiency lowers what you pay.

## The row of slots for abilities and usable items, which the player can rearrange

hotbar-empty-slot = Empty slot { $number }
hotbar-on = On
hotbar-free = Free

## What the pointer is on, named on a plaque at the foot of the map, where it covers no fight

hover-damage-stand-here = { $danger } damage to stand here

## The movable panel that describes what is on the pinned tile

inspection-drag-move-panel = Drag to move this panel. Right-click bare ground to close it.
inspection = Inspection
inspection-sight = In sight
inspection-remembered-not-sight = Remembered, not in sight
inspection-within-reach = Within reach of
inspection-lying-here = Lying here
inspection-beneath = Beneath: { $name }
inspection-damage-stand-here = { $danger } damage to stand here
inspection-you = You
inspection-neither-friend-nor = Neither friend nor foe
inspection-ally = Ally
inspection-force = In force
inspection-statuses = Statuses
inspection-techniques = Techniques
inspection-details = Details
inspection-equipment = Equipment

## The message log

log-settings = Settings
log-menu = Menu
log-controls = Controls
log-history = History
log-messages = Messages

## The known part of the floor, small

minimap = Minimap
minimap-you = You
minimap-ally = Ally
minimap-enemy = Enemy
minimap-bystander = Bystander

## The buttons at the foot of the sidebar, one for each panel

panel-bar-sheet = Sheet
panel-bar-character-sheet = Character sheet

## The plaques on the map's frame, and the one at its top that says where and when

plaques-floor-watching = Floor { $floor } of { $floors }   ·   Watching
plaques-floor-turn = Floor { $floor } of { $floors }   ·   Turn { $turn }
plaques-level-turn = Level { $floor }   ·   Turn { $turn }
plaques-beyond = Floor { $floor }   ·   Turn { $turn }
goals-title = Feats
goal-done = Done
goal-progress = { $have } / { $need }
plaques-debug-menu-was = The debug menu was used in this run, or its content is not the built-in one.
plaques-unranked = Unranked

## The plaque at the foot of the map that says what to press

prompts-choose-two-slots = Choose two slots of the hotbar, and they change places.
prompts-click-move-attack = or a click: move and attack
prompts-move-attack = Move and attack
prompts-explore = Explore
prompts-all-controls = All controls
prompts-go-there = Go there
prompts-look = Look
prompts-next-enemy = Next enemy
prompts-stop = Stop
prompts-aim = Aim
prompts-next-target = Next target
prompts-foes-inside = { $caught ->
        [one] { $caught } foe inside
       *[other] { $caught } foes inside
    }
prompts-expand = Expand
prompts-use = Use
prompts-cast = Cast
prompts-cancel = Cancel

## The two reinforcement settings and what they cost

reinforcement-attack = Attack
reinforcement-each-point-adds = Each point adds 1 damage to your melee strikes, and makes them cursed, so that they can harm spirits.
reinforcement-ce-strike = { $attack_cost } CE a strike
reinforcement-defence = Defence
reinforcement-each-point-blocks = Each point blocks 1 damage of every hit that you take.
reinforcement-ce-full-block = { $defence_cost } CE a full block
reinforcement-spend-cursed-energy = Spend Cursed Energy to hit harder or to soften blows. Changing it takes no turn.
reinforcement = Reinforcement
reinforcement-already-off = It is already off.
reinforcement-goes-no-higher = It goes no higher.
reinforcement-only-points-used = Only the points that are used and affordable are paid for. Hold Shift to step by { $long_step }.
reinforcement-2 = { $name } reinforcement
reinforcement-off = Off

## The units in sight, nearest first

sight = In sight
sight-nothing-stirs = Nothing stirs.
sight-click-aim = Click to aim.
sight-click-inspect = Click to inspect.
sight-target = Target
sight-area = In area
sight-not-hostile = Not hostile
sight-ally = Ally
sight-fleeing = Fleeing
sight-placid = Placid
sight-helpless = Helpless
sight-hunting = Hunting
sight-unaware = Unaware
sight-hostile = Hostile

## The two strips of icons in the sidebar

statuses-relics = Relics
statuses-what-keep-here = What you keep here is always at work, and takes no slot. You have nothing of the kind yet.
statuses-character-sheet-lists = The character sheet lists them all

## The viewer's controls, which stand under the hotbar while a run is watched

transport-leave = Leave
transport-stop-watching = Stop watching
transport-pause = Pause
transport-play = Play
transport-play-again = Play again
transport-previous-floor = Previous floor
transport-step-back = Step back
transport-step-forward = Step forward
transport-next-floor = Next floor
transport-slower = Slower
transport-faster = Faster
transport-seed-not-saved = { "     " }Seed { $seed }  ·  not saved or ranked
transport-bot-run = The { $skill } bot’s run
transport-turn = Turn { $turn }{ "   " }

## The whole run from left to right

timeline-floor = Floor { $floor }
timeline-reached-turn = { $name }, reached on turn { $turn }
timeline = Timeline
timeline-floor-turn = Floor { $floor }, turn { $turn }

## The line of warnings over the map, and the glow at its edges

warnings-low-health = Low health: { $hp } of { $max_hp }
warnings-waiting-here-would = Waiting here would kill you!
warnings-move = Move! { $name }: { $threat }
warnings-move-damage-turn = Move! { $name }: { $danger } damage a turn

# What a screen reader calls the card of what is said and heard.
speech = Speech

# It follows the number of commands that the viewer plays.
transport-a-second = /s

## A forecast of blows that are decided by dice

odds-you-hit = You hit
odds-it-hits = It hits
odds-kills = It dies at once
odds-wins = You win a duel
odds-outcome = Outcome
odds-unknown = cannot tell
odds-percent = { $chance }%
odds-blows =
    { $count ->
        [1] { $chance }%
       *[other] { $count } × { $chance }%
    }, { $most ->
        [0] no damage
       *[other] for { $range }
    }
odds-left-out = A duel is the two of you trading blows until one dies. It leaves out other monsters, special attacks and your pack.
odds-unsure = Something that you have not learned may change these.

## The status line under the map

status-line = Status line
