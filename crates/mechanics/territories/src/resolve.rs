//! What makes a fight last: a limit to what one turn can take.

use combat::{Explained, Hit, Qualities, Sheets, add_explained};
use dungeon::Witnessed;
use engine::Clock;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Resolve>(app);
    app.add_part::<Horror>()
        .save_component::<Endured>("endured")
        .add_stage(Hit::HEALTH - 5, hold_firm);
}

/// Marks a named curse.
#[derive(Deserialize)]
pub struct Horror;

impl Part for Horror {
    const NAME: &'static str = "horror";
}

/// The share of its maximum health that a unit can lose in one turn.
#[derive(Deserialize)]
#[serde(transparent)]
struct Resolve(Fraction);

impl Part for Resolve {
    const NAME: &'static str = "resolve";
}

impl Explained for Resolve {
    fn explain(&self, _: &World) -> String {
        format!("It loses at most {}% of its health in a turn", self.0.as_percent())
    }

    fn note(&self, qualities: &mut Qualities) {
        qualities.resolve = self.0.as_percent().max(1);
    }
}

#[derive(Component, Serialize, Deserialize)]
struct Endured {
    turn: u64,
    damage: i32,
}

fn hold_firm(world: &mut World, hit: &mut Hit) {
    let sheet = world.sheet(hit.target);
    let Some(resolve) = sheet.part::<Resolve>().filter(|_| hit.damage > 0) else { return };
    let (most, turn) = (resolve.0.ceil(sheet.stats.health).max(1), world.resource::<Clock>().turn);
    let earlier = world.get::<Endured>(hit.target).filter(|it| it.turn == turn);
    let lost = earlier.map_or(0, |it| it.damage);
    let taken = hit.damage.min(most - lost).max(0);
    if lost < most && lost + hit.damage > most && taken < combat::health(world, hit.target) {
        Event::new("held_firm").on(world, hit.target).with("most", most).show(world);
    }
    (hit.softened, hit.damage) = (hit.softened + hit.damage - taken, taken);
    hit.sum.note(format_args!("Resolve: at most {most} a turn"), taken);
    world.entity_mut(hit.target).insert(Endured { turn, damage: lost + taken });
}
