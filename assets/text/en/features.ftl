# It follows the name of the grade.
grade-is-yours = { " " }is yours. Spend now: once you finish, nothing is on sale until the next grade.
gate-caption = { $gate }: { $state }

## The pack, under an item whose slot holds another.

worn-now = Equipped now
comparison-if-equipped = If equipped
comparison-strike = Strike damage
comparison-change = { $now } → { $then }
worn-item = { $name }: { $summary }.

## Grades, points, and what they buy

advancement-grade-advancement = Grade Advancement
advancement-healing = Healing
advancement-points-earned = Points earned
advancement-ready-advance = Ready to advance
advancement-advance = { $earned } / { $needed } to advance
advancement-to = { $earned } / { $needed } to { $next_grade }
advancement-defeating-enemies-fills = Defeating enemies fills this bar, and spending points does not empty it. A full bar brings a Grade Advancement.
advancement-earned-points = Earned Points
advancement-defeating-enemies-earns = Defeating enemies earns points: { $total_earned } so far.
advancement-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
advancement-advancement-waiting-points = { $points ->
        [one] Advancement waiting, with { $points } point
       *[other] Advancement waiting, with { $points } points
    }
advancement-grade-cannot-rise = Your grade cannot rise until you finish the advancement.
advancement-grade = Grade
advancement-still-points-what = { $points ->
        [one] You still have { $points } point. You keep it, but it buys no upgrade or lesson until you earn your next advancement.
       *[other] You still have { $points } points. You keep them, but they buy no upgrade or lesson until you earn your next advancement.
    }
advancement-finish-points-unspent = Finish with points unspent?
advancement-finish = Finish
advancement-keep-spending = Keep Spending

## Grade Advancement

advancement-upgrades-dearer-each = Upgrades, dearer each time
advancement-lessons = Lessons
advancement-finish-advancement = Finish Advancement
advancement-close = Close
advancement-current-points = Current Points
advancement-what-spend = What you have to spend.
advancement-way-next-advancement = Your way to the next advancement. It returns to 0 when you finish one.
advancement-total-earned-points = Total Earned Points
advancement-everything-defeated-enemies = Everything that defeated enemies have given you in this run.
advancement-spent-points = Spent Points
advancement-all-gone-advancements = All that has gone on advancements, shops and pachinko balls.
advancement-earn-more-points = { $lacking ->
        [one] . Earn { $lacking } more point to reach { $next_grade } and open these.
       *[other] . Earn { $lacking } more points to reach { $next_grade } and open these.
    }
advancement-now = Now { $player }{ "   " }
advancement-domain-expansion = Domain Expansion:{ " " }
advancement-yours-rest-run = Yours for the rest of the run.
advancement-open-every-grade = Open to every grade.
advancement-learned = Learned
advancement-points-2 = { $price ->
        [one] { $price } point
       *[other] { $price } points
    }

## Bosses' gauges, and the gate that their keys open

bosses-guarded = Guarded
bosses-open = Open
bosses-keys-missing = { $keys ->
        [one] { $keys } key missing
       *[other] { $keys } keys missing
    }
bosses-each-boss-floor = Each boss on this floor drops a Cursed Key. The way opens once you hold them all.
bosses-sealed = Sealed

## The shaping of a clan's technique, and the Black Flash

clans-technique-customization = Technique Customization
clans-output = Output
clans-black-flash = Black Flash
clans-comes-badly-wounded = It comes to the badly wounded, multiplies the strike and refills your energy.
clans-landed-each-melee = You have landed { $landed }. Each melee strike now has a { $chance }% chance of another.
clans-black-flashes = Black Flashes

## Technique Customization, beside what it makes of each technique

customization-technique-customization = Technique Customization
customization-changing-these-takes = Changing these takes no turn.
customization-close = Close
customization-technique-output = Technique Output
customization-raises-technique-power = Raises a technique's power and its cost together.
customization-form = Form
customization-expanded-area = Expanded Area
customization-summon-one-fused = Summon one fused beast, far stronger, in place of the two wolves.
customization-totality = Totality
customization-on = On
customization-off = Off
customization-these-settings = With these settings
customization-no-technique-shape = You have no technique to shape.

## Elixirs, talismans and staves

consumables-drink-elixir = Drink an elixir or a potion
consumables-read-talisman = Read a talisman or a scroll
consumables-zap-staff = Zap a staff or a wand
consumables-zap = Zap
consumables-zap-what = Zap What?
consumables-nothing-zap = You have nothing to zap.
consumables-drink = Drink
consumables-drink-what = Drink What?
consumables-nothing-drink = You have nothing to drink.
consumables-read = Read
consumables-read-what = Read What?
consumables-nothing-read = You have nothing to read.

