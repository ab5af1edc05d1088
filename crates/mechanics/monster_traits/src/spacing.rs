//! Keeping out of the player's reach, slowly enough to be caught.

use creatures::{Actor, Tactic, add_tactic};
use engine::Clock;
use engine::prelude::*;

use crate::kin::{is_engaged, kin_in_sight};

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<KeepAway>(app, "KeepAway");
    app.save_component::<BackedOff>("backed_off");
}

/// Holds its ground at a distance from the player, and backs off from anything less, every other
/// turn. It does not apply beside a foe.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeepAway {
    /// How far.
    distance: Reach,
    /// Only while it sees one of its kin nearer to the player.
    #[serde(default)]
    behind_kin: bool,
    /// Only while a straight line joins it to the player.
    #[serde(default)]
    in_line: bool,
}

/// The turn in which it last did.
#[derive(Component, Clone, Serialize, Deserialize)]
struct BackedOff(u64);

fn is_in_line(world: &World, from: Pos, to: Pos) -> bool {
    Direction::towards(from, to).is_some_and(|way| {
        let next = |&tile: &Pos| dungeon::can_step(world, tile, tile + way).then_some(tile + way);
        std::iter::successors(Some(from), next).any(|tile| tile == to)
    })
}

impl KeepAway {
    fn is_screened(&self, world: &World, actor: &Actor) -> bool {
        let gap = |tile: Pos| tile.distance_squared(actor.player_pos);
        let kin = kin_in_sight(world, actor.unit, self.distance.get() + 1);
        kin.into_iter().any(|other| gap(world.pos_of(other)) < gap(actor.pos))
    }

    fn back_off(world: &mut World, &Actor { unit, pos, player_pos, .. }: &Actor) {
        let turn = world.resource::<Clock>().turn;
        let winded = world.get::<BackedOff>(unit).is_some_and(|it| it.0 + 1 == turn);
        let fits = |&tile: &Pos| {
            dungeon::can_step(world, pos, tile)
                && dungeon::is_open(world, tile)
                && dungeon::in_sight(world, tile)
                && !terrain::is_fire(world, tile)
                && tile.distance_squared(player_pos) > pos.distance_squared(player_pos)
        };
        let best = pos.neighbours().filter(fits).max_by_key(|it| it.distance_squared(player_pos));
        if let Some(tile) = best.filter(|_| !winded && permit(world, unit, [Tag::MOVE]).is_ok()) {
            world.entity_mut(unit).insert(BackedOff(turn));
            combat::walk(world, unit, tile);
        }
    }
}

impl Tactic for KeepAway {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        actor.aware
            && actor.pos.within(self.distance.get(), actor.player_pos)
            && dungeon::in_sight(world, actor.pos)
    }

    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let holds = !is_engaged(world, actor.unit)
            && (!self.in_line || is_in_line(world, actor.pos, actor.player_pos))
            && (!self.behind_kin || self.is_screened(world, actor));
        if holds && actor.pos.within(self.distance.get() - 1, actor.player_pos) {
            Self::back_off(world, actor);
        }
        holds
    }

    fn explain(&self, _: &World) -> Option<Text> {
        let reach = self.distance.get();
        Some(match self.behind_kin {
            true => text!("keeps-away-behind-kin", reach = reach),
            false => text!("keeps-away", reach = reach),
        })
    }
}
