//! Curses that take the hits meant for others.

use combat::{Delivery, Explained, Hit, Qualities, Sheets, add_explained};
use content::Number;
use dungeon::Witnessed;
use engine::prelude::*;

use crate::kin::is_kin;
use spawn_groups::Crowds;

/// Every hit on a curse searches this far for a guard.
const FARTHEST: i32 = 4;
const INTERCEPT: i32 = Hit::BONUS + 53;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Guards>(app);
    app.add_stage(INTERCEPT, intercept);
}

/// While the unit may act and the player sees it, it takes the direct hits meant for its kin.
/// Guards do not guard each other.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Guards {
    /// How near they must be.
    within: Number<1, FARTHEST>,
    /// The share of such a hit that it suffers.
    #[serde(deserialize_with = "engine::share")]
    takes: Fraction,
}

impl Part for Guards {
    const NAME: &'static str = "guards";
}

impl Explained for Guards {
    fn note(&self, qualities: &mut Qualities) {
        qualities.set(&crate::GUARDS, self.within.get());
        qualities.set(&crate::GUARD_TAKES, self.takes.as_percent());
    }

    fn explain(&self, _: &World) -> Text {
        let (reach, share) = (self.within.get(), self.takes.as_percent());
        text!("guards", reach = reach, share = share)
    }
}

/// The oldest guard that covers a unit, and the share that it takes. Guards do not cover each other.
fn guard_of(world: &World, ward: Entity) -> Option<(Entity, Fraction)> {
    let sheet = world.sheet(ward);
    if !sheet.is(world.settings::<Crowds>().kin) || sheet.has::<Guards>() {
        return None;
    }
    let pos = world.pos_of(ward);
    let covers = |(tile, unit): (Pos, Entity)| {
        let guards = world.sheet(unit).part::<Guards>()?;
        let able = tile.within(guards.within.get(), pos)
            && dungeon::sees(world, tile, pos)
            && is_kin(world, unit, ward)
            && permit(world, unit, []).is_ok();
        // One that the player cannot see would make a forecast wrong.
        (able && dungeon::in_sight(world, tile)).then_some((unit, guards.takes))
    };
    let guards = dungeon::occupants_around(world, pos, FARTHEST).into_iter().filter_map(covers);
    guards.min_by_key(|&(unit, _)| world.id_of(unit))
}

fn intercept(world: &mut World, hit: &mut Hit) {
    if hit.delivery != Delivery::Direct || hit.attacker.is_none() {
        return;
    }
    let Some((guard, share)) = guard_of(world, hit.target) else { return };
    Event::new("guarded").by(world, guard).on(world, hit.target).show(world);
    creatures::provoke(world, hit.target);
    (hit.target, hit.damage) = (guard, share.ceil(hit.damage));
    hit.sum.note(|| text!("term-guarded", share = share.to_string()), hit.damage);
}
