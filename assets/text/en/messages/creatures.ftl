### possessed: A spirit takes a body.

possessed = { $actor } embeds its curse in { $target }, who becomes a Cursed Host!
