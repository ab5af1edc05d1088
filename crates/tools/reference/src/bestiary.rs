//! The page of enemies, Hosts and summons.

use creatures::Host;
use engine::prelude::*;

use crate::markdown::{Page, list, runs, text};
use crate::specimen::Specimen;
use crate::study::Study;

/// A specimen with its id, and what says where it comes from.
type Entry<'a> = (&'static str, &'a Specimen, String);

pub fn write(study: &Study, page: &mut Page) {
    page.paragraph("[Bosses](bosses.md) have a page of their own.");
    if !study.grown.is_empty() {
        page.paragraph("Figures are for floor 1. Those that grow do so evenly with each floor.");
    }
    let of_side = |side| {
        let found = study.creatures.iter().filter(move |it| it.view.side == side);
        found.map(|it| (it.kind.as_str(), it, runs(&study.floors_of(it.kind)))).collect::<Vec<_>>()
    };
    let hosts = study.hosts.iter().map(|(id, it)| {
        let Host { body, spirit, .. } = *study.world().table()[*id];
        (id.as_str(), it, text(&format!("{} + {}", study.name_of(body), study.name_of(spirit))))
    });
    study.mechanics().for_each(|it| it.write_bestiary(study, page));
    group(study, page, "Enemies", "Floors", &of_side(Side::Enemy));
    group(study, page, "Not hostile at first", "Floors", &of_side(Side::Neutral));
    group(study, page, "Hosts", "Made from", &hosts.collect::<Vec<_>>());
    group(study, page, "Allies and summons", "Floors", &of_side(Side::Ally));
}

fn group(study: &Study, page: &mut Page, title: &str, origin: &str, entries: &[Entry]) {
    if entries.is_empty() {
        return;
    }
    page.heading(2, title);
    let has_origin = entries.iter().any(|(.., from)| !from.is_empty());
    let rows = entries.iter().map(|(_, it, from)| {
        let numbers = [it.stats.health, it.stats.energy, it.stats.generation, it.view.attack];
        let mut row = vec![page.named("sprites", &it.view.look)];
        row.extend(numbers.map(|number| number.to_string()));
        row.push(it.worth.to_string());
        row.extend(has_origin.then(|| from.clone()));
        row
    });
    let head = ["Name", "Health", "Energy", "Energy a turn", "Hardest strike", "Points"];
    page.table(head.into_iter().chain(has_origin.then_some(origin)), rows.collect::<Vec<_>>());

    for (id, it, from) in entries {
        page.introduce(id, &it.view.classification, &it.view.look);
        let hosts = study.hosts.iter().filter(|(host, _)| {
            let host = &study.world().table()[*host];
            *id == it.kind.as_str() && (host.body == it.kind || host.spirit == it.kind)
        });
        let hosts = list(hosts.map(|(_, host)| text(&host.view.look.name)));
        let techniques = it.techniques.iter().map(|it| (text(&it.look.name), text(&it.summary)));
        let grown = study.grown.iter().find(|grown| grown.kind.as_str() == *id);
        let grown = grown.map(|it| {
            format!("{} health, and {} for its hardest strike", it.stats.health, it.view.attack)
        });
        let rest = [
            ("On the last floor".into(), grown.unwrap_or_default()),
            (origin.into(), from.clone()),
            ("Hosts".into(), hosts),
        ];
        page.facts(techniques.chain(it.facts(study.world())).chain(rest));
    }
}
