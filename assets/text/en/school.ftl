## What has to be done

need-level = Reach level { $level }
need-runs =
    Finish { $count ->
        [one] a run
       *[other] { $count } runs
    }
need-victories =
    Win { $count ->
        [one] a run
       *[other] { $count } runs
    }
need-floor = Reach floor { $floor }
need-depth =
    Go { $depth ->
        [one] down
       *[other] { $depth } floors
    } into the Descent
need-win =
    { $step ->
        [0] Win a run
       *[other] Win at difficulty { $step }
    }
need-win-as =
    { $step ->
        [0] Win as { $clan }
       *[other] Win as { $clan } at difficulty { $step }
    }
need-slay =
    { $step ->
        [0] Slay { $name }
       *[other] Slay { $name } at difficulty { $step } or higher
    }
boss-of-land = { $boss } ({ $land })
need-total =
    { $count ->
        [1] { $what }
       *[other] { $what }: { $count } over all runs
    }
need-in-one-run = { $what }: { $count } in one run
need-played = Play as { $clan }
need-visited = Pass through { $land }
need-carried = Find { $relic }
need-killed-by = Be killed by { $killer }

## Cards

so-many = { $count } { $name }
costs = Costs { $price }
lacks-material = It takes { $cost } { $name }, and you have { $have }.
take-along = Take along
leave-behind = Leave behind
no-room = Leave another behind first.
rank-of = { $rank } / { $most }
next-rank = Next rank: { $what }
named-sort = { $name } ({ $sort })
sort-place = Place
sort-clan = Clan
sort-land = Land
sort-perk = Perk to find
sort-relic = Relic to find

## Levels

level = Level { $level }
level-opens = Opens { $things }
level-gives-point = Gives a point for the tree
lacks-experience = Earn { $lacking } more experience: { $floor } a floor, { $boss } a boss
experience-from =
    { $source ->
        [floors] floors
        [bosses] bosses
        [victory] victory
        [descent] the Descent
        [feats] feats
        [difficulty] difficulty
        [sortie] the sortie
        [newcomer] a newcomer's grant
       *[other] { $source }
    }
clan-is-locked = the clan `{ $clan }` is not open yet. { $needs }, or open everything in the School's hall
hall-next-levels = The next levels
hall-experience = Each floor after the first gives { $floor } experience, each boss { $boss } and a victory { $victory }. Unranked runs earn nothing.
hall-switches = Switches
switch-on = Switch on
switch-off = Switch off
no-bonuses = Play without bonuses
no-bonuses-does = Runs take nothing from the tree, the dojo, the forge, the gems or the storehouse. They earn as usual
all-open = Open everything
all-open-does = Every clan, land, perk, relic, step and place is open, and nothing costs materials. It marks the profile for good
all-open-caution = The profile will be marked for good, even if you switch this off again. The mark is only a label at the School, and what you have earned is kept.
map-places = The places
map-open = { $open } of { $all } are open.

## The tree

tree-heading = From the tree
tree-points = Points
tree-points-left =
    { $count } { $count ->
        [one] point
       *[other] points
    } to spend
tree-reset = Reset
tree-reset-does = Each level gives one. Taking them all back is free
tree-is-bare = No point has been spent.
tree-points-gained = +{ $count } { $count ->
        [one] point
       *[other] points
    } for the tree
bough-grow = Grow ({ $cost })
bough-after = Grow { $name } first
bough-full = It has its highest rank.
bough-lacks-points =
    It takes { $cost } { $cost ->
        [one] point
       *[other] points
    }, and you have { $have }.
bough-comes-later = a bough can only come after one that is listed before it
