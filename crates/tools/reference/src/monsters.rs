//! The page of monsters that fight by dice.

use rules::SpawnableKind;

use crate::markdown::{Page, text};
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    page.paragraph("Chances and sums are those of a new character on level 1.");
    let enemies =
        study.rules().spawnables().into_iter().filter(|it| it.kind == SpawnableKind::Enemy);
    for (id, unit) in enemies.filter_map(|it| Some((it.id, study.rules().specimen(&it.look.art)?)))
    {
        page.introduce(&id, &unit.classification, &unit.look);
        page.facts(unit.facts.iter().map(|fact| (text(&fact.title), text(&fact.text))));
    }
}
