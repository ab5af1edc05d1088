//! The ordinary kinds, and those that arrive late.

use combat::Creature;
use engine::prelude::*;
use wildlife::{Arrivals, Habit, Native, Wildlife};

use super::Additions;
use crate::markdown::{Page, code, list, runs, text};
use crate::specimen::Specimen;
use crate::study::Study;

pub struct Natives;

impl Additions for Natives {
    fn spawns_on(&self, world: &World, kind: Id<Creature>, floor: i32) -> bool {
        Native::of(world, kind).is_some_and(|it| it.is_on(floor))
    }

    fn write_bestiary(&self, study: &Study, page: &mut Page) {
        page.heading(2, "Ordinary kinds");
        page.paragraph(
        "Frequency is a kind's weight wherever one is drawn alone. The last four columns say how one that lives alone is found.",
    );
        let rows = study.world().table::<Native>().iter().filter_map(|(_, native)| {
            let first = study.creatures.iter().find(|it| it.kind == native.kind)?;
            let last = study.grown.iter().find(|it| it.kind == native.kind).unwrap_or(first);
            let health =
                |it: &Specimen| crate::spawns::between(native.health_range(it.stats.health));
            let total: i32 = Habit::ALL.into_iter().map(|habit| native.weight(habit)).sum();
            let share = |habit| match native.weight(habit) {
                0 => String::new(),
                weight => format!("{}%", (weight * 100 + total / 2) / total),
            };
            let mut row = vec![
                code(first.view.look.glyph),
                text(&first.view.look.name),
                health(first),
                health(last),
                runs(&study.floors_of(native.kind)),
                native.frequency.get().to_string(),
            ];
            row.extend(Habit::ALL.map(share));
            Some(row)
        });
        let head = ["Letter", "Name", "Health", "On the last floor", "Floors", "Frequency"];
        let habits = ["Asleep", "Wandering", "Placid", "On watch"];
        page.table(head.into_iter().chain(habits), rows.collect::<Vec<_>>());
    }

    fn write_spawns(&self, study: &Study, page: &mut Page) {
        page.heading(2, "Loners and latecomers");
        let rules = study.world().settings::<Wildlife>();
        let heads = list(study.floors().map(|floor| rules.loners.on(floor).to_string()));
        page.paragraph(format!(
        "Each floor in turn also has this many of the [ordinary kinds](bestiary.md#ordinary-kinds), drawn by frequency: {heads}."
    ));
        let Arrivals { after, every, most } = rules.arrivals;
        page.paragraph(format!(
        "After {} turns on a floor a latecomer arrives, and another every {} turns, while it has fewer than {}.",
        after.get(),
        every.get(),
        most.get()
    ));
    }
}
