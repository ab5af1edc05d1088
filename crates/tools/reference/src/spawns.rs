//! The page of the spawn table.

use bosses::LairRules;
use creatures::Spawn;
use engine::prelude::*;

use crate::markdown::{Page, code, list, text};
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    let (rows, lairs) = (study.world().table::<Spawn>(), study.world().settings::<LairRules>());
    let floors = study.floors().map(|floor| {
        let range = |row: &Spawn| row.range(floor).map_or((0, 0), |it| it.into_inner());
        let counts: Vec<_> = rows.iter().map(|(_, row)| range(row)).collect();
        let counts: Vec<_> = counts.iter().map(|it| (it.0.max(0), it.1.max(0))).collect();
        let total = counts.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let lair = lairs.floors.iter().find(|lair| lair.floor.get() == floor);
        let bosses = lair.map(|it| {
            format!("{} of Power {}", it.bosses.get().min(lairs.kinds.len() as i32), it.power.get())
        });
        let mut cells = vec![floor.to_string()];
        cells.extend(counts.into_iter().chain([total]).map(between));
        cells.push(bosses.unwrap_or_default());
        cells
    });
    let head = ["Floor".into()].into_iter().chain(rows.iter().map(|(id, _)| code(id)));
    page.table(head.chain(["In all".into(), "[Bosses](bosses.md)".into()]), floors);

    page.paragraph("Each unit of a column is one of its kinds, evenly. A full floor gets fewer.");
    let kinds = |row: &Spawn| list(row.kinds.iter().map(|&kind| text(study.name_of(kind))));
    page.table(["Column", "Kinds"], rows.iter().map(|(id, row)| [code(id), kinds(row)]));
    study.mechanics().for_each(|it| it.write_spawns(study, page));
}

pub fn between((least, most): (i32, i32)) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}
