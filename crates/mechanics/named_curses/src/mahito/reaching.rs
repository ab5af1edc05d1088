//! The tactic of reaching for someone, which never asks more of the player than can be done.

use abilities::{Ability, Aiming, Casting};
use combat::{Affliction, status_amount};
use content::Number;
use creatures::{Actor, Tactic, add_tactic};
use dungeon::{can_step, in_sight};
use engine::prelude::*;

use super::story::line;
use super::tenants;
use crate::pursuit::{can_get_clear, reachable};

pub(super) fn plugin(app: &mut App) {
    add_tactic::<ReachFor>(app, "ReachFor");
}

/// Announces an ability and holds still until it lands, but only if the player could get clear in
/// time.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReachFor {
    /// Whom it reaches for.
    prey: Prey,
    /// The ability.
    with: Id<Ability>,
    /// The actions that the player gets. For a tenant it is the most: the player gets just enough.
    turns: Number<1, 8>,
    /// A status that the unit takes on, and that must run out before it reaches so again.
    cooldown: Affliction,
}

#[content::documented]
#[derive(Deserialize)]
enum Prey {
    /// The player.
    Player,
    /// A tenant whose place the player could take and then leave.
    Tenant,
}

impl ReachFor {
    fn at_player(&self, world: &World, casting: &Casting, actor: &Actor) -> Option<Vec<Pos>> {
        let around = casting.ability.aim == Aiming::User;
        let aim = if around { Aim::None } else { Aim::Tile(actor.player_pos) };
        let target = casting.target(world, aim).ok()?;
        let fair = target.victims.contains(&actor.player)
            && can_get_clear(world, &target.tiles, self.turns.get());
        fair.then_some(target.tiles)
    }

    /// The player gets just the time to walk there, take the tenant's place, and step off it.
    fn at_tenant(&self, world: &World, actor: &Actor) -> Option<(Entity, i32)> {
        permit(world, actor.player, [Tag::MOVE]).ok()?;
        let mut captives = tenants::seen_by(world, actor.unit);
        captives.retain(|&tenant| in_sight(world, world.pos_of(tenant)));
        captives.into_iter().find_map(|tenant| {
            let beside = |&tile: &Pos| can_step(world, tile, world.pos_of(tenant));
            let enough =
                |turns: &i32| reachable(world, actor.player_pos, turns - 2).iter().any(beside);
            Some((tenant, (2..=self.turns.get()).find(enough)?))
        })
    }
}

impl Tactic for ReachFor {
    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let unit = actor.unit;
        if telegraphs::is_busy(world, unit) {
            return true;
        }
        let ready = actor.aware
            && in_sight(world, actor.pos)
            && status_amount(world, unit, self.cooldown.status) == 0;
        let casting = ready.then(|| Casting::new(world, unit, self.with));
        let Some(casting) = casting.filter(|it| it.check(world).is_ok()) else { return false };
        let (tiles, turns) = match self.prey {
            Prey::Player => {
                let Some(tiles) = self.at_player(world, &casting, actor) else { return false };
                (tiles, self.turns.get())
            }
            Prey::Tenant => {
                let Some((tenant, turns)) = self.at_tenant(world, actor) else { return false };
                line(world, unit, "mahito_reached").on(world, tenant).tell(world);
                (vec![world.pos_of(tenant)], turns)
            }
        };
        telegraphs::announce(world, unit, self.with, tiles, turns.unsigned_abs());
        self.cooldown.inflict(world, unit);
        true
    }

    fn abilities(&self, _: &World, _: Entity) -> Vec<Id<Ability>> {
        vec![self.with]
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (name, turns) = (&world.table()[self.with].look.name, self.turns.get());

        Some(match self.prey {
            Prey::Player => {
                text!("reach-for-player", name = name, turns = turns)
            }
            Prey::Tenant => text!("reach-for-tenant"),
        })
    }
}
