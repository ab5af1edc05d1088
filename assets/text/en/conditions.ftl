## Tooltips and refusals

fades-and-ends =
    A stack wears off every { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, and all of it on a new floor
fades =
    A stack wears off every { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
strays = { $share }% of steps go astray, never onto stairs or into known harm. Strikes and techniques land
corrodes = Each stack lets through { $share }% of what armour would stop
term-corrosion = Corrosion
sap = the wound leaves as many stacks of { $name }, up to { $most }% of your health
sap-returns = killing it gives them back
turncoat =
    Whoever it hits fights back, with those within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    }. What they kill is yours
quarrel =
    It leaves you alone while it can get at a rival within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    }
slumber =
    A hit wakes it. With no count, it sleeps until { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } after you come into its sight within { $reach ->
        [one] { $reach } tile
       *[other] { $reach } tiles
    }
slumber-unheard = A hit wakes it. You are too quiet to wake it by coming near
limit-most = It builds up to { $most } at most
limit-once = It cannot be renewed while it lasts
elites-immune = Bosses and named curses are immune
limit-for-elites =
    A boss or a named curse has it for { $most ->
        [one] { $most } turn
       *[other] { $most } turns
    } at most
# $stats is a list of changes, such as "+10 Health".
each-stack = { $stats } for each stack
