## What is worth a question before a command, or a pause after one

caution-would-set-off = You would set off the { $name }. { $summary }.
caution-would-deal-damage = { $name } would deal you { $danger } damage.
caution-would-die = You would die!
caution-would-kill-turn = { $cause } would kill you in this turn.
caution-cannot-tell-what = You cannot tell what this will do. Unless it saves you, you die in this turn.
caution-may-die = You may die!
caution-step-into-danger = Step into danger?
caution-ready = Are you ready?
caution-go = Go On
caution-not-yet = Not Yet

## Taking up a run in progress, and giving one up

continuing-floor-turn = { $name } { $clan_name }, on floor { $floor } at turn { $turns },
continuing-ranked-run-content = { $run } is a ranked run, and the content has been edited or has packs over it. If you go on, the run is unranked for good. To keep its rank, start the game without those changes.
continuing-go-unranked = Go On Unranked
continuing-keep-its-rank = Keep Its Rank
continuing-give-up-its = Give up its rank?
continuing-run-cannot-continued = The run cannot be continued: { $error }. The save is kept.
continuing-goes-score-table = { $run } goes to the score table, and cannot be continued.
continuing-abandon = Abandon It
continuing-pack-missing = A Pack Is Missing
continuing-packs-missing =
    { $run } was played with { $names }, which { $count ->
        [one] is
       *[other] are
    } not in the mods folder. Drop { $count ->
        [one] it
       *[other] them
    } on this window, and continue again.
continuing-other-packs = { $missing } Going on with the packs of the command line changes the run for good.
continuing-try-without = Try Without
continuing-not-now = Not Now
continuing-keep = Keep It
continuing-abandon-run = Abandon this run?

## Applies the intents of a frame, strictly in order

dispatch-danger-keys-pressed = Danger: keys pressed ahead are ignored.
dispatch-there-nothing-use = There is nothing to use underfoot.

## Presses that were made before the player could have seen what they would meet

haste-danger-keys-pressed = Danger: keys pressed ahead are ignored until you pause.

## Reinforcement from the keys

reinforcing-no-enemy-reach = No enemy is in reach of a strike.
reinforcing-no-reinforcement-can = No reinforcement that you can pay for kills { $name } at once.

## Single steps, and the stairs

stepping-way-blocked-turn = The way is blocked, and a turn passes.
stepping-these-stairs-lead = These stairs lead up, not down.
stepping-these-stairs-lead-down = These stairs lead down, not up.
stepping-choose = Choose: { $name }
stepping-take = Take the { $name }
