//! The table of territories.

use engine::prelude::*;
use territories::Territory;

use super::Additions;
use crate::markdown::{Page, code, list, text, yes};
use crate::study::Study;

pub struct Territories;

impl Additions for Territories {
    fn write_places(&self, study: &Study, page: &mut Page) {
        let world = study.world();
        page.heading(2, "Territories");
        let rows = world.table::<Territory>().iter().map(|(id, it)| {
            let floors = list(it.floors.iter().map(|floor| floor.get()));
            [code(id), text(&it.look.name), floors, yes(it.always), text(&it.look.description)]
        });
        page.table(["Id", "Name", "On one of floors", "In every run", "Description"], rows);
    }
}