## Eating what lies underfoot

devouring-devour-what = Devour What?
devouring-there-nothing-devour = There is nothing to devour.
devouring-devour = Devour
devouring-devour-which-takes = Devour the { $name }, which takes a turn

## Domains

domains-simple-domain = Simple Domain
domains-domain-amplification = Domain Amplification
domains-hollow-wicker-basket = Hollow Wicker Basket
domains-domain-expansion = Domain Expansion
domains-opens-next-turn = { $name } opens next turn!
domains-domains-open-next = { $count } domains open next turn!
domains-domain-clash-stored = Domain Clash: { $own } stored against { $theirs }
domains-neither-domain-strikes = Neither domain strikes while they clash. Whoever first runs out of energy, or lets go, takes all the damage that the other has stored.

## Food

hunger-eat = Eat
hunger-fed = Fed
hunger-turns = { $turns_left ->
        [one] { $name }: { $turns_left } turn
       *[other] { $name }: { $turns_left } turns
    }
hunger-food-most = You have { $food } food, of at most { $most }.
hunger-gear-use-usual = With your gear you use { $appetite }% of the usual.
hunger-hunger-grows-worse = Hunger grows worse at { $steps }. At 0 you starve to death.
hunger-while-no-enemy = While no enemy is aware of you, your energy returns { $calm } times as fast.
hunger-click-eat = Click to eat.
hunger-each-spirit-exorcise = Each spirit that you exorcise gives { $food }, and finds can be devoured.
hunger-food = Food
hunger-food-which-lasts = { $turns_left ->
        [one] You have { $food } food, which lasts { $turns_left } turn, and room for { $room } more.
       *[other] You have { $food } food, which lasts { $turns_left } turns, and room for { $room } more.
    }
hunger-eat-what = Eat What?
hunger-nothing-eat = You have nothing to eat.
hunger-starve-turns = { $turns_left ->
        [one] You starve in { $turns_left } turn
       *[other] You starve in { $turns_left } turns
    }

## Unknown items

identification-identify-insight = Identify, with Insight
identification-discoveries = Discoveries
identification-identify-what = Identify What?
identification-needs-insight-something = That needs Insight, and something unknown at hand.
identification-insight-keeps-until = Your Insight keeps until you spend it.
identification-identify = Identify
identification-note = Note
identification-note-what = Write a Guess on What?
identification-nothing-to-note = You have nothing unknown to write a guess on.
identification-identify-unknown-thing = Identify an unknown thing, with Insight
identification-nothing-tower-disguised = Nothing in this tower is disguised.

## Every kind that is disguised

discoveries = Discoveries
discoveries-close = Close
discoveries-not-yet-known = Not yet known

## Writing a guess on an unknown item

note-note-guess = Note a Guess
note-every-one-its = Every one of its kind will bear the note. An empty one rubs it out.
note-could = It could be
note-cancel = Cancel
note-write = Write

## What is carried and equipped

items-inventory = Inventory
items-nothing-to-equip = You have nothing to equip.
items-nothing-equipped = You have nothing to take off.
items-equip = Equip
items-unequip = Unequip
items-cursed-spirit-no = A cursed spirit has no inventory.
items-not-equipped = Your { $name } is not equipped.
items = Items

## What the player wears and carries

inventory-what-keep = What You Keep
inventory-close = Close
inventory = Inventory
inventory-equipped = Equipped
inventory-changing-equipment-takes = Changing equipment takes no turn.
inventory-empty = Empty
inventory-click-unequip = Click to unequip it.
inventory-carried = Carried
inventory-carry-nothing-step = You carry nothing.
    Step onto what the fallen drop, or visit the shop.
inventory-keepsake = Keepsake
inventory-last-use = { "  " }·  Last use
inventory-unequip = Unequip
inventory-equip = Equip
inventory-always-work = Always at work
inventory-uses-left = { $uses ->
        [one] { $uses } use left
       *[other] { $uses } uses left
    }

## The pachinko panel

pachinko-try-luck = Try your luck

## The machine itself

cabinet-broke-bank = You broke the bank
cabinet-prizes-can-still = Prizes can still be exchanged.

## The counters and buttons beside the machine

desk-pocket-pays-its = A pocket pays its number in balls. You keep your balls for the whole run, and playing takes no turns.
desk-launched-balls-go = Launched balls go into the bank, and winnings come out of it. Once it is empty, the machine closes for good.
desk-exchange-points = Exchange for points
desk-points = Points
desk-balls = Balls
desk-play = In play
desk-bank = Bank
desk-balls-left-win = { $bank ->
        [one] { $bank } ball left to win
       *[other] { $bank } balls left to win
    }
