//! The page of abilities.

use abilities::Ability;
use engine::prelude::*;
use items::ItemKind;

use crate::markdown::{Page, code, list, text};
use crate::specimen::Technique;
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    page.paragraph(
        "An ability's numbers depend on its user, so each has a row for each set of them. A clan's \
         are those of a new character, and a boss's those at the lowest Power that has the ability.",
    );
    let (world, uses) = (study.world(), uses(study));
    for (id, ability) in world.table::<Ability>().iter() {
        page.heading(2, &text(&ability.look.name));
        page.paragraph(format!("{} {}", code(id), text(&ability.look.description)).trim_end());
        page.facts([("Tags".into(), list(ability.tags.iter().map(code)))]);

        let mut forms: Vec<(Technique, Vec<String>)> = Vec::new();
        for (user, it) in uses.iter().filter(|(_, technique)| technique.id == id) {
            match forms
                .iter_mut()
                .find(|(form, _)| form.look == it.look && form.summary == it.summary)
            {
                Some((_, users)) => users.push(text(user)),
                None => forms.push((it.clone(), vec![text(user)])),
            }
        }
        if forms.is_empty() {
            forms.push((Technique::new(world, world.player(), id), vec!["Nobody".into()]));
        }
        let rows = forms.iter().map(|(form, users)| {
            [page.named("icons", &form.look), list(users), text(&form.summary)]
        });
        page.table(["As", "Used by", "Does"], rows.collect::<Vec<_>>());
    }
}

/// Each user's name with each ability that it can have.
fn uses(study: &Study) -> Vec<(String, Technique)> {
    let (world, mut uses) = (study.world(), Vec::new());
    for character in &study.characters {
        let learned = character.lessons.iter().map(|lesson| &lesson.technique);
        let all = character.born_with.iter().chain(learned);
        uses.extend(all.map(|it| (character.name.clone(), it.clone())));
    }
    for (_, item) in world.table::<ItemKind>().iter() {
        let technique = item.ability.map(|id| Technique::new(world, world.player(), id));
        uses.extend(technique.map(|it| (format!("{} (item)", item.look.name), it)));
    }
    for unit in study.creatures.iter().chain(study.hosts.iter().map(|(_, host)| host)) {
        uses.extend(unit.techniques.iter().map(|it| (unit.view.look.name.to_string(), it.clone())));
    }
    for powers in &study.bosses {
        let mut seen = Vec::new();
        for (boss, it) in powers.iter().flat_map(|at| at.techniques.iter().map(move |it| (at, it)))
        {
            if !seen.contains(&it.id) {
                seen.push(it.id);
                uses.push((boss.view.look.name.to_string(), it.clone()));
            }
        }
    }
    uses
}
