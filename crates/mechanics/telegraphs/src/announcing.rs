//! The tactic of showing an attack before making it.

use std::sync::Arc;

use abilities::{Ability, Aiming, Casting};
use combat::{Affliction, status_amount};
use content::Number;
use creatures::{Actor, Busy, Tactic};
use engine::prelude::*;
use serde::de::DeserializeOwned;

use crate::telegraph::Spent;
use crate::{announce, is_pending};

pub(crate) fn plugin(app: &mut App) {
    add_announcing_tactic::<Announce>(app, "Announce");
    app.add_answer(Busy::ANNOUNCED, |world, Busy(unit, busy)| *busy |= is_busy(world, *unit));
}

/// Shows the tiles of an ability that would reach the player, and holds still until it lands there.
/// List it first.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Announce {
    /// The ability.
    with: Id<Ability>,
    /// How close the player must be.
    #[serde(default)]
    within: Option<Reach>,
    /// The actions that the player gets before it lands; 1 if left out.
    #[serde(default)]
    turns: Number<1, 10>,
    /// A status that the unit takes on, and that must run out before it announces again.
    #[serde(default)]
    cooldown: Option<Affliction>,
}

/// Whether a unit has announced something that has not landed, or that was its action in this turn.
pub fn is_busy(world: &World, unit: Entity) -> bool {
    let spent = &world.resource::<Spent>().0;
    is_pending(world, unit) || (!spent.is_empty() && spent.contains(&world.id_of(unit)))
}

/// Lets behaviours list a tactic that announces attacks. It is tried only for a unit that is aware of
/// the player and not [busy](is_busy); a busy one holds still.
pub fn add_announcing_tactic<T: Tactic + DeserializeOwned + 'static>(
    app: &mut App,
    name: &'static str,
) {
    app.schema().add_member::<dyn Tactic, T>(name, |tactic| Arc::new(Committed(tactic)));
}

struct Committed<T>(T);

impl<T: Tactic> Tactic for Committed<T> {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        actor.aware || is_busy(world, actor.unit)
    }

    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        is_busy(world, actor.unit) || self.0.attempt(world, actor)
    }

    fn abilities(&self, world: &World, unit: Entity) -> Vec<Id<Ability>> {
        self.0.abilities(world, unit)
    }

    fn explain(&self, world: &World) -> Option<Text> {
        self.0.explain(world)
    }
}

impl Tactic for Announce {
    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let Actor { unit, player, player_pos, .. } = *actor;
        let pos = dungeon::nearest_tile(world, unit, player_pos);
        let ready = self.within.is_none_or(|reach| pos.within(reach.get(), player_pos))
            && dungeon::is_seen(world, unit)
            && self.cooldown.is_none_or(|it| status_amount(world, unit, it.status) == 0);
        let casting = ready.then(|| Casting::new(world, unit, self.with));
        let Some(casting) = casting.filter(|it| it.check(world).is_ok()) else { return false };
        let aim =
            if casting.ability.aim == Aiming::User { Aim::None } else { Aim::Tile(player_pos) };
        let target = casting.target(world, aim).ok().filter(|it| it.victims.contains(&player));
        let Some(target) = target else { return false };
        announce(world, unit, self.with, target.tiles, self.turns.unsigned());
        self.cooldown.inspect(|cooldown| cooldown.inflict(world, unit));
        true
    }

    fn abilities(&self, _: &World, _: Entity) -> Vec<Id<Ability>> {
        vec![self.with]
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (name, turns) = (&world.table()[self.with].look.name, self.turns.get());

        Some(text!("announce", name = name, turns = turns))
    }
}