desk-machine-takes-no = This machine takes no more balls.
desk-buy-balls-points = { $ball_price ->
        [one] Buy balls, { $ball_price } point each
       *[other] Buy balls, { $ball_price } points each
    }
desk-too-few-points = You have too few points.
desk-buy = Buy
desk-launch = Launch
desk-launch-played-won = Launch: { $launched } played, { $won } won
desk-too-few-balls = You have too few balls.
desk-balls-points = { $balls } { $balls ->
        [one] ball
       *[other] balls
    } for { $points } { $points ->
        [one] point
       *[other] points
    }
desk-its-points-can = Its points can be spent, but do not count toward your grade.
desk-no-ball-play = No ball is in play.
desk-skip = Skip
desk-leave = Leave
desk-balls-play-paid = Balls in play are paid all the same, and you keep them all.
desk-all = All

## The pack with its limited slots

pack-throw = Throw
pack-drop = Drop
pack-throw-what = Throw What?
pack-nothing-throw = You have nothing to throw.
pack-flies-straight = It flies in a straight line. Arrows fly best from a wielded bow.
pack-take-up = Pick up
pack-nothing-take = Nothing lies here.
pack-can-throw-tiles = You can throw { $range } tiles.
pack-slots-use-whole = { $used } of { $slots } slots are in use. The whole stack is put down.
pack-drop-what = Drop What?
pack-nothing-drop = You have nothing to drop.
pack-take-what = Take What?
pack-take = Take
pack-pick-up = Pick up the { $name }
pack-drop-something-make = Drop something to make room

## A pack of limited slots

