//! The page of terrain, territories and scenes.

use dungeon::Terrain;
use engine::prelude::*;
use scenes::Scene;
use territories::Territory;

use crate::markdown::{Page, code, list, text};
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    let world = study.world();
    if study.has("territories") {
        page.heading(2, "Territories");
        let rows = world.table::<Territory>().iter().map(|(id, it)| {
            let floors = list(it.floors.iter().map(|floor| floor.get()));
            [code(id), text(&it.look.name), floors, yes(it.always), text(&it.look.description)]
        });
        page.table(["Id", "Name", "On one of floors", "In every run", "Description"], rows);
    }
    if study.has("scenes") {
        write_scenes(world, page);
    }
    page.heading(2, "Terrain");
    let rows = world.table::<Terrain>().iter().map(|(id, it)| {
        [code(id), text(&it.look.name), code(it.look.glyph), yes(it.walkable), yes(it.opaque)]
    });
    page.table(["Id", "Name", "Glyph", "Walkable", "Blocks sight"], rows);
}

fn write_scenes(world: &World, page: &mut Page) {
    page.heading(2, "Scenes");
    page.paragraph("The figures are for a new character on floor 1, with no named curse present.");
    for (id, scene) in world.table::<Scene>().iter() {
        page.introduce(id, "Scene", &scene.look);
        let rows = scene.choices.iter().enumerate().map(|(index, choice)| {
            [code(&choice.id), text(&choice.text), text(&scene.terms(world, index).summary())]
        });
        page.table(["Choice", "Words", "Does"], rows);
    }
}

fn yes(holds: bool) -> String {
    if holds { "Yes" } else { "" }.into()
}
