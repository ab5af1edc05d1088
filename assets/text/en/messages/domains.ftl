### domain_announced: An enemy is about to open its domain.
### domain_struck: A domain strikes.
### clash_began: Two hostile domains meet.
### clash_won (energy): A clash of domains is won.
### clash_drawn: A clash of domains is drawn.

domain-announced = { $actor } forms a seal: { $subject } opens next turn!
clash-began = DOMAIN CLASH! The first to let go takes all that the other has stored.
clash-won = { $actor } wins the clash and regains { $energy } Cursed Energy.
clash-drawn = Both domains fail at once. Nobody wins the clash.
