//! The tactics that ordinary enemies are made of.

use abilities::{Ability, Aiming, Casting};
use combat::{Affliction, Sheets, Status, can_gain, energy, status_amount};
use engine::prelude::*;

use crate::{Actor, Tactic, add_tactic, approach};

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<Attack>(app, "Attack");
    add_tactic::<Cast>(app, "Cast");
    add_tactic::<Mend>(app, "Mend");
    add_tactic::<Hunt>(app, "Hunt");
}

/// The oldest foe within reach of a strike, which is the player if the player is one.
fn adjacent_foe(world: &World, unit: Entity) -> Option<Entity> {
    let sheet = world.sheet(unit);
    dungeon::units_beside(world, unit)
        .filter(|&other| sheet.opposes(world.sheet(other)))
        .min_by_key(|&other| world.id_of(other))
}

/// Whether a unit was born with an ability or has learned it.
pub fn knows(world: &World, unit: Entity, ability: Id<Ability>) -> bool {
    abilities::known_abilities(world, unit).contains(&ability)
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

/// Uses an ability on an adjacent foe, the player first.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attack {
    /// The ability.
    with: Id<Ability>,
    /// Only while the foe lacks this status and could gain it.
    #[serde(default)]
    to_inflict: Option<Id<Status>>,
}

impl Tactic for Attack {
    fn may_apply(&self, _: &World, actor: &Actor) -> bool {
        actor.engaged
    }

    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        adjacent_foe(world, unit)
            .filter(|&foe| would_take_hold(world, foe, self.to_inflict))
            .is_some_and(|foe| try_ability(world, unit, self.with, Aim::Tile(world.pos_of(foe))))
    }

    fn abilities(&self, _: &World, _: Entity) -> Vec<Id<Ability>> {
        vec![self.with]
    }
}

/// Uses an ability while it is aware of the player and in sight. One that is aimed must reach the
/// player.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cast {
    /// The ability.
    with: Id<Ability>,
    /// Only while the player lacks this status and could gain it.
    #[serde(default)]
    to_inflict: Option<Id<Status>>,
    /// Only this close to the player.
    #[serde(default)]
    within: Option<Reach>,
    /// Only if it knows the ability, as a boss may by a gift.
    #[serde(default)]
    if_known: bool,
    /// A status that it takes on, and that must run out before it casts again.
    #[serde(default)]
    cooldown: Option<Affliction>,
}

impl Tactic for Cast {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        actor.aware
            && self.within.is_none_or(|reach| actor.pos.within(reach.get(), actor.player_pos))
            && dungeon::is_seen(world, actor.unit)
    }

    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let Actor { unit, player, player_pos: tile, .. } = *actor;
        let ready = self.cooldown.is_none_or(|it| status_amount(world, unit, it.status) == 0)
            && would_take_hold(world, player, self.to_inflict)
            && (!self.if_known || knows(world, unit, self.with));
        if !ready {
            return false;
        }
        let casting = Casting::new(world, unit, self.with);
        if energy(world, unit) < casting.due() || casting.check(world).is_err() {
            return false;
        }
        let aim = if casting.ability.aim == Aiming::User { Aim::None } else { Aim::Tile(tile) };
        let target = casting.target(world, aim).ok();
        let target = target.filter(|it| aim == Aim::None || it.victims.contains(&player));
        let Some(target) = target else { return false };
        casting.perform(world, &target);
        self.cooldown.inspect(|cooldown| cooldown.inflict(world, unit));
        true
    }

    fn abilities(&self, world: &World, unit: Entity) -> Vec<Id<Ability>> {
        Some(self.with).filter(|&it| !self.if_known || knows(world, unit, it)).into_iter().collect()
    }
}

/// Turns energy into health when it is badly hurt.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mend {
    /// The share of its health under which it does.
    #[serde(deserialize_with = "engine::share")]
    below: Fraction,
    /// The health for each point of energy.
    health_per_energy: Count,
    /// With less energy than this it fights on.
    least_energy: Count,
}

impl Tactic for Mend {
    fn may_apply(&self, _: &World, &Actor { health, max_health, .. }: &Actor) -> bool {
        health < max_health && health < self.below.ceil(max_health)
    }

    fn attempt(&self, world: &mut World, actor @ &Actor { unit, .. }: &Actor) -> bool {
        let (most, left) = (actor.max_health, actor.health);
        if energy(world, unit) < self.least_energy.get() {
            return false;
        }
        let rate = self.health_per_energy.get();
        let cost = Fraction::ONE.ceil_over(most - left, rate).min(energy(world, unit));
        combat::pay(world, unit, cost, |_| text!("mend-payment"));
        combat::heal(world, unit, cost * rate, cost);
        true
    }

    fn explain(&self, _: &World) -> Option<Text> {
        let (below, rate) = (self.below.as_percent(), self.health_per_energy.get());
        Some(text!("mend-summary", percent = below, health = rate))
    }
}

/// Walks toward the player while it is aware.
#[content::documented]
#[derive(Deserialize)]
struct Hunt;

impl Tactic for Hunt {
    fn may_apply(&self, _: &World, actor: &Actor) -> bool {
        actor.aware
    }

    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        approach(world, actor, actor.player_pos)
    }
}
