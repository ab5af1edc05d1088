//! The tactics that ordinary enemies are made of.

use abilities::{Ability, Casting};
use combat::{Sheets, Status, can_gain, energy, health, hostile, status_amount};
use engine::prelude::*;

use crate::{Tactic, add_tactic, approach, is_aware};

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<Attack>(app, "Attack");
    add_tactic::<Cast>(app, "Cast");
    add_tactic::<Mend>(app, "Mend");
    add_tactic::<Hunt>(app, "Hunt");
}

/// The oldest foe within reach of a strike, which is the player if the player is one.
pub fn adjacent_foe(world: &World, unit: Entity) -> Option<Entity> {
    dungeon::adjacent_units(world, world.pos_of(unit))
        .filter(|&other| hostile(world, unit, other))
        .min_by_key(|&other| world.id_of(other))
}

/// Uses an ability if the rules that bind the player allow it, and says whether it did.
pub fn try_ability(world: &mut World, unit: Entity, ability: Id<Ability>, aim: Aim) -> bool {
    let casting = Casting::new(world, unit, ability);
    let target = casting.check(world).and_then(|()| casting.target(world, aim));
    target.inspect(|target| casting.perform(world, target)).is_ok()
}

fn would_take_hold(world: &World, victim: Entity, status: Option<Id<Status>>) -> bool {
    status.is_none_or(|it| status_amount(world, victim, it) == 0 && can_gain(world, victim, it))
}

/// Uses an ability on an adjacent foe, aware or not.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attack {
    with: Id<Ability>,
    /// Only while the foe lacks this status and could gain it.
    #[serde(default)]
    to_inflict: Option<Id<Status>>,
}

impl Tactic for Attack {
    fn attempt(&self, world: &mut World, unit: Entity) -> bool {
        adjacent_foe(world, unit)
            .filter(|&foe| would_take_hold(world, foe, self.to_inflict))
            .is_some_and(|foe| try_ability(world, unit, self.with, Aim::Tile(world.pos_of(foe))))
    }

    fn ability(&self) -> Option<Id<Ability>> {
        Some(self.with)
    }
}

/// Uses an ability on the player from afar.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cast {
    with: Id<Ability>,
    /// Only while the player lacks this status and could gain it.
    #[serde(default)]
    to_inflict: Option<Id<Status>>,
}

impl Tactic for Cast {
    fn attempt(&self, world: &mut World, unit: Entity) -> bool {
        let player = world.player();
        let tile = world.pos_of(player);
        dungeon::sees(world, tile, world.pos_of(unit))
            && is_aware(world, unit)
            && would_take_hold(world, player, self.to_inflict)
            && try_ability(world, unit, self.with, Aim::Tile(tile))
    }

    fn ability(&self) -> Option<Id<Ability>> {
        Some(self.with)
    }
}

/// Turns energy into health when badly hurt.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mend {
    /// The share of its health under which it heals.
    below: Fraction,
    health_per_energy: Count,
    /// With less energy than this it fights on.
    least_energy: Count,
}

impl Tactic for Mend {
    fn attempt(&self, world: &mut World, unit: Entity) -> bool {
        let (most, left) = (world.stats(unit).health, health(world, unit));
        if left >= self.below.ceil(most).min(most) || energy(world, unit) < self.least_energy.get()
        {
            return false;
        }
        let rate = self.health_per_energy.get();
        let cost = Fraction::ONE.ceil_over(most - left, rate).min(energy(world, unit));
        combat::spend(world, unit, cost);
        combat::heal(world, unit, cost * rate, cost);
        true
    }

    fn explain(&self, _: &World) -> Option<String> {
        let (below, rate) = (self.below.as_percent(), self.health_per_energy.get());
        Some(format!("Below {below}% health it heals {rate} for each point of energy"))
    }
}

/// Walks toward the player while aware.
#[derive(Deserialize)]
struct Hunt;

impl Tactic for Hunt {
    fn attempt(&self, world: &mut World, unit: Entity) -> bool {
        is_aware(world, unit) && approach(world, unit, world.pos_of(world.player()))
    }
}
