### mahito_seen (snubbed, abandoned, freed, killed, TAG): The player first sees Mahito.
### mahito_recalls (snubbed, abandoned, freed, killed, TAG): He speaks of an earlier meeting.
### mahito_heard (far, nearer, close, north, south, west, east, slanting, TAG): The player hears him call.
### mahito_composed: He recovers his poise.
### mahito_reached (snubbed, abandoned, freed, killed, TAG): He reaches for a soul.
### mahito_touched (snubbed, abandoned, freed, killed, TAG): He touches one.
### mahito_fled (snubbed, abandoned, freed, killed, TAG): He flees.
### mahito_ended (snubbed, abandoned, freed, killed, TAG): He dies.
### mahito_moved_on: He leaves the floor.
### mahito_returned (snubbed, abandoned, freed, killed, TAG): He comes back.
### soul_wounded (amount, max_hp, first): The player's soul is wounded.
### soul_mended (amount, left): It mends.
### soul_bared (turns, missed, again, snubbed, abandoned, freed, killed, TAG): His own soul lies open.
### tenant_killed: A tenant dies.
### tenant_freed: A tenant is freed.
### transfigured (snubbed, abandoned, freed, killed, TAG): A tenant is reshaped.
### last_words: A reshaped tenant speaks.
### reshaped_fell: A reshaped tenant dies.

tenant-freed = The tenant runs for the stairs.
tenant-killed = There is one tenant fewer.
transfigured = The tenant folds, in places where people do not, and gets up again.
reshaped-fell = With nobody holding it in that shape, the transfigured human lies down.
mahito-heard-one-in-each-hand-far = Through the walls, a young man is saying, "No, hold still. I've nearly got it."
mahito-heard-one-in-each-hand-nearer = Someone screams, and the scream slides down an octave and becomes a kind of lowing. The young man laughs.
mahito-heard-one-in-each-hand-close = "Shh, everyone. We have a visitor. Try to look like yourselves."
mahito-heard-spare-parts-far = A long way off, someone is trying out your voice.
mahito-heard-spare-parts-nearer = Knuckles crack, far more than ten.
mahito-heard-spare-parts-close = "That's the one I told you about," Mahito is saying. "Let's see what you're worth."
mahito-heard-the-seam-far = Thread is being drawn through something, in long pulls.
mahito-heard-the-seam-nearer = Two women are telling each other that it is all right. They breathe at exactly the same time.
mahito-heard-the-seam-close = He has stopped laughing. He is just waiting for you.
mahito-heard-direction = (To the { direction }.)
mahito-seen-one-in-each-hand = A young man with a sewn-together face waves you in.
mahito-seen-one-in-each-hand-gojo = "A Gojo! Is it true that nobody's ever touched you? How lonely. Come here."
mahito-seen-one-in-each-hand-zenin = "A Zenin. You send the dogs in first, don't you? So do I. Mine used to pay rent."
mahito-seen-one-in-each-hand-nanami = "A Nanami. You look at people and see where they'd break. I thought it was only me!"
mahito-seen-one-in-each-hand-jogo = "Jogo! Why are you on their side of the room? Don't tell me that you've started telling them apart."
mahito-seen-one-in-each-hand-other = "I haven't had one like you before. Come closer."
mahito-seen-spare-parts = It is Mahito, or it has his face.
mahito-seen-spare-parts-snubbed = "You walked out on me. I had to finish them by myself."
mahito-seen-spare-parts-not-snubbed = "Do you like it? I got the idea while you were killing me."
mahito-seen-the-seam = Mahito has finished himself.
mahito-seen-the-seam-gojo = "All that distance, Gojo, and I still got under your skin."
mahito-seen-the-seam-zenin = "Your dogs would die for you, Zenin. Did you ever ask them? I never ask either."
mahito-seen-the-seam-nanami = "Go on, Nanami, measure it. Seven parts them, three parts me."
mahito-seen-the-seam-jogo = "We could have had the whole world, Jogo. And you went and got a conscience, like a rash."
mahito-recalls-spare-parts-gave-hand = "How's the hand? The nurse hasn't mentioned you, you know. Not once."
mahito-recalls-spare-parts-chose-man = "He had a granddaughter. It came up while I was working. I thought you'd want to know."
mahito-recalls-spare-parts-chose-nurse = "The old man died on the stairs, going home. His heart. So that was a good pick."
mahito-recalls-spare-parts-would-not-choose = "Still got those lovely clean hands? I learned so much from those two."
mahito-recalls-the-seam-patched = "Hello, you. And hello, courier. He can hear us, you know."
mahito-recalls-the-seam-ransomed = "You paid so much for that courier. Did you even get his name?"
mahito-recalls-the-seam-kept-quiet = "You've got good at saying nothing."
mahito-recalls-the-seam-gave-hand = He keeps away from your ruined hand.
mahito-recalls-the-seam-chose-man = "You picked so quickly, that first time. I think of it often."
mahito-recalls-the-seam-chose-nurse = "You never did say why it was the nurse."
mahito-recalls-abandoned =
    { $abandoned ->
        [one] "You left { $abandoned } person behind. I've brought what I could carry."
       *[other] "You left { $abandoned } people behind. I've brought what I could carry."
    }
