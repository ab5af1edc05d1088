//! The nearest goals, and the map of what unlocks what.

use std::cmp::Reverse;

use engine::prelude::*;

use crate::department::{places, unlocks};
use crate::levels::{SchoolRules, threshold};
use crate::{Card, Need, Shelf, Unlock, Visit};

/// The place that shows the map.
pub(crate) const MAP: &str = "map";
const GOALS: usize = 3;

/// Whether reaching a level would open it, though each level until then took only one run.
fn opens_at(visit: &Visit, unlock: &Unlock, level: u32) -> bool {
    let is_level = |it: &Need| matches!(it, Need::Level(it) if it.unsigned() == level);
    let follows = |it: &Need| match (it, it.progress(visit)) {
        (Need::Level(it), _) => it.unsigned() <= level,
        (Need::Runs(_), (have, need)) => have + u64::from(level - visit.standing.level) >= need,
        (_, (have, need)) => have == need,
    };
    unlock.needs.iter().any(is_level)
        && !unlock.is_open(visit)
        && unlock.all_needs(visit).iter().all(follows)
}

/// A card for each level that is still to come, with what it opens.
pub(crate) fn next_levels<'a>(visit: &'a Visit) -> impl Iterator<Item = Card> + 'a {
    let (all, standing) = (unlocks(visit), visit.standing);
    let rules = visit.world.settings::<SchoolRules>();
    let start = threshold(visit.world, standing.level);
    (standing.level + 1..=standing.highest).map(move |level| {
        let opened = Vec::from_iter(all.iter().filter(|it| opens_at(visit, it, level)));
        let mut look = opened.first().map(|it| it.look.clone()).unwrap_or_default();
        if opened.is_empty() {
            look.art = "place_tree".into();
        }
        let names = opened
            .iter()
            .map(|it| text!("named-sort", name = &it.look.name, sort = it.sort.uncapitalized()));
        (look.name, look.description) = (text!("level", level = level), Text::default());
        let (have, need) = (standing.experience - start, threshold(visit.world, level) - start);
        let opens = match opened.is_empty() {
            true => text!("level-gives-point"),
            false => text!("level-opens", things = Text::list(names)),
        };
        Card {
            terms: text!(
                "lacks-experience",
                lacking = need - have,
                floor = rules.floor.get(),
                boss = rules.boss.get()
            ),
            progress: Some((have, need)),
            is_locked: true,
            ..Card::new(&look, opens)
        }
    })
}

impl Unlock {
    /// It as a card, with what it still needs.
    pub fn card(&self, visit: &Visit) -> Card {
        let card =
            Card { figure: self.sort.clone(), ..Card::new(&self.look, self.summary.clone()) };
        match self.is_open(visit) {
            true => {
                Card { is_lit: true, terms: Need::all_in_words(&self.needs, visit.world), ..card }
            }
            false => card.toward(visit, &self.all_needs(visit)),
        }
    }

    /// Its own needs, after those of its place.
    pub fn all_needs(&self, visit: &Visit) -> Vec<Need> {
        let of_place = visit
            .needs_of(self.place)
            .iter()
            .filter(|it| !self.is_deed && !self.needs.contains(it));
        of_place.chain(&self.needs).cloned().collect()
    }
}

/// In thousandths. A single deed that the next run could do counts as half done.
fn nearness(visit: &Visit, need: &Need) -> u64 {
    match need.progress(visit) {
        (have, need) if have == need => 1000,
        _ if matches!(need, Need::Level(_)) => 0,
        (have, whole) if need.is_counted() => have * 1000 / whole,
        (have, whole) => 500 / (whole - have),
    }
}

/// Whether it is worth aiming at from afar: a clan, or what a victory opens.
fn is_landmark(unlock: &Unlock) -> bool {
    unlock.section == combat::Creature::SECTION
        || matches!(unlock.needs[..], [Need::Victories(_)]) && !unlock.is_deed
}

/// The next level, and then the things nearest to opening, each of another sort if there is a choice.
pub(crate) fn nearest(visit: &Visit) -> Vec<Card> {
    let mut levels = next_levels(visit);
    let mut goals = Vec::from_iter(levels.next());
    let mut locked = unlocks(visit);
    locked.retain(|it| !it.is_open(visit) && visit.has(it.place));
    let rated =
        locked.iter().map(|it| (it.needs.iter().map(|need| nearness(visit, need)).min(), it));
    let mut rated = Vec::from_iter(rated.filter(|it| it.0 > Some(0) || is_landmark(it.1)));
    rated.sort_by_key(|it| Reverse(it.0));
    let mut sections = Vec::new();
    rated.sort_by_cached_key(|(_, it)| {
        sections.push(it.section);
        sections.iter().filter(|&&other| other == it.section).count()
    });
    goals.extend(
        rated.into_iter().map(|it| it.1.card(visit)).chain(levels).take(GOALS - goals.len()),
    );
    goals
}

/// A lane for the places themselves, and one for what each of them has.
pub(crate) fn lanes(visit: &Visit) -> Vec<(Text, Vec<Unlock>)> {
    let all = unlocks(visit);
    let named = places(visit.world).map(|(id, it)| (id.as_str(), it.look.name.clone()));
    let lanes = [("", text!("map-places"))].into_iter().chain(named);
    let lanes = lanes.map(|(id, title)| {
        (title, Vec::from_iter(all.iter().filter(|it| it.place == id).cloned()))
    });
    lanes.filter(|it| !it.1.is_empty()).collect()
}

pub(crate) fn map(visit: &Visit) -> Vec<Shelf> {
    let shelf = |(title, lane): (Text, Vec<Unlock>)| {
        let open = lane.iter().filter(|it| it.is_open(visit)).count();
        let note = text!("map-open", open = open, all = lane.len());
        Shelf::new(title, note, lane.iter().map(|it| it.card(visit)))
    };
    lanes(visit).into_iter().map(shelf).collect()
}
