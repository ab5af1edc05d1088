### draft_opened: A draft is put to the player.
### draft_rerolled (coins): The player pays for other offers.
### draft_skipped (coins): The player takes none of them.
### perk_gained (rank, again): The player gains a perk, or its next rank.
### relic_gained (cursed): The player gains a relic.
### curse_lifted: A relic is freed of its curse.

event-draft_rerolled = <plain>You pay { $coins } coins for other offers.
event-draft_skipped = <plain>You take none of the offers{ $coins ->
        [0] .
       *[other] , and leave { $coins } coins.
    }
event-perk_gained =
    { $rank ->
        [1] <rank>You learn { $subject }.
       *[other] <rank>{ $subject } rises to rank { $rank }.
    }
event-relic_gained = <reward>You gain { $subject }.
event-curse_lifted = <healing>The curse on { $subject } is lifted.
