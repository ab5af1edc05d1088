title = CursedRL: Tower of Malevolent Divinity
title-in-play = CursedRL: { $name }, floor { $floor }, turn { $turn }

## Why the game cannot open

no-display = there is no display to open a window on, or its libraries are missing; `cursedrl-lab` needs none
no-driver = no graphics driver works: install or update one for Vulkan, OpenGL, Metal or DirectX 12
cannot-open = The game cannot open, because { $reason }.
cannot-draw = CursedRL cannot draw
mod-switched-off = The mod { $name } is switched off, because it cannot be loaded. Mods on the main menu says why.
