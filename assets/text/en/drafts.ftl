## Offers

ranked-name =
    { $rank ->
        [0] { $name }
        [1] { $name }
        [2] { $name } II
        [3] { $name } III
       *[other] { $name } { $rank }
    }
sort-perk = Perk
sort-clan-perk = { $clan } perk
sort-relic = { $rarity } relic
sort-vow = Binding vow, for good
offers = choose one of { $count } { $sorts }
offers-perks = perks
offers-clan-perks = perks of your clan
offers-held-perks = ranks for perks that you have
offers-relics = relics
offers-boss-relics = boss relics
offers-vows = vows
offers-separator = {" "}and{" "}
practised = Fights with the perks { $perks }
perk-separator = {", "}
rarity-common = Common
rarity-rare = Rare
rarity-epic = Epic
rarity-legendary = Legendary
rarity-cursed = Cursed
rarity-boss = Boss
curse = It has this curse until a shop lifts it. { $what }
reroll = Reroll
skip = Take nothing
costs-coins =
    { $coins ->
        [0] Free, since you have no coins
        [one] Costs 1 coin
       *[other] Costs { $coins } coins
    }

## What an offer would do to the character's own figures

figure-changes = { $name } { $before } → { $after }
figure-health = Health
figure-energy = Cursed Energy
figure-attack = Attack
figure-generation = Energy Generation
figure-damage = { $name } damage
figure-cost = { $name } cost
figure-upkeep = { $name } upkeep
more-offers =
    Each draft has { $count } { $more ->
        [yes] more
       *[no] fewer
    } { $count ->
        [one] offer
       *[other] offers
    }
free-rerolls =
    { $count ->
        [one] Your first reroll of a draft is free
       *[other] Your first { $count } rerolls of a draft are free
    }
