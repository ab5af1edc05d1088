//! What makes a fight last: a limit to what one turn can take.

use combat::{Explained, Hit, Qualities, Sheets, add_explained};
use dungeon::Witnessed;
use engine::Clock;
use engine::prelude::*;

const HOLD_FIRM: i32 = Hit::HEALTH - 5;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Resolve>(app);
    app.save_component::<LostThisTurn>("endured")
        .add_fleeting::<LostThisTurn>()
        .add_stage(HOLD_FIRM, hold_firm);
}

/// The share of its maximum health that the unit can lose in one turn.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Resolve(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for Resolve {
    const NAME: &'static str = "resolve";
}

impl Explained for Resolve {
    fn explain(&self, _: &World) -> Text {
        text!("resolve", share = self.0.as_percent())
    }

    fn note(&self, qualities: &mut Qualities) {
        qualities.set(&crate::RESOLVE, self.0.as_percent().max(1));
    }
}

/// What a unit has lost in a turn.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct LostThisTurn {
    turn: u64,
    damage: i32,
}

impl LostThisTurn {
    pub fn so_far(world: &World, unit: Entity) -> i32 {
        let turn = world.resource::<Clock>().turn;
        world.get::<Self>(unit).filter(|it| it.turn == turn).map_or(0, |it| it.damage)
    }

    pub fn note(world: &mut World, unit: Entity, damage: i32) {
        let turn = world.resource::<Clock>().turn;
        world.entity_mut(unit).insert(Self { turn, damage });
    }
}

fn hold_firm(world: &mut World, hit: &mut Hit) {
    let sheet = world.sheet(hit.target);
    let Some(resolve) = sheet.part::<Resolve>().filter(|_| hit.damage > 0) else { return };
    let most = resolve.0.ceil(combat::own_max_health(world, hit.target)).max(1);
    let lost = LostThisTurn::so_far(world, hit.target);
    let taken = hit.damage.min(most - lost).max(0);
    if lost < most && lost + hit.damage > most && taken < combat::health(world, hit.target) {
        Event::new("held_firm").on(world, hit.target).with("most", most).show(world);
    }
    (hit.softened, hit.damage) = (hit.softened + hit.damage - taken, taken);
    hit.sum.note(|| text!("term-resolve", most = most), taken);
    LostThisTurn::note(world, hit.target, lost + taken);
}
