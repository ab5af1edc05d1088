cast-at-cost = { $actor } uses { $subject } for { $cost } Cursed Energy.
cast = { $actor } uses { $subject }.
repelled = { $target } is hurled back.
ended-ability-unpaid = { $actor }'s { $subject } collapses: its upkeep cannot be paid.
ended-ability-other = { $actor } releases { $subject }.
