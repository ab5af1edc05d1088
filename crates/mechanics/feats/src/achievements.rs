//! Achievements, which follow from what a profile has counted.

use engine::prelude::*;
use school::{Card, Department, Needs, Shelf, Unlock, Visit};

/// Adds achievements.
pub const MECHANIC: Mechanic = Mechanic::new("achievements", plugin).needing(&["school"]);

/// Achievements, each with its progress.
#[content::documented]
fn plugin(app: &mut App) {
    school::add_department(app, &Library);
    app.add_section::<Achievement>();
}

/// Deeds that the School keeps a record of. The switch that opens everything gives none.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    /// Its name, icon and description.
    look: Look,
    /// The heading under which it is listed.
    group: Text,
    /// What it takes.
    needs: Needs,
}

impl Definition for Achievement {
    const SECTION: &'static str = "achievements";
    const NOUN: &'static str = "achievement";
}

struct Library;

impl Department for Library {
    fn place(&self) -> &'static str {
        "achievements"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let mut shelves: Vec<Shelf> = Vec::new();
        for (unlock, (_, it)) in
            self.unlocks(visit).iter().zip(visit.world.table::<Achievement>().iter())
        {
            let card = Card { figure: Text::default(), ..unlock.card(visit) };
            match shelves.iter_mut().find(|shelf| shelf.title == it.group) {
                Some(shelf) => shelf.cards.push(card),
                None => shelves.push(Shelf::new(it.group.clone(), Text::default(), [card])),
            }
        }
        for shelf in &mut shelves {
            let done = shelf.cards.iter().filter(|it| it.is_lit).count();
            shelf.note = text!("achievements-done", done = done, all = shelf.cards.len());
        }
        shelves
    }

    fn unlocks(&self, visit: &Visit) -> Vec<Unlock> {
        let unlock = |(id, it): (Id<Achievement>, &Achievement)| Unlock {
            is_deed: true,
            ..Unlock::new(id, text!("achievement"), &it.look, Text::default(), &it.needs)
        };
        visit.world.table::<Achievement>().iter().map(unlock).collect()
    }
}
