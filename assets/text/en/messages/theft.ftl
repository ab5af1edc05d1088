### stolen (coins): A thief takes something.
### booty_dropped (coins): A thief drops it.

stolen-coins =
    { $coins ->
        [one] { $actor } makes off with { $coins } coin!
       *[other] { $actor } makes off with { $coins } coins!
    }
stolen = { $actor } makes off with your { $subject }!
booty-dropped-coins =
    { $coins ->
        [one] { $actor } lets { $coins } coin fall.
       *[other] { $actor } lets { $coins } coins fall.
    }
booty-dropped = { $actor } lets the { $subject } fall.
