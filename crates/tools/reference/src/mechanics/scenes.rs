//! Each scene, with its choices.

use engine::prelude::*;
use scenes::Scene;

use super::Additions;
use crate::markdown::{Page, code, text};
use crate::study::Study;

pub struct Scenes;

impl Additions for Scenes {
    fn write_places(&self, study: &Study, page: &mut Page) {
        let world = study.world();
        page.heading(2, "Scenes");
        page.paragraph(
            "The figures are for a new character on floor 1, with no named curse present.",
        );
        for (id, scene) in world.table::<Scene>().iter() {
            page.introduce(id, "Scene", &scene.look);
            let rows = scene.choices.iter().enumerate().map(|(index, choice)| {
                [code(&choice.id), text(&choice.text), text(&scene.terms(world, index).summary())]
            });
            page.table(["Choice", "Words", "Does"], rows);
        }
    }
}