pack = Pack
pack-equipped = Equipped
pack-carried-slots = Carried: { $used } of { $slots } slots
pack-kept = Kept
pack-underfoot = Underfoot
pack-carry-nothing = You carry nothing.
pack-keepsake-always-work = Keepsake: always at work
pack-carried = Carried
pack-harmful = Harmful
pack-does-its-user = It does its user no good.
pack-last-use = Last use
pack-then-breaks = Then it breaks.
pack-thrown = Thrown
pack-victory = At victory
pack-each-adds-score = Each adds { $value } to your score.
pack-takes-no-time = It takes no time.
pack-takes-turn = It takes a turn.
pack-coins = { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
pack-score = { "   " }Score { $score }
pack-discoveries = Discoveries
pack-close = Close

## The Cursed Tool Shop

shop-browse-wares = Browse the wares
shop-cursed-tool-shop = Cursed Tool Shop
shop-leave = Leave
shop-points = Your points
shop-shopping-takes-no = Shopping takes no turn, and does not delay your next grade.
shop-may-look-but = You may look, but a Cursed Spirit cannot carry these wares.
shop-carried-equipped = { "   " }{ $count } carried, equipped
shop-carried = { "   " }{ $count } carried
shop-buy-points = { $price ->
        [one] Buy for { $price } point
       *[other] Buy for { $price } points
    }
shop-equip = Equip
shop-takes-place = It takes the place of your { $name }.

## Announced attacks, as marks on the ground

telegraphs-damage-after-next = { $damage } damage after your next action
telegraphs-lands-after-next = Lands after your next action
telegraphs-damage-turns = { $turns ->
        [one] { $damage } damage in { $turns } turn
       *[other] { $damage } damage in { $turns } turns
    }
telegraphs-lands-turns = { $turns ->
        [one] Lands in { $turns } turn
       *[other] Lands in { $turns } turns
    }
telegraphs-several = { $count } attacks
telegraphs-land-there-together = { $name } land there as soon as you move, for { $damage } damage in all.
telegraphs-lands-there-as = { $name } lands there as soon as you move, for { $damage } damage.
telegraphs-lands-there-as-soon = { $name } lands there as soon as you move.

## A territory's name and title card, and the gauges of its curse

territories-resolve-loses-most = Resolve: it loses at most { $notch }% of its health in a turn.
territories-floor = Floor { $floor }

## Searching the tells of hidden doors and traps

traps-search = Search
traps-search-long = Search until something is found
traps-search-long-help = Search the eight tiles around you up to { $times } times, which finds almost any hidden door or trap.
traps-nothing-to-search = Here one search is enough, and never fails.
traps-search-which-takes = Search the { $name }, which takes a turn

## Coins, and what they add to the score

treasure-score-earned-points = Your score is { $score }: your earned points and your coins. At victory, what you carry is added.
treasure-coins = { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
treasure-coins-2 = Coins
treasure-pack-cashed = Pack cashed in
treasure-score = Score

## Binding Vows

vows-binding-vows = Binding Vows
vows = Vows
vows-knowledge = Knowledge
vows-does-not-know = It does not know your technique.
vows-every-vow-gives = Every vow gives power, and every vow has its price.
vows-close = Close
vows-force = In force
vows-take-vow = Take the Vow
vows-end-vow = End the Vow
vows-sworn = Sworn
vows-takes-turn = Takes a turn.
vows-takes-no-turn = Takes no turn.

## Triggers

triggers-ready = Ready.
triggers-used = It has been used.
triggers-used-short = Used
triggers-rests =
    It is ready again in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }.
triggers-rests-short = { $turns }t
triggers-counted = { $count } of { $every } so far.

## Drafts, and shops that take coins

drafts-before = In place of: { $what }
drafts-suits = Suits { $styles }
shop-coins = Coins
shop-buy-coins = Buy for { $price }
shop-lift-curse = Lift Curse for { $price }
shop-sell = Sell for { $price }
shop-relics = Relics
shop-wares = Wares
shop-buys = The keeper will buy
shop-only-relics = You carry no wares, but a relic needs no hands.
shop-workbench = The workbench
shop-merge = Merge for { $price }
first-sight-enemy = New enemy
first-sight-elite = Elite
first-sight-move = { $name }: { $what }.

## Lands and the route

ground-countdown = { $name } in { $turns }
ground-countdown-now = { $name } now
# $rule is the land's rule of the ground.
ground-countdown-help = The turns until the ground in sight changes. { $rule }
ground-move = Move! { $name } underfoot
# $rule lists what the terrain does.
ground-underfoot = You are standing on it. { $rule }
lands-map = The Way Down
lands-link = Route
lands-land = Land
lands-boss = Boss: { $name }
lands-floor = Floor { $floor }
lands-this-floor = Floor { $floor }: you are here
# $rule is a sentence or two.
lands-note = { $land }. { $rule }
lands-no-route = This run has only one way down.
lands-choose = Choose the next land
lands-click = Click a floor of the next column, and the stairs down will lead there.
lands-close = Close
school-panel = Feats and Bonuses
school-panel-empty = This run has nothing from the School.
school-technique = The dojo's technique
school-link = Feats
school-link-bonuses = Bonuses
school-feat-task = { $what }: { $have } of { $need }
school-feat-pays = Pays { $pay }
school-feat-done = Done
school-step = Difficulty { $step }
school-descent = Descent { $depth }
school-descent-help = Enemies have { $health }% more health and deal { $damage }% more damage. Mutations: { $mutations }. Floors until the next: { $floors }.
school-descend = Keep the victory, and take the Descent

## The dungeon: its status line, and its two endings

amulet-status-level = Level:
amulet-status-gold = Gold:
amulet-status-health = Hp:
amulet-goal =
    { $has ->
        [yes] You have the Amulet. Climb to level 1, and take its staircase up.
       *[no] The Amulet of Yendor lies on level { $floors }. Until you have it, the staircase leads only down.
    }
amulet-gold = { $gold } gold
amulet-gold-help = Gold is your score. Death takes a share of it, and a victor adds the worth of the pack.
amulet-health-help = Your health, and its maximum. It returns slowly in turns without a fight.
amulet-key-of-the-tower = That key does nothing in the dungeon.
amulet-deepest = Deepest level
amulet-gold-found = Gold found
amulet-here-lies = Here lies
amulet-slain-by = slain by
amulet-on-level = on level { $floor }
amulet-daylight = You climb into daylight with the Amulet of Yendor.
amulet-sold =
    { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }

## Experience levels, Strength and natural healing

levelling-status-strength = Str:
levelling-status-experience = Exp:
levelling-strength = Strength
levelling-strength-help = High Strength adds to your rolls to hit and to your damage. Poison takes it, and potions give it back.
levelling-experience = Experience
levelling-progress = { $experience } / { $next } experience
levelling-rank = Exp. level { $level }
levelling-level = Experience level
levelling-next-level = Experience level { $level } comes at { $next } points. It brings health, and helps you to hit, to save and to heal.
levelling-highest = You are at the highest experience level.
levelling-healing = Healing
levelling-turns = { $turns } turns
levelling-healing-help =
    { $most ->
        [1] 1 health returns
       *[other] 1 to { $most } health returns
    } after each { $turns } turns without a fight.

## The figures of a fight by dice

rolls-status-armour = Arm:
rolls-armour = Armour
rolls-armour-help = Each point makes a monster's blow 5% less likely to hit. With no armour it is 1.
rolls-damage = Damage
rolls-damage-help = What one of your blows deals if it hits. A question mark means that you wear something whose numbers you have not learned.
rolls-to-hit = To hit
rolls-to-hit-help = Each point makes your blow 5% more likely to hit, as each experience level does.
rolls-save = Saving throw
rolls-save-help = Your chance to shrug off poison.
rolls-magic-save = Against magic
rolls-magic-save-help = Your chance to escape a bolt or a gaze.
