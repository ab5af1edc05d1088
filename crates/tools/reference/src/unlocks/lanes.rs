//! What each lane of the map holds.

use advancement::Grade;
use bosses::LairRules;
use engine::prelude::*;
use rules::inside;

use super::{Lane, Unlock, unlock};
use crate::markdown::{counted, list};
use crate::study::{Study, Taught};

/// The lanes that every ruleset has.
pub(super) const ALL: [Lane; 6] = [
    ("Birth", "What is chosen before the run.", birth),
    ("Grades", "Each new grade begins an advancement, in which upgrades are on sale.", grades),
    ("Lessons", "A grade puts a lesson on sale during an advancement. It is not given.", lessons),
    ("The tower", "What each floor brings, and what opens the way on.", tower),
    ("Possession", "What a spirit makes of a body that it reaches.", hosts),
    ("Loot", "Where items come from.", loot),
];

const ADVANCEMENT: &str = "Any advancement";

fn birth(study: &Study) -> Vec<Unlock> {
    let mut all = Vec::new();
    for clan in &study.characters {
        let trigger = format!("Be born {}", clan.name);
        all.extend(
            clan.born_with.iter().map(|it| unlock(&trigger, "", &it.look.name, &it.summary)),
        );
    }
    for choice in &study.catalog.birth {
        let terms = match choice.cost {
            ..0 => format!("gain {}", -choice.cost),
            cost => format!("pay {cost}"),
        };
        all.push(unlock("Birth Points", &terms, &choice.look.name, &choice.summary));
    }
    let items = study.catalog.items.iter();
    all.extend(items.map(|it| unlock("Choose a starting item", "", &it.look.name, &it.summary)));
    all
}

fn grades(study: &Study) -> Vec<Unlock> {
    let grades: Vec<&Grade> = study.world().table::<Grade>().iter().map(|(_, it)| it).collect();
    let mut all = Vec::new();
    for (index, grade) in grades.iter().enumerate() {
        let next = grades.get(index + 1).unwrap_or(grade);
        let terms = format!("earn {}", counted(grade.advances_at.get(), "point"));
        all.push(unlock(&grade.look.name, &terms, &next.look.name, "An advancement"));
    }
    for offer in study.characters.iter().take(1).flat_map(|it| it.view.list::<rules::Upgrades>()) {
        let terms = format!("{} at first", counted(offer.price, "point"));
        all.push(unlock(ADVANCEMENT, &terms, &offer.look.name, &offer.summary));
    }
    all
}

fn lessons(study: &Study) -> Vec<Unlock> {
    let mut taught: Vec<(&Taught, Vec<&str>)> = Vec::new();
    for clan in &study.characters {
        for lesson in &clan.lessons {
            match taught.iter_mut().find(|(known, _)| *known == lesson) {
                Some((_, clans)) => clans.push(&clan.name),
                None => taught.push((lesson, vec![&clan.name])),
            }
        }
    }
    let grades = study.world().table::<Grade>();
    let rank = |name: &String| grades.iter().position(|(_, grade)| grade.look.name == *name);
    taught.sort_by_key(|(lesson, _)| lesson.grade.as_ref().and_then(rank));
    let arrow = |(lesson, clans): (&Taught, Vec<&str>)| {
        let who =
            if clans.len() == study.characters.len() { "any clan".into() } else { list(clans) };
        let terms = format!("{who}: {}", counted(lesson.price, "point"));
        let (trigger, it) = (lesson.grade.as_deref().unwrap_or(ADVANCEMENT), &lesson.technique);
        unlock(trigger, &terms, &it.look.name, &it.summary)
    };
    taught.into_iter().map(arrow).collect()
}

fn tower(study: &Study) -> Vec<Unlock> {
    let (lairs, last) = (study.world().settings::<LairRules>(), study.floors().last());
    let mut all = Vec::new();
    for floor in study.floors() {
        let here = format!("Floor {floor}");
        let is_new = |kind| study.floors_of(kind).first() == Some(&floor);
        for it in study.creatures.iter().filter(|it| is_new(it.kind)) {
            all.push(unlock(&here, "", &it.view.look.name, &it.view.classification));
        }
        let on =
            if Some(floor) == last { "Victory".into() } else { format!("Floor {}", floor + 1) };
        let Some(lair) = lairs.floors.iter().find(|lair| lair.floor.get() == floor) else {
            all.extend((Some(floor) == last).then(|| unlock(&here, "", &on, "The last gate")));
            continue;
        };
        let count = (lair.bosses.get() as usize).min(lairs.kinds.len());
        let noun = if count == 1 { "boss" } else { "bosses" };
        let bosses = format!("{count} {noun} of Power {} on floor {floor}", lair.power.get());
        all.push(unlock(&here, "", &bosses, "The stairs are sealed"));
        all.push(unlock(
            &bosses,
            &format!("take {}", counted(count, "key")),
            &on,
            "Through the gate",
        ));
    }
    all
}

fn hosts(study: &Study) -> Vec<Unlock> {
    let arrows = study.hosts.iter().map(|(id, it)| {
        let host = &study.world().table()[*id];
        let techniques = list(it.techniques.iter().map(|technique| &technique.look.name));
        let (spirit, body) = (study.name_of(host.spirit), study.name_of(host.body));
        unlock(spirit, body, &it.view.look.name, &format!("An enemy with {techniques}"))
    });
    arrows.collect()
}

fn loot(study: &Study) -> Vec<Unlock> {
    let (world, mut all) = (study.world(), Vec::new());
    let mut found = |trigger: &str, terms: String, kind| {
        let item = inside::item(world, kind);
        let detail = if item.summary.is_empty() { &item.look.description } else { &item.summary };
        all.push(unlock(trigger, &terms, &item.look.name, detail));
    };
    // Those who drop the same things share a trigger.
    let mut groups: Vec<(&[_], Vec<&str>)> = Vec::new();
    for (name, unit) in study.everyone() {
        match groups.iter_mut().find(|(drops, _)| *drops == unit.drops) {
            Some((_, names)) => names.push(name),
            None => groups.push((&unit.drops, vec![name])),
        }
    }
    for (drops, names) in groups {
        for &(item, chance) in drops {
            found(&format!("Defeat {}", list(&names)), format!("{chance}%"), item);
        }
    }
    for ware in study.wares() {
        found("Stand on a shop", ware.price, ware.kind);
    }
    all
}
