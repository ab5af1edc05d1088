### swelled: A dead unit is about to burst.
### charged: A unit rushes down a line.
### crashed (turns): A charge meets a wall.
### hooked: The effect `Hook` drags a unit in.
### drank (amount, sated): A bite takes energy.
### guarded: A guard takes a hit for another.
### mirrored: A technique is thrown back.
### mirror_cracked (turns): A blow cracks a mirror.
### roused (answered): A unit calls its kin.
### faltered: A follower loses its leader.
### wound_up (turns): A unit begins to wind up.
### wound_down: It breaks that off.
### took_stance (turns): A unit takes a stance.

# $subject is the name of a status.
wound-up =
    { $turns ->
        [one] { $actor } has seen you, and is { $subject }. You have { $turns } turn to silence it or leave its sight.
       *[other] { $actor } has seen you, and is { $subject }. You have { $turns } turns to silence it or leave its sight.
    }
wound-down = Somewhere behind you, a held breath is let go.
roused-answered-ash-sutra = The curses around { $actor } take up the chant.
roused-answered = Things answer through the walls. They are coming.
roused = Nothing answers.
swelled = What is left of { $target } goes on swelling.
guarded = { $actor } takes the hit meant for { $target }.
charged = { $actor } hurtles down the line.
crashed =
    { $turns ->
        [one] { $target } meets the wall, and is dazed for { $turns } turn.
       *[other] { $target } meets the wall, and is dazed for { $turns } turns.
    }
drank-and-dropped-off = { $actor } drinks { $amount } Cursed Energy from { $target }<reward>, and drops off.
drank-and-held-on = { $actor } drinks { $amount } Cursed Energy from { $target }<warning>, and holds on.
drank-nothing-and-dropped-off = { $actor } finds nothing to drink<reward>, and drops off.
drank-nothing-and-held-on = { $actor } finds nothing to drink<warning>, and holds on.
mirrored = { $subject } sinks into { $target }, and comes back out.
mirror-cracked =
    { $turns ->
        [one] { $target } cracks. Techniques will reach it for { $turns } turn.
       *[other] { $target } cracks. Techniques will reach it for { $turns } turns.
    }
hooked = { $actor } drags { $target } in.
# $subject is the name of a status.
took-stance =
    { $turns ->
        [one] { $actor } is { $subject } for { $turns } turn.
       *[other] { $actor } is { $subject } for { $turns } turns.
    }
faltered = { $target } falters without its leader.
