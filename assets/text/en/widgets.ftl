price-free = Free

## The words of an ability, which are the same wherever it is shown

ability-ce = { $cost } CE
ability-ce-turn = { $upkeep } CE/turn
ability-ce-turn-2 = { $cost } CE + { $upkeep }/turn
ability-force-use-again = In force. Use it again to end it.

## The words and the picture of an item, which are the same wherever it is shown

item-unknown = Unknown. { $summary }
item-unknown-putting-names = Unknown. Putting it on names it
item-unknown-using-one = Unknown. Using one names all of its kind

## The stats, each with the one name, colour and explanation that it has on every screen

stat-health = Health
stat-run-ends-when = The run ends when it reaches 0. Resting does not bring it back.
stat-attack = Attack
stat-damage-one-melee = The damage of one melee strike, before weapons and reinforcement.
stat-cursed-energy = Cursed Energy
stat-ce-pays-techniques = CE pays for techniques and reinforcement. Some of it returns every turn.
stat-efficiency = Efficiency
stat-higher-efficiency-makes = Higher Efficiency makes every use of Cursed Energy cheaper. The costs on screen already include it.
stat-ce-generation = CE Generation
stat-cursed-energy-returns = The Cursed Energy that returns at the end of each turn.
stat-technique-power = Technique Power
stat-extra-damage-cursed = Extra damage for your Cursed Technique.
stat-close-combat = Close Combat
stat-how-many-strikes = How many strikes each melee attack makes.
stat-cursed-attack = Cursed Attack
stat-cursed-so-can = It is cursed, so it can harm spirits.
stat-mundane-so-cannot = It is mundane, so it cannot harm spirits until you reinforce it.
stat-next-strike-deals = Your next strike deals { $damage } damage. { $kind }
stat-next-strike-deals-damage = Your next strike deals { $damage } damage and costs { $cost } CE. { $kind }
stat-walk-into-enemy = Walk into an enemy to strike it.

## The working behind the numbers of a forecast

sums-no-hit = No hit.
sums-times = { $name }, { $times } times
sums-turn = Turn
sums-takes = Takes
sums-heals = Heals
sums-its-hp = Its HP
sums-its-ce = Its CE
sums-take = You take
sums-one-against-one = One against one, both keeping their places. In these turns you take { $suffered }.
