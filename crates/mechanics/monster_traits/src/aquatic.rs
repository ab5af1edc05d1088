//! Curses that are strong only in water.

use combat::{Blow, Delivery, Explained, Hit, Sheets, add_explained};
use engine::prelude::*;

const STRENGTHEN: i32 = Blow::BONUS + 3;
const SHELTER: i32 = Hit::ARMOUR + 13;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Thrives>(app);
    app.add_answer(STRENGTHEN, strengthen).add_stage(SHELTER, shelter);
}

/// Makes the unit strong while it stands in water.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Thrives {
    /// Multiplies its blows; 1 if left out.
    #[serde(default = "Fraction::one")]
    attack: Fraction,
    /// The share of a direct hit that gets through; all if left out.
    #[serde(default = "Fraction::one", deserialize_with = "engine::share")]
    leaves: Fraction,
}

impl Part for Thrives {
    const NAME: &'static str = "thrives";
}

impl Explained for Thrives {
    fn explain(&self, _: &World) -> Text {
        let (attack, share) = (self.attack, self.leaves.as_percent());
        text!("thrives", attack = attack.to_string(), share = share)
    }
}

/// Its part, while it stands in water. Steam, which is water that hides, does nothing for it.
fn at_home(world: &World, unit: Entity) -> Option<&Thrives> {
    let (thrives, pos) = (world.sheet(unit).part::<Thrives>()?, world.pos_of(unit));
    (terrain::is_water(world, pos) && !dungeon::terrain_at(world, pos)?.opaque).then_some(thrives)
}

fn strengthen(world: &World, blow: &mut Blow) {
    if let Some(thrives) = at_home(world, blow.attacker) {
        blow.damage = thrives.attack.round(blow.damage);
        blow.sum.note(|| text!("term-in-water", factor = thrives.attack.to_string()), blow.damage);
    }
}

fn shelter(world: &mut World, hit: &mut Hit) {
    let direct = hit.delivery == Delivery::Direct;
    if let Some(thrives) = at_home(world, hit.target).filter(|_| direct) {
        let left = thrives.leaves.ceil(hit.damage).min(hit.damage);
        (hit.softened, hit.damage) = (hit.softened + hit.damage - left, left);
        hit.sum.note(|| text!("term-in-water", factor = thrives.leaves.to_string()), left);
    }
}
