//! The page of bosses.

use bosses::LairRules;
use engine::prelude::*;
use rules::BossPower;

use crate::markdown::{Page, list, runs, text};
use crate::specimen::Specimen;
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    let (world, lairs) = (study.world(), study.world().settings::<LairRules>());
    let kinds = list(lairs.kinds.iter().map(|&kind| text(study.name_of(kind))));
    page.paragraph(format!("Each of these floors draws different bosses from: {kinds}."));
    let rows = lairs.floors.iter().map(|lair| {
        let bosses = lair.bosses.get().min(lairs.kinds.len() as i32);
        [lair.floor.get(), lair.power.get(), bosses].map(|number| number.to_string())
    });
    page.table(["Floor", "Power", "Bosses"], rows);
    study.mechanics().for_each(|it| it.write_bosses(study, page));

    page.heading(2, "Each boss");
    page.paragraph("A percentage is the chance that a boss of that Power has the technique.");
    for powers in &study.bosses {
        let Some(first) = powers.first() else { continue };
        let kind = &world.table()[first.kind];
        page.introduce(first.kind, &kind.classification, &kind.look);
        page.table(
            ["Power", "Floors", "Name", "Health", "Energy", "Hardest strike", "Strikes", "Points"],
            powers.iter().map(|boss| numbers(study, page, &lairs, boss)).collect::<Vec<_>>(),
        );
        techniques(page, powers);
        page.paragraph(format!("At Power {}:", power(first)));
        page.facts(first.facts(world));
    }
}

fn power(boss: &Specimen) -> u32 {
    boss.view.get::<BossPower>().map(|power| power.0).unwrap_or_default()
}

fn numbers(study: &Study, page: &Page, lairs: &LairRules, boss: &Specimen) -> Vec<String> {
    let here = lairs.floors.iter().filter(|lair| lair.power.unsigned() == power(boss));
    let keeps = |&floor: &i32| {
        lairs.kinds.contains(&boss.kind)
            || study.mechanics().any(|it| it.keeps(study.world(), boss.kind, floor))
    };
    let floors: Vec<i32> = here.map(|it| it.floor.get()).filter(keeps).collect();
    let stats = &boss.stats;
    let numbers = [stats.health, stats.energy, boss.view.attack, stats.close_combat];
    let mut row =
        vec![power(boss).to_string(), runs(&floors), page.named("sprites", &boss.view.look)];
    row.extend(numbers.map(|number| number.to_string()));
    row.push(boss.worth.to_string());
    row
}

fn techniques(page: &mut Page, powers: &[Specimen]) {
    let mut all = Vec::new();
    for technique in powers.iter().flat_map(|boss| &boss.techniques) {
        if all.iter().all(|(id, _)| *id != technique.id) {
            all.push((technique.id, page.named("icons", &technique.look)));
        }
    }
    let rows = all.into_iter().map(|(id, name)| {
        let cell = |boss: &Specimen| match boss.techniques.iter().find(|it| it.id == id) {
            Some(it) if it.chance < 100 => format!("({}%) {}", it.chance, text(&it.summary)),
            Some(it) => text(&it.summary),
            None => "–".into(),
        };
        [name].into_iter().chain(powers.iter().map(cell)).collect::<Vec<_>>()
    });
    let head = powers.iter().map(|boss| format!("Power {}", power(boss)));
    page.table(["Technique".into()].into_iter().chain(head), rows);
}
