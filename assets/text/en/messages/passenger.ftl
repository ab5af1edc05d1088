### weeping_heard (close, north, south, west, east, slanting): The player hears the Passenger.
### reflection_seen (first, second, third): The player sees her reflection.
### board_read (line, north, south, west, east, slanting): The player reads the departure board.
### passenger_spoke: She speaks.
### passenger_found_you (ticket): She finds the player.
### passenger_called (beckons, north, south, west, east, slanting): She calls.
### passenger_smiled: She smiles.
### passenger_raged: She begins to rage.
### passenger_screamed (north, south, west, east, slanting): She screams.
### passenger_listened: She listens for a train.
### train_due (far, ghostly, north, south, west, east, slanting): A train is announced.
### ticket_blown (north, south, west, east, slanting): Her ticket is blown away.
### passenger_rested: She is laid to rest.
### passenger_fled (ticket): She is driven off.
### passenger_ended: She is ended.
### passenger_returned (north, south, west, east, slanting): She comes back.
### reprieved (hp): The player survives a killing hit.

weeping-heard = Somebody is crying, far off to the { direction }.
weeping-heard-close = The crying is close now, to the { direction }.
reflection-seen-first = A woman is reflected there, her face in her hands. You are alone.
reflection-seen-second = The reflection again. She has parted her fingers.
reflection-seen-third = In the reflection she is standing just behind you.
board-read = LAST TRAIN: held for one passenger. Lost tickets must be handed to their owner.
board-read-line = THROUGH LINE, to the { direction }: trains do not stop. Stay off the track and the yellow edge, whoever asks.
passenger-spoke = She does not look up. "This one isn't leaving. Mine goes from the other platform. Would you walk me there?"
passenger-called-beckons = She stands in the water between the rails, and holds out her hand. "It stops just here. Come closer."
passenger-called = "This way," she calls, from the { direction }.
passenger-smiled = She has stopped crying. "Here it comes. Stay with me."
passenger-listened = { $target } stands still, and listens down the line.
train-due-far = Somewhere in the station, the rails begin to sing.
train-due-other = The water shivers. A light is growing in the tunnel.
train-due-ghostly = There are no rails here, and they begin to sing.
ticket-blown = The train goes through her. Its wind tears a ticket from her sleeve, and drops it down the track to the { direction }.
passenger-raged = She lowers her hands. "You were supposed to come WITH me."
passenger-screamed = The crying becomes a scream, to the { direction }. It is coming nearer.
passenger-fled = { $target } runs out across the floor as water. "I'll get the next one."
passenger-fled-not-ticket = She is not at rest: she never had her ticket back.
passenger-fled-ticket = She is not at rest: you still have her ticket.
passenger-returned = A station chime, on a floor with no station. Then crying, to the { direction }.
passenger-found-you-ticket = "You have something of mine," she says, and comes closer.
passenger-found-you = "You got off without me," she says. Her shoulders have stopped shaking.
passenger-rested = She tears the ticket in two and gives you half. Somewhere doors close, gently, and she is gone.
passenger-ended = "Oh," she says. "This is my stop."
reprieved = Something punches the { $subject }. You are sent back with { $hp } HP.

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
