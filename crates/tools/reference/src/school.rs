//! The School: what each place offers, and what opens it.

use rules::career::{Calendar, Card, Career, Need, School, names};
use twists::TwistView;

use crate::markdown::{Page, code, text};
use crate::study::Study;
use crate::unlocks::{Unlock, unlock};

/// Their pages say what the map of what unlocks what does, or are about one week.
const LEFT_OUT: [&str; 4] = ["hall", "map", "achievements", "sorties"];

fn school(study: &Study) -> Option<School> {
    let mut career = Career::default();
    career.choices.set(names::ALL_OPEN, 1);
    study.rules().school(career, Calendar::default())
}

pub fn write(study: &Study, page: &mut Page) {
    let Some(school) = school(study) else { return };
    page.paragraph("[The map](unlocks.md) says what opens each thing, and lists the achievements.");
    let places = school.overview().places.into_iter().filter(|it| !LEFT_OUT.contains(&it.id));
    for place in places.filter_map(|it| school.page(it.id)) {
        page.heading(2, &text(&place.look.name));
        page.paragraph(text(&place.look.description));
        for shelf in &place.shelves {
            page.heading(3, &text(&shelf.title));
            let row =
                |it: &Card| [page.named("icons", &it.look), text(&it.summary), text(&it.terms)];
            page.table(["Name", "Does", "Terms"], Vec::from_iter(shelf.cards.iter().map(row)));
        }
    }
    page.heading(2, "Every rank");
    page.paragraph(
        "A scenario puts one in force by its key and rank: `twists: {\"gems/garnet\": 1}`.",
    );
    for section in TwistView::all(study.world()).chunk_by(|a, b| a.section == b.section) {
        page.heading(3, &text(&section[0].heading));
        let row = |it: &TwistView| {
            let key = code(format!("{}/{}", it.section, it.id));
            [text(&it.look.name), key, it.rank.to_string(), text(&it.summary.capitalized())]
        };
        page.table(["Name", "Key", "Rank", "Does"], section.iter().map(row));
    }
}

/// The lanes of the School's own map, under their titles.
pub fn lanes(study: &Study) -> Vec<(String, Vec<Unlock>)> {
    let Some(school) = school(study) else { return Vec::new() };
    let visit = school.visit();
    let arrow = |it: &rules::career::Unlock| {
        let needs = it.all_needs(&visit);
        let (rest, last) = needs.split_at(needs.len().saturating_sub(1));
        let [trigger, terms] = [last, rest].map(|it| Need::all_in_words(it, visit.world));
        let trigger = if last.is_empty() { "From the first run" } else { &trigger };
        unlock(
            trigger,
            &terms,
            &it.look.name,
            &format!("{}. {}", it.sort, it.summary.capitalized()),
        )
    };
    let lane = |(title, all): (_, Vec<_>)| {
        (format!("The School: {title}"), all.iter().map(arrow).collect())
    };
    school.map().into_iter().map(lane).collect()
}
