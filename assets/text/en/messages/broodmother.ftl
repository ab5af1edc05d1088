### spirit_turned: The Broodmother adopts a curse.
### egg_laid (last): She lays an egg.
### egg_stirred: An egg begins to hatch.
### egg_hatched: An egg hatches.
### mother_roused: She leaves her nest.
### mother_bereaved: She loses her young.
### mother_fell: She dies.

mother-roused = The humming stops. What you took for the far wall lifts its horned head, and draws its eggs closer.
egg-laid = { $actor } groans, and another egg slides out onto the floor.
egg-laid-last = It is her last, and she knows it.
egg-stirred = An egg feels you near, and kicks.
egg-hatched = An egg tears open. A { $target } draws its first breath, and looks at you.
spirit-turned = { $actor } croons to the { $subject }. It swells, splits along the back, and gets up as hers.
mother-bereaved-actor = { $actor } howls for her egg, and is suddenly not slow.
mother-bereaved = Far off, something feels the egg break, and howls.
mother-fell = She lies down around her nest, carefully. All through the ward, small voices stop.
