//! The Descent's table of records, and its page at the School.

use std::cmp::Reverse;

use combat::{Creature, Kind};
use engine::prelude::*;
use school::{Card, Department, Earning, Hardness, Shelf, Visit};

use super::{DescentRules, Mutation, PLACE};

/// By clan and difficulty, the floors gone down.
const DEPTHS: &str = "depths";

pub(super) fn plugin(app: &mut App) {
    school::add_department(app, &Well);
    app.add_answer(Earning::SYSTEMS + 1, |world, Earning(counts)| {
        let (clan, step) = (world.of::<Kind>(world.player()).0, ask(world, Hardness(0)).0);
        counts.set(&format!("{DEPTHS}/{clan}/{step}"), dungeon::depth_beyond(world).into());
    });
}

struct Well;

impl Department for Well {
    fn place(&self) -> &'static str {
        PLACE
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let (world, clans) = (visit.world, visit.world.table::<Creature>());
        let last = u64::from(world.settings::<dungeon::TowerRules>().floors.unsigned());
        let record = |(name, depth): (&str, u64)| {
            let (clan, step) = name.split_once('/')?;
            let summary = text!(
                "descent-record",
                depth = depth,
                floor = depth.saturating_add(last),
                step = step
            );
            Some((depth, Card::new(&clans[clans.find(clan)?].look, summary)))
        };
        let mut records = Vec::from_iter(visit.career.bests.under(DEPTHS).filter_map(record));
        records.sort_by_key(|it| Reverse(it.0));
        let placed = (1..).zip(records).map(|(place, (_, card)): (u32, _)| Card {
            figure: text!("descent-place", place = place),
            is_lit: place == 1,
            ..card
        });
        let rules = world.settings::<DescentRules>();
        let note = text!(
            "mutations-note",
            stretch = rules.stretch.get(),
            most = rules.most_mutations.get(),
            health = rules.health.get(),
            damage = rules.damage.get()
        );
        let mutations = world
            .table::<Mutation>()
            .iter()
            .map(|(_, it)| Card::new(&it.look, it.twist.summary(world)));
        vec![
            Shelf::new(text!("descent-records"), text!("descent-records-note"), placed),
            Shelf::new(text!("mutation-heading"), note, mutations),
        ]
    }
}