mahito-recalls-killed = "I only change them. You've killed { $killed }."
mahito-recalls-other = "And you haven't killed one of mine yet. It'll come."
mahito-recalls-one-in-each-hand-freed = "You've been letting my things out. That's { $freed } you owe me."
mahito-recalls-one-in-each-hand = "You walked past all those doors. Don't worry. Everyone does."
mahito-reached = His arm unspools toward a tenant. Walk into them to take their place.
mahito-reached-taunt = "Or stay and hit me. Nobody would know."
mahito-touched-patched = "There's my stitching. It's held up well."
mahito-touched-jogo = "All that fire, and in the middle it's just a small, cross old man."
mahito-touched-one-in-each-hand = "So that's your shape. I'd have guessed bigger."
mahito-touched-other = "It's changed since last time. I didn't do that. You did."
soul-bared-missed = His hand closes on nothing.
soul-bared =
    { $turns ->
        [one] His soul is bared for { $turns } turn: strike now.
       *[other] His soul is bared for { $turns } turns: strike now.
    }
soul-bared-missed-one-in-each-hand = "Oh. Nobody's supposed to move."
soul-bared-missed-spare-parts = "I made it wider! That's not fair."
soul-bared-missed-the-seam = He does not say anything.
mahito-composed = { $target } pats himself back into shape. Blows will barely take.
soul-wounded-amount = Your soul is wounded: your maximum health falls by { $amount }, to { $max_hp }.
soul-wounded-amount-first = Getting tenants out will mend it, and so will beating Mahito.
soul-wounded = What is left of your soul will not give.
soul-mended = Your soul regains { $amount } maximum health.
soul-mended-whole = Your soul regains { $amount } maximum health, and is whole.
mahito-fled-one-in-each-hand = Mahito bursts into a dozen small things, and they pour down a drain. <technique>"That hurt! That really hurt! I have so many ideas."
mahito-fled = Mahito steps out of his skin, and leaves you holding it. <technique>"Nearly. One more, and I'll know what I am."
mahito-returned-spare-parts = There is a handprint on the inside of your sleeve. Mahito is on this floor.
mahito-returned = Every scar you have begins to itch. Mahito is on this floor, and he is not leaving it.
mahito-moved-on = The people you left here are gone. Their shoes are not.
mahito-ended = He tries one shape after another, and each is somebody he met.
mahito-ended-patched = "Keep the stitches," he says. "I'll be in there."
mahito-ended-killed = "{ $killed }," he says. "Don't lose count, now that I can't."
mahito-ended-other = "Not even one," he says. "What were you for?"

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
