## Tooltips and refusals

sees-farther =
    Sees { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    } farther in the dark
sees-less-far =
    Sees { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    } less far in the dark
blinds =
    Sees only { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }, lit or not
glows =
    Lights the dark within { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }
illuminate = lights the whole floor for good
illuminate-room = lights the room that you are in, for good
