## Tooltips and refusals

unerring = Strikes are sure hits, which pass armour, barriers and counters
ambushes = Strikes deal ×{ $factor } to an enemy that is unaware or cannot act
sweeps = Every other enemy beside you takes { $share }% of each strike
leeches = Strikes heal you { $share }% of the health that they take
# $dose is a status with its length, such as "Burning for 3 turns".
afflicts = A strike that wounds leaves { $dose }
knits = Heals { $share }% of your health every { $turns } turns
clings = Once on, it will not come off for { $turns } turns
will-not-come-off = The { $name } will not come off for { $left } yet.
