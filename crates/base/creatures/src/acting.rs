//! The driver that gives each unit its action, oldest first, finishing each before the next.

use std::sync::Arc;

use bevy_ecs::query::{Has, QueryData, QueryState, Without};
use combat::happenings::Waited;
use combat::{Creature, Gone, Kind, Sheet, Wounds};
use dungeon::{Distances, Footprint};
use engine::prelude::*;
use engine::turn::{ActionBegins, ActionEnds};
use engine::{Clock, Identity, Position, Roster, Stages};

use crate::awareness::nearest_player;
use crate::awareness::{Provoked, lessened};
use crate::moods::AiOverrides;
use crate::walking::Detouring;
use crate::{Behaviour, Heedless, Inert, Urges, stealth};

pub(crate) fn plugin(app: &mut App) {
    add_driver(app, Phase::Allies, Actor::ACT, Side::Ally);
    add_driver(app, Phase::Enemies, Actor::ACT, Side::Enemy);
}

/// Lets the units of a side act in a phase, but for the one that takes the player's commands.
pub fn add_driver(app: &mut App, phase: Phase, priority: i32, side: Side) {
    let driver = move |world: &mut World, living: &mut Living, members: &mut Members| {
        act(world, living, members, side);
    };
    app.add_to_phase(phase, priority, driver);
}

/// What most tactics ask about the unit whose action it is. One query gathers it, because asking
/// the world for each fact would be most of the cost of a turn.
pub struct Actor<'a> {
    /// Whose action it is.
    pub unit: Entity,
    /// Where it stands.
    pub pos: Pos,
    /// What it is.
    pub kind: Id<Creature>,
    /// Its health.
    pub health: i32,
    /// Its maximum health.
    pub max_health: i32,
    /// Whether it knows where the player is.
    pub aware: bool,
    /// False only if no foe can be within reach.
    pub engaged: bool,
    pub(crate) detouring: bool,
    /// The player's character.
    pub player: Entity,
    /// Where the player stands.
    pub player_pos: Pos,
    /// Given to those who are aware.
    pub(crate) to_player: Option<&'a Distances>,
}

/// The priorities of the steps in [`Phase::Allies`] and [`Phase::Enemies`].
impl Actor<'_> {
    /// The ways round other units, found in the phase before, are dropped.
    pub const FORGET_DETOURS: i32 = 0;
    /// The bodies that spirits could possess are listed.
    pub const LIST_VESSELS: i32 = 10;
    /// Each unit of the phase's side takes its action.
    pub const ACT: i32 = 100;
}

#[derive(QueryData)]
struct Unit {
    sheet: &'static Sheet,
    position: &'static Position,
    kind: &'static Kind,
    wounds: &'static Wounds,
    provoked: Option<&'static Provoked>,
    detouring: Option<&'static Detouring>,
    inert: Has<Inert>,
    large: Has<Footprint>,
}

