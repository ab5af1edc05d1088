### claw_marks_seen: The player sees Kurotsume's marks.
### scraping_heard (first, second, third, north, south, west, east, slanting): The player hears her.
### stalker_glimpsed (first, second, third): The player glimpses her.
### stalker_shied: She slips away from a look.
### stalker_crouched (busy, hurt, still): She is about to pounce.
### stalker_fed: She leaves after a pounce that has hit.
### stalker_climbed: She climbs out of reach after a miss.
### stalker_fell (open): Her pounce misses.
### stalker_cornered: She is cornered.
### stalker_left_behind (outranked): She stays on the last floor.
### stalker_followed (wounded, north, south, west, east, slanting): She comes to this floor.
### stalker_ended: She dies.

claw-marks-seen = Four grooves run down the wall, starting far above your head. The dust is still falling.
scraping-heard-first = Something clicks along the wall when you move, and stops when you stop, to the { direction }.
scraping-heard-second = A long scrape, high up, to the { direction }.
scraping-heard-third = Grit patters down, to the { direction }.
stalker-glimpsed-first = There is a stain on the wall at the edge of your sight. It has elbows.
stalker-glimpsed-second = { $target } again, head down on the wall. It is waiting for you to be hurt, or busy, or still.
stalker-glimpsed-third = { $target } edges round a patch of open ground. It never lets go of the wall.
stalker-shied = { $target } will not be faced. It folds itself over the wall and is gone.
stalker-crouched-busy = It has waited until your hands are full.
stalker-crouched-hurt = It can smell that you are bleeding.
stalker-crouched-still = You have been still for too long.
stalker-crouched = The clicking stops.
stalker-fed = { $target } is back up the wall before you can turn, sucking its fingers.
stalker-fell = { $target } hits the ground where you were.
stalker-fell-open = It claws at the air, and finds no wall. Now!
stalker-fell-not-open = One hand has already found the wall. Be quick.
stalker-climbed = { $target } drags itself up out of reach. It will remember that.
stalker-cornered = { $target } tries to climb, and its nails come away. It turns round. You see its face.
stalker-left-behind = Behind you, something is trying the stairs.
stalker-left-behind-outranked = The clicking stops on the stairs. It will wait until this floor's master is dead.
stalker-followed = Nails on the wall, to the { direction }. It has followed you.
stalker-followed-wounded = Nails on the wall, one hand dragging, to the { direction }. It has followed you.
stalker-ended = For the first time in a long while, the back of your neck is only skin.

# $north, $south, $east and $west are 1 or 0. The result follows "to the" or "from the".
direction =
    { $north ->
        [1]
            { $east ->
                [1] north-east
               *[0]
                    { $west ->
                        [1] north-west
                       *[0] north
                    }
            }
       *[0]
            { $south ->
                [1]
                    { $east ->
                        [1] south-east
                       *[0]
                            { $west ->
                                [1] south-west
                               *[0] south
                            }
                    }
               *[0]
                    { $east ->
                        [1] east
                       *[0]
                            { $west ->
                                [1] west
                               *[0] {""}
                            }
                    }
            }
    }
