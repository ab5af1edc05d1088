//! The page of terrain and other places.

use dungeon::Terrain;
use engine::prelude::*;

use crate::markdown::{Page, code, text, yes};
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    let world = study.world();
    study.mechanics().for_each(|it| it.write_places(study, page));
    page.heading(2, "Terrain");
    let rows = world.table::<Terrain>().iter().map(|(id, it)| {
        [code(id), text(&it.look.name), code(it.look.glyph), yes(it.walkable), yes(it.opaque)]
    });
    page.table(["Id", "Name", "Glyph", "Walkable", "Blocks sight"], rows);
}