type Living = QueryState<Unit, Without<Gone>>;
type Members =
    QueryState<(Entity, &'static UnitId, &'static Identity, &'static Sheet), Without<Gone>>;

/// With more foes than this, asking each where it stands costs more than looking around.
const FEW_FOES: usize = 8;

/// The units of a side that are younger than `after`, oldest first, and all whom they would attack.
fn line_up(
    world: &World,
    members: &mut Members,
    side: Side,
    after: UnitId,
) -> (Vec<Entity>, Vec<Entity>) {
    let younger = world.resource::<Roster>().after(after);
    let leader = world.player();
    // A place for each in the roster's order, which is cheaper than sorting.
    let mut waiting = vec![None; younger.len()];
    let mut factions = Vec::<&Sheet>::new();
    members.iter(world).for_each(|(entity, id, identity, sheet)| {
        if identity.side == side
            && entity != leader
            && let Ok(place) = younger.binary_search_by_key(id, |&(id, _)| id)
        {
            waiting[place] = Some(entity);
            if factions.iter().all(|known| known.faction != sheet.faction) {
                factions.push(sheet);
            }
        }
    });
    let mut foes = Vec::new();
    if !factions.is_empty() {
        members.iter(world).for_each(|(entity, .., sheet)| {
            if factions.iter().any(|faction| faction.opposes(sheet)) {
                foes.push(entity);
            }
        });
    }
    (waiting.into_iter().flatten().collect(), foes)
}

/// Where the player and the other foes stand. It holds until somebody does something.
struct Scene {
    player_pos: Pos,
    /// None if a foe could be anywhere.
    foes: Option<Vec<Pos>>,
}

impl Scene {
    /// None once the player is dead.
    fn survey(world: &World, living: &Living, player: Entity, foes: &[Entity]) -> Option<Self> {
        let get = |entity| living.get_manual(world, entity).ok();
        let player_pos = get(player)?.position.0;
        let place = |&foe: &Entity| match foe == player {
            true => Some(Some(player_pos)),
            false => get(foe).map(|foe| (!foe.large).then_some(foe.position.0)),
        };
        let few = foes.len() <= FEW_FOES;
        Some(Self {
            player_pos,
            foes: few.then(|| foes.iter().filter_map(place).collect()).flatten(),
        })
    }
}

fn act(world: &mut World, living: &mut Living, members: &mut Members, side: Side) {
    let (player, turn) = (world.player(), world.resource::<Clock>().turn);
    let has_choice = side == Side::Enemy && world.players().len() > 1;
    let begin = Stages::<ActionBegins>::of(world);
    let (wait, end) = (Stages::<Waited>::of(world), Stages::<ActionEnds>::of(world));
    let moody = world.contains_resource::<AiOverrides>();
    let stealth = if moody { stealth(world) } else { 0 };
    let mut to_player: Option<(Pos, Arc<Distances>)> = None;
    // Those who are summoned meanwhile have higher ids, so they get their action too.
    let mut done = UnitId(0);
    while !world.resource::<Roster>().after(done).is_empty() {
        let (waiting, foes) = line_up(world, members, side, done);
        done = world.resource::<Roster>().after(done).last().map_or(done, |&(id, _)| id);
        let mut known: Option<Scene> = None;
        for unit in waiting {
            living.update_archetypes(world);
            known = known.or_else(|| Scene::survey(world, living, player, &foes));
            let Some(scene @ &Scene { player_pos, .. }) = known.as_ref() else { return };
            let Ok(own) = living.get_manual(world, unit) else { continue };
            let (pos, stats) = (own.position.0, &own.sheet.stats);
            let (player, player_pos) =
                if has_choice { nearest_player(world, pos) } else { (player, player_pos) };
            let aware = (pos.within(lessened(stats.awareness, stealth), player_pos)
                || own.provoked.is_some_and(|it| it.lasts(turn)))
                && !(moody && own.sheet.has::<Heedless>());
            if aware && to_player.as_ref().is_none_or(|(goal, _)| *goal != player_pos) {
                to_player = Some((player_pos, dungeon::distances(world, player_pos)));
            }
            let near = |foes: &Vec<Pos>| foes.iter().any(|&foe| pos.within(1, foe));
            let actor = Actor {
                unit,
                pos,
                kind: own.kind.0,
                health: stats.health - own.wounds.0,
                max_health: stats.health,
                aware,
                engaged: own.large || scene.foes.as_ref().is_none_or(near),
                detouring: own.detouring.is_some_and(|it| it.0),
                player,
                player_pos,
                to_player: to_player.as_ref().filter(|_| aware).map(|(_, steps)| &**steps),
            };
            let behaviour = own.sheet.shared::<Behaviour>().filter(|_| !own.inert);
            let choices = behaviour.and_then(|all| {
                Some((all.0.iter().position(|it| it.may_apply(world, &actor))?, all))
            });
            let urges = (moody && !own.inert).then(|| Urges::of(own.sheet));
            let is_alert = aware && !own.inert;
            begin.run(world, ActionBegins(unit));
            if urges.is_some_and(|urges| Urges::take_over(&urges, world, &actor)) {
                known = None;
            } else if let Some((first, behaviour)) = choices
                && permit(world, unit, []).is_ok()
                && behaviour.0.iter().enumerate().skip(first).any(|(index, tactic)| {
                    (index == first || tactic.may_apply(world, &actor))
                        && tactic.attempt(world, &actor)
                })
            {
                known = None;
            } else if is_alert {
                known = None;
                wait.run(world, Waited(unit));
            }
            if known.is_none() {
                end.run(world, ActionEnds(unit));
            }
        }
    }
}
