domain-announced = { $actor } forms a seal: { $subject } opens next turn!
clash-began = DOMAIN CLASH! The first to let go takes all that the other has stored.
clash-won = { $actor } wins the clash and regains { $energy } Cursed Energy.
clash-drawn = Both domains fail at once. Nobody wins the clash.
