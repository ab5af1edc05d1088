no-such-twist = there is no twist `{ $key }` with the rank { $rank }
twist-of = { $who }: { $what }
twist-enemies = Every enemy
twist-ordinary = Ordinary enemies
twist-elites = Elites
twist-bosses = Bosses and named curses
twist-by =
    { $what } { $size }% { $more ->
        [yes] higher
       *[no] lower
    }
twist-health = Enemies' health is
twist-damage = Enemies' Attack and technique damage are
twist-crowd = The number of ordinary enemies is
twist-more-elites = A floor with an elite has { $count } more
twist-modifiers =
    Each elite has { $count } more { $count ->
        [one] modifier
       *[other] modifiers
    }
twist-closes = The route offers no { $nodes }
twist-coins = { $count } coins
twist-points = { $count } points
twist-goods = You set out with { $goods }
twist-draft =
    The run opens with { $count ->
        [one] a draft
       *[other] { $count } drafts
    }: { $offers }
