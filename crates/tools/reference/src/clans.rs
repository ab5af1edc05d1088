//! The page of clans, and of what any character can choose.

use crate::markdown::{Page, code, counted, text};
use crate::specimen::Technique;
use crate::study::Study;
use engine::Rulebook;

pub fn write(study: &Study, page: &mut Page) {
    page.paragraph("The numbers are those of a new character who has spent no Birth Points.");
    let clans = || study.catalog.clans.iter().zip(&study.characters);
    let rows = clans().map(|(clan, character)| {
        let unit = &character.view.unit;
        let numbers = [unit.max_hp, unit.max_ce, unit.generation, unit.attack];
        let mut row = vec![page.named("sprites", &clan.look), text(&clan.technique)];
        row.extend(numbers.map(|number| number.to_string()));
        row.push(if clan.has_inventory { "Yes" } else { "No" }.into());
        row
    });
    let head =
        ["Clan", "Technique", "Health", "Energy", "Energy a turn", "Attack", "Carries items"];
    page.table(head, rows.collect::<Vec<_>>());

    page.heading(2, "Each clan");
    for (clan, character) in clans() {
        page.introduce(&clan.id, &character.view.unit.classification, &clan.look);
        let row = |it: &Technique, how: String| {
            let key = study.world().table()[it.id].key.map_or(String::new(), code);
            [page.named("icons", &it.look), key, how, text(&it.summary)]
        };
        let born = character.born_with.iter().map(|it| row(it, "At birth".into()));
        let learned = character.lessons.iter().map(|lesson| {
            let from = lesson.grade.iter().map(|grade| format!(", from {}", text(grade)));
            row(&lesson.technique, counted(lesson.price, "point") + &from.collect::<String>())
        });
        page.table(["Ability", "Key", "Learned", "Does"], born.chain(learned).collect::<Vec<_>>());
    }

    page.heading(2, "Birth Points");
    page.paragraph(format!("A character has {}.", study.catalog.birth_points));
    let rows = study.catalog.birth.iter().map(|it| {
        [page.named("icons", &it.look), code(&it.id), it.cost.to_string(), text(&it.summary)]
    });
    page.table(["Choice", "Id", "Cost", "Gives"], rows.collect::<Vec<_>>());

    study.mechanics().for_each(|it| it.write_clans(study, page));
}
