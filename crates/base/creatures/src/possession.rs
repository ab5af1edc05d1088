//! Spirits that embed their curse in humans, and the Hosts that this makes.

use std::sync::Arc;

use bevy_ecs::query::Without;
use combat::{Creature, Kind, SheetBuilder, Status, is_alive};
use dungeon::Witnessed;
use engine::Position;
use engine::prelude::*;

use crate::{Actor, Tactic, add_tactic, approach};

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<Possess>(app, "Possess");
    app.add_section::<Host>()
        .save_component::<Possessed>("possessed")
        .init_resource::<Vessels>()
        .add_answer(SheetBuilder::FORM, add_host_parts)
        .add_to_phase(Phase::Enemies, Actor::LIST_VESSELS, list_vessels);
}

/// What a body becomes when a spirit possesses it. A pair with no entry cannot happen.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Host {
    /// The kind that is possessed. It keeps its own parts.
    pub body: Id<Creature>,
    /// The kind that possesses it, which needs the `Possess` tactic.
    pub spirit: Id<Creature>,
    /// The Host's name and pictures.
    pub look: Arc<Look>,
    /// The status that marks it, and gives what all Hosts share.
    status: Id<Status>,
    /// What it gains, usually a new `behaviour`.
    parts: Parts,
}

impl Definition for Host {
    const SECTION: &'static str = "hosts";
    const NOUN: &'static str = "host";
}

#[derive(Component, Clone, Serialize, Deserialize)]
struct Possessed(Id<Host>);

fn add_host_parts(world: &World, draft: &mut SheetBuilder) {
    if let Some(&Possessed(id)) = world.get(draft.unit) {
        let host = &world.table()[id];
        draft.look = host.look.clone();
        draft.add(&host.look, &host.parts);
    }
}

fn host_for(world: &World, body: Entity, spirit: Id<Creature>) -> Option<Id<Host>> {
    let kind = world.of::<Kind>(body).0;
    let free = world.get::<Possessed>(body).is_none() && is_alive(world, body);
    let mut hosts = world.table::<Host>().iter();
    hosts.find(|(_, host)| free && host.body == kind && host.spirit == spirit).map(|(id, _)| id)
}

/// The kind of spirit that a unit is the Host of.
pub fn possessor(world: &World, unit: Entity) -> Option<Id<Creature>> {
    world.get::<Possessed>(unit).map(|possessed| world.table()[possessed.0].spirit)
}

/// Makes a unit the Host of a kind of spirit, and says whether it can be one.
pub fn make_host(world: &mut World, body: Entity, spirit: Id<Creature>) -> bool {
    let Some(host) = host_for(world, body, spirit) else { return false };
    world.entity_mut(body).insert(Possessed(host));
    combat::set_status(world, body, world.def(host).status, 1);
    true
}

/// The bodies that could be possessed as the phase began, from left to right, so that no spirit
/// need search the whole floor. Each may have taken a step since.
#[derive(Resource, Default)]
struct Vessels {
    bodies: Vec<(Pos, Id<Creature>, Entity)>,
    /// The kinds of spirit and of body that make a Host.
    pairs: Vec<(Id<Creature>, Id<Creature>)>,
    sight: i32,
}

impl Vessels {
    fn near(&self, actor: &Actor) -> impl Iterator<Item = Entity> {
        let (from, spirit, reach) = (actor.pos, actor.kind, self.sight + 2);
        let first = self.bodies.partition_point(|(pos, ..)| pos.x < from.x - reach);
        (self.bodies[first..].iter())
            .take_while(move |(pos, ..)| pos.x <= from.x + reach)
            .filter(move |&&(pos, kind, _)| {
                from.within(reach, pos) && self.pairs.contains(&(spirit, kind))
            })
            .map(|&(.., body)| body)
    }
}

fn list_vessels(
    library: Res<engine::Library>,
    units: Query<(Entity, &Kind, &Position), Without<Possessed>>,
    vessels: ResMut<Vessels>,
) {
    let Vessels { bodies, pairs, sight } = vessels.into_inner();
    *sight = library.0.settings::<dungeon::TowerRules>().sight.get();
    pairs.clear();
    pairs.extend(library.0.table::<Host>().iter().map(|(_, host)| (host.spirit, host.body)));
    let fitting = units.iter().filter(|(_, kind, _)| pairs.iter().any(|pair| pair.1 == kind.0));
    bodies.clear();
    bodies.extend(fitting.map(|(body, kind, pos)| (pos.0, kind.0, body)));
    bodies.sort_unstable_by_key(|(pos, ..)| pos.x);
}

/// Goes for the nearest body in sight that `hosts` lists for its kind, and possesses it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Possess {
    /// Whether it leaves bodies alone once it is aware of the player.
    #[serde(default)]
    prefers_player: bool,
}

impl Tactic for Possess {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        !(self.prefers_player && actor.aware)
            && world.resource::<Vessels>().near(actor).next().is_some()
    }

    fn attempt(&self, world: &mut World, actor @ &Actor { unit, .. }: &Actor) -> bool {
        let (from, spirit) = (actor.pos, actor.kind);
        let body = (world.resource::<Vessels>().near(actor))
            // An ally reads the last turn's list, and a body may have left the world since.
            .filter_map(|body| Some((body, world.get::<Position>(body)?.0)))
            .filter(|&(body, pos)| {
                dungeon::sees(world, from, pos) && host_for(world, body, spirit).is_some()
            })
            .min_by_key(|&(body, pos)| (from.distance_squared(pos), world.id_of(body)));
        let Some((body, pos)) = body else { return false };

        if !dungeon::can_step(world, from, pos) {
            return approach(world, actor, pos);
        }
        let allowed = permit(world, unit, [Tag::MELEE]).is_ok();
        if allowed {
            Event::new("possessed").by(world, unit).on(world, body).show(world);
            make_host(world, body, spirit);
        }
        allowed
    }

    fn explain(&self, _: &World) -> Option<Text> {
        Some(text!("possess-summary"))
    }
}
