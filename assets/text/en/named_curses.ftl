## Tooltips and refusals

guards-nest-slowly = She rests after each step, and keeps within { $leash } tiles of her nest
guards-nest = She keeps within { $leash } tiles of her nest
tenants-reshaped =
    { $count ->
        [one] a tenant is reshaped to fight you
       *[other] { $count } tenants are reshaped to fight you
    }
tenants-killed =
    { $count ->
        [one] a tenant dies
       *[other] { $count } tenants die
    }
tenants-freed =
    { $count ->
        [one] a tenant goes free
       *[other] { $count } tenants go free
    }
grieves = Nothing touches her while she weeps. Bring her the { $ticket } and she rests
adopt = She makes a { $servant } of any weak spirit that she sees within { $reach } tiles
lay = She lays a { $egg } while fewer than { $living } of hers live, { $total } in all
hatch = Once it is laid or notices you, it waits { $turns } turns and hatches a { $young }
mother = Breaking a { $egg } leaves her { $grief }
preys = You and your summons deal { $bonus }% more to an enemy that is under { $below }% health, or readies an attack
stalk = Nothing reaches it while it clings to a wall, and it follows you from floor to floor. It pounces when you fight, are under { $hurt }% health, or stand still for { $still } turns. If it misses it is { $wall } beside a wall, and { $open } in the open: bait it there. Its wounds stay, and under { $cornered }% health it cannot climb
mend-soul = your soul is mended by { $amount }
bare-soul = his soul is bared for { $turns } turns
remoulds = An attack of the same name as the last to hit you deals { $less }% less, even a sure hit
last-meeting = He has no shape left to escape into
early-meeting = Beaten in an early shape, he escapes and comes back changed
# $stats is a list of changes, such as "+10 Health".
emboldens = Mahito comes back with { $stats }
reach-for-player =
    He shows where { $name } will land, { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } ahead
reach-for-tenant = He reaches for tenants, leaving you just time to get there
maims = Each stack takes 1 maximum health, up to { $deepest }% of it. Getting a tenant out mends { $rescue }% of them, driving Mahito off { $victory }%, and exorcising him all
transfigure = taken from maximum health too, past every defence
transfigure-misses = a miss bares his soul for { $turns } turns
cowers = Walk into them to take their place, and they run for safety. Those left behind are Mahito's
still-human = Killing it wounds your soul by { $share }% of your maximum health. It falls by itself when Mahito is beaten
last-defeat = Beaten now, she is gone for good
early-defeat = Beaten, she only returns on a deeper floor, stronger
rails-edge = A train on the track beside it strikes whoever stands here
rails = A train strikes whoever stands here
call-train = Enraged, she calls a train through you every { $every } turns, and stands still for the { $warning } that it takes to come. It strikes her too
reprieve-used = It has been punched, and will not save you again
reprieve = Once, a killing blow leaves you with { $share }% of your health
passenger-gone = She is no longer here.
lay-to-rest = { $name } is laid to rest
enrage = { $name } fights you
strangles = { $damage } damage after each action that leaves you here
seals = The way on is sealed until it falls, and the way back is open
stripes = It shows the rows where { $name } will land, 1 turn ahead
veil = Those who shield it give it { $status }: kill them first
veils = While it lives, it shields its master
untouchable = Nothing harms it, not even a domain

## Faults in content. What stands in backticks is a field or an id, and is not translated.

ground-unfit = `{ $id }` is laid as ground: it must be walkable, and no stair
obstacle-unfit = `{ $id }` is laid as an obstacle: it cannot be walkable
wound-too-deep = `deepest_wound` must leave the player something: write at most 0.9
statuses-miscounted = `wound` must count `Stacks`, and `bared` must count `Turns`
flats-terrain-shared = `floor` and `wall` must each be terrain that is used for nothing else
hall-misshapen = `hall` needs rows of one length, at most { $widest } by { $tallest }
legend-lacks = `legend` lacks `{ $letter }`
mark-unwalkable = `{ $letter }` is marked, so it must be walkable
hall-cut-off = all of `hall` must be within reach of the middle of its first column
