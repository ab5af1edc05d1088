## Difficulty

difficulty-heading = Steps of difficulty
no-such-difficulty = there is no difficulty { $step }: it goes from 0 to { $most }
difficulty-is-shut = difficulty { $step } is not open to `{ $clan }` yet: its highest is { $open }, and a victory there opens the next
step-is-shut = Win at difficulty { $step } with this clan to open the next step.
step-is-last = There is no higher step.
step-is-first = There is no lower step.
step-down = Easier
step-up = Harder
step-number = Step { $step }
clan-at-step =
    { $step ->
        [0] Its next run is at difficulty 0
       *[other] Its next run is at difficulty { $step }, and earns { $more }% more experience
    }
steps-open = { $open } of { $all } steps open
steps-of-clans = Your clans
steps-of-clans-note = A victory at a clan's highest step opens its next one.
steps = The steps
steps-note = They stack: difficulty 3 has the first three.

## Starting rules

modifier-heading = Starting rule
modifiers = Starting rules
modifiers-note = A run takes one, or none. Each gives something, and asks something in return.
modifier-is-shut = the starting rule { $name } is not open yet. { $needs }

## Sorties

quirk-heading = The sortie's quirks
sortie-has-its-seed = a sortie is played on the seed of its week, such as 2027-W01
sorties-are-shut = sorties are not open yet. { $needs }
sortie-this-week = This week
sortie-note = Everyone has the same seed and quirks until Monday, with everything open and no bonuses.
sortie-earlier = Earlier weeks
sortie-does = It earns { $more }% more experience
sortie-begin = Set out
sortie-won = You won it
sortie-reached =
    { $floor ->
        [0] You have not tried it yet
       *[other] Your best was floor { $floor }
    }

## The Descent

mutation-heading = Mutations
mutation-named = { $name }. { $what }
mutations-note = Each floor adds { $health }% to every enemy's health and { $damage }% to its damage. Every { $stretch } floors bring a new land and a mutation, and the latest { $most } are in force.
descent-is-shut =
    { $is_known ->
        [yes] The Descent begins on the last floor, once its gate stands open.
       *[no] The Descent opens after your first victory.
    }
descent-caution = The victory is yours whatever happens below, but there is no way back up. Go down into the Descent?
descent-reminder = This ends the run in victory. To keep the victory and go deeper instead, choose Not Yet and take the Descent.
descent-records = Records
descent-records-note = The deepest run of each clan at each difficulty.
descent-record = { $depth } floors down, to floor { $floor }, at difficulty { $step }
descent-place = No. { $place }
