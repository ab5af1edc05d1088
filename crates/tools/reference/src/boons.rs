//! The page of perks, relics and styles.

use drafts::{Perk, Prerequisites, Relic, Style};
use engine::prelude::*;
use vows::Vow;

use crate::markdown::{Page, code, list, text};
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    let world = study.world();
    if !world.content().has::<Perk>() {
        return page.paragraph("This ruleset has no drafts.");
    }
    let does = |parts: &Parts| text(&combat::explain(world, parts, &[]).join(". "));
    let suits = |all: &[Id<Style>]| list(all.iter().map(|&id| text(&world.table()[id].look.name)));
    let needs = |it: &Prerequisites| {
        let ability = it.ability.map(|id| text(&world.table()[id].look.name));
        let grade = it.grade.map(|id| text(&world.table()[id].look.name));
        let floor = (it.floor.get() > 0).then(|| format!("floor {}", it.floor.get()));
        list([ability, grade, floor, it.pack.then(|| "a pack".into())].into_iter().flatten())
    };
    page.heading(2, "Styles");
    let styles = world.table::<Style>().iter().map(|(id, it)| {
        [
            text(&it.look.name),
            code(id),
            text(&world.table()[it.clan].look.name),
            text(&it.look.description),
        ]
    });
    page.table(["Style", "Id", "Clan", "How it plays"], Vec::from_iter(styles));

    page.heading(2, "Perks");
    let perks = world.table::<Perk>().iter().map(|(id, it)| {
        let clan = it.clan.map_or("Any".into(), |id| text(&world.table()[id].look.name));
        let ranks = Vec::from_iter(
            (1..).zip(&it.ranks).map(|(rank, parts)| format!("**{rank}.** {}", does(parts))),
        );
        [
            page.named("icons", &it.look),
            code(id),
            clan,
            needs(&it.needs),
            suits(&it.styles),
            ranks.join("<br>"),
        ]
    });
    let perks = Vec::from_iter(perks);
    page.table(["Perk", "Id", "Clan", "Needs", "Suits", "At each rank"], perks);

    page.heading(2, "Relics");
    let relics = world.table::<Relic>().iter().map(|(id, it)| {
        [
            page.named("icons", &it.look),
            code(id),
            it.rarity.name().into(),
            needs(&it.needs),
            suits(&it.styles),
            does(&it.parts),
            does(&it.curse),
        ]
    });
    let relics = Vec::from_iter(relics);
    page.table(["Relic", "Id", "Rarity", "Needs", "Suits", "Does", "Curse"], relics);

    page.heading(2, "Vows for good");
    let vows = world.table::<Vow>().iter().filter(|(_, it)| it.for_good);
    let vows = Vec::from_iter(
        vows.map(|(id, it)| [page.named("icons", &it.look), code(id), does(&it.parts)]),
    );
    page.table(["Vow", "Id", "Terms"], vows);
}
