//! The driver that gives each unit its action, oldest first, finishing each before the next.

use std::sync::Arc;

use bevy_ecs::query::{Has, QueryData, QueryState, Without};
use combat::{Creature, Gone, Kind, Sheet, Wounds};
use dungeon::{Distances, Footprint};
use engine::prelude::*;
use engine::turn::ActionBegins;
use engine::{Clock, Identity, Position, Roster};

use crate::awareness::Provoked;
use crate::walking::Detouring;
use crate::{Behaviour, Inert};

pub(crate) fn plugin(app: &mut App) {
    let allies = |world: &mut World, living: &mut Living| act(world, living, Side::Ally);
    let enemies = |world: &mut World, living: &mut Living| act(world, living, Side::Enemy);
    app.add_to_phase(Phase::Allies, 100, allies).add_to_phase(Phase::Enemies, 100, enemies);
}

/// What most tactics ask about the unit whose action it is. One query gathers it, because asking
/// the world for each fact would be most of the cost of a turn.
pub struct Actor {
    /// Whose action it is.
    pub unit: Entity,
    pub(crate) pos: Pos,
    pub(crate) kind: Id<Creature>,
    pub(crate) health: i32,
    pub(crate) max_health: i32,
    pub(crate) aware: bool,
    /// False only if no foe can be within reach.
    pub(crate) engaged: bool,
    pub(crate) detouring: bool,
    pub(crate) player: Entity,
    pub(crate) player_pos: Pos,
    /// Given to those who are aware.
    pub(crate) to_player: Option<Arc<Distances>>,
}

#[derive(QueryData)]
struct Unit {
    identity: &'static Identity,
    sheet: &'static Sheet,
    position: &'static Position,
    kind: &'static Kind,
    wounds: &'static Wounds,
    provoked: Option<&'static Provoked>,
    detouring: Option<&'static Detouring>,
    inert: Has<Inert>,
    large: Has<Footprint>,
}

type Living = QueryState<(Entity, &'static UnitId, Unit), Without<Gone>>;

/// The units of a side that are younger than `after`, oldest first, and all whom they would attack.
fn line_up(
    world: &World,
    living: &mut Living,
    side: Side,
    after: UnitId,
) -> (Vec<(UnitId, Entity)>, Vec<Entity>) {
    let (mut waiting, mut factions) = (Vec::new(), Vec::<&Sheet>::new());
    for (entity, &id, unit) in living.iter(world) {
        if id > after && unit.identity.side == side {
            waiting.push((id, entity));
            if factions.iter().all(|known| known.faction != unit.sheet.faction) {
                factions.push(unit.sheet);
            }
        }
    }
    waiting.sort_unstable_by_key(|&(id, _)| id);
    let opposed = |sheet: &Sheet| factions.iter().any(|faction| faction.opposes(sheet));
    let foes =
        living.iter(world).filter(|(.., unit)| opposed(unit.sheet)).map(|(entity, ..)| entity);
    (waiting, foes.collect())
}

fn act(world: &mut World, living: &mut Living, side: Side) {
    let (player, turn) = (world.player(), world.resource::<Clock>().turn);
    let mut to_player: Option<(Pos, Arc<Distances>)> = None;
    // Those who are summoned meanwhile have higher ids, so they get their action too.
    let mut done = UnitId(0);
    while !world.resource::<Roster>().after(done).is_empty() {
        let (waiting, foes) = line_up(world, living, side, done);
        done = world.resource::<Roster>().after(done).last().map_or(done, |&(id, _)| id);
        for (_, unit) in waiting {
            living.update_archetypes(world);
            let get = |entity| living.get_manual(world, entity).ok().map(|(.., unit)| unit);
            let Some(player_pos) = get(player).map(|player| player.position.0) else { return };
            let Some(own) = get(unit) else { continue };
            let (pos, stats) = (own.position.0, &own.sheet.stats);
            let aware = pos.within(stats.awareness, player_pos)
                || own.provoked.is_some_and(|it| it.lasts(turn));
            if aware && to_player.as_ref().is_none_or(|(goal, _)| *goal != player_pos) {
                to_player = Some((player_pos, dungeon::distances(world, player_pos)));
            }
            let near = |&foe: &Entity| match foe == player {
                true => pos.within(1, player_pos),
                false => get(foe).is_some_and(|foe| foe.large || pos.within(1, foe.position.0)),
            };
            let actor = Actor {
                unit,
                pos,
                kind: own.kind.0,
                health: stats.health - own.wounds.0,
                max_health: stats.health,
                aware,
                engaged: foes.iter().any(near),
                detouring: own.detouring.is_some_and(|it| it.0),
                player,
                player_pos,
                to_player: to_player.as_ref().filter(|_| aware).map(|(_, steps)| steps.clone()),
            };
            let behaviour = own.sheet.shared::<Behaviour>().filter(|_| !own.inert);
            run_stages(world, ActionBegins(unit));
            if let Some(behaviour) = behaviour.filter(|_| permit(world, unit, []).is_ok()) {
                behaviour.0.iter().any(|tactic| tactic.attempt(world, &actor));
            }
        }
    }
}
