//! The storehouse: augments, which every run has once they are earned, and heirlooms, of which it takes one.

use std::sync::Arc;

use engine::prelude::*;
use school::{Card, Department, Need, Needs, Outfit, Shelf, Unlock, Visit};
use twists::{Twist, Twisting};

/// Adds augments and heirlooms.
pub const MECHANIC: Mechanic = Mechanic::new("storehouse", plugin).needing(&["school"]);

/// Augments from named curses, and heirlooms from deep clears.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Augment>(app);
    twists::add_twists::<Heirloom>(app);
    school::add_department(app, &Storehouse);
}

/// What the first kill of a named curse gives to every later run.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Augment {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// What earns it.
    needs: Needs,
    /// What it gives.
    twist: Twist,
}

impl Definition for Augment {
    const SECTION: &'static str = "augments";
    const NOUN: &'static str = "augment";
}

impl Twisting for Augment {
    fn heading() -> Text {
        text!("augment-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        std::slice::from_ref(&self.twist)
    }
}

/// What a deep clear gives. A run takes one along.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Heirloom {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// What earns it.
    needs: Needs,
    /// What it gives.
    twist: Twist,
}

impl Definition for Heirloom {
    const SECTION: &'static str = "heirlooms";
    const NOUN: &'static str = "heirloom";
}

impl Twisting for Heirloom {
    fn heading() -> Text {
        text!("heirloom-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        std::slice::from_ref(&self.twist)
    }
}

fn carried(visit: &Visit) -> Vec<Id<Heirloom>> {
    visit.taken(1, |_, it: &Heirloom| visit.meets(&it.needs))
}

struct Storehouse;

impl Department for Storehouse {
    fn place(&self) -> &'static str {
        "storehouse"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let (world, carried) = (visit.world, carried(visit));
        let augments = world.table::<Augment>().iter().map(|(_, it)| {
            let terms = Need::all_in_words(&it.needs, world);
            Card { is_lit: true, terms, ..Card::new(&it.look, it.twist.summary(world)) }
                .behind(visit, &it.needs)
        });
        let heirlooms = world.table::<Heirloom>().iter().map(|(id, it)| {
            visit
                .takeable(Card::new(&it.look, it.twist.summary(world)), id, &carried, 1)
                .behind(visit, &it.needs)
        });
        vec![
            Shelf::new(text!("augment-heading"), text!("augments-note"), augments),
            Shelf::new(text!("heirlooms"), text!("heirlooms-note"), heirlooms),
        ]
    }

    fn unlocks(&self, visit: &Visit) -> Vec<Unlock> {
        let world = visit.world;
        let augments = world.table::<Augment>().iter();
        let augments = augments.map(|(id, it)| {
            Unlock::new(id, text!("augment"), &it.look, it.twist.summary(world), &it.needs)
        });
        let heirlooms = world.table::<Heirloom>().iter();
        let heirlooms = heirlooms.map(|(id, it)| {
            Unlock::new(id, Heirloom::heading(), &it.look, it.twist.summary(world), &it.needs)
        });
        augments.chain(heirlooms).collect()
    }

    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        let earned = visit.world.table::<Augment>().iter().filter(|it| visit.meets(&it.1.needs));
        earned.for_each(|(id, _)| outfit.bonus(id, 1));
        carried(visit).into_iter().for_each(|id| outfit.bonus(id, 1));
    }
}
