//! Where it is in its hunt, and the tactic that takes it from one stance to the next.

use abilities::Ability;
use combat::{Allegiance, Death, Hit, Kind, Spawned};
use creatures::{Actor, Tactic, add_tactic};
use dungeon::Witnessed;
use engine::prelude::*;

use super::{StalkerRules, lurking, pouncing, traces};

const BEGIN_TO_STALK: i32 = Spawned::SCRIPT + 3;
const BE_OUT_OF_REACH: i32 = Hit::BARRIER - 23;
const STOP_WATCHING: i32 = Death::REACTION + 3;

pub(super) fn plugin(app: &mut App) {
    add_tactic::<Stalk>(app, "Stalk");
    app.save_component::<Stalker>("stalker")
        .add_stage(BEGIN_TO_STALK, begin_to_stalk)
        .add_stage(BE_OUT_OF_REACH, be_out_of_reach)
        .add_stage(STOP_WATCHING, stop_watching);
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Stance {
    /// On a wall, out of reach.
    #[default]
    Lurking,
    /// It has announced its pounce.
    Crouched,
    /// It has missed, and not got up yet.
    Fallen,
    /// It makes for a wall.
    Scrambling,
    /// Too hurt to climb, it fights to the end.
    Cornered,
}

/// Its state.
#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Stalker {
    pub stance: Stance,
    /// How often it has let itself be seen.
    pub glimpses: u32,
    /// The turn on which it last did.
    pub glimpsed_on: u64,
    /// Whether the player has come upon its marks.
    pub marks_seen: bool,
    /// Where the player last stood, and for how many turns.
    pub watched: (Pos, u32),
}

impl Stalker {
    pub fn of(world: &World, unit: Entity) -> Self {
        world.get::<Self>(unit).copied().unwrap_or_default()
    }

    pub fn change(world: &mut World, unit: Entity, change: impl FnOnce(&mut Self)) {
        change(&mut world.entity_mut(unit).entry::<Self>().or_default().get_mut());
    }
}

/// Off its wall it is an enemy like any other.
pub(super) fn take_stance(world: &mut World, unit: Entity, stance: Stance) {
    Stalker::change(world, unit, |stalker| stalker.stance = stance);
    let rules = world.settings::<StalkerRules>();
    match stance {
        Stance::Lurking => world.entity_mut(unit).remove::<Allegiance>(),
        _ => world.entity_mut(unit).insert(Allegiance(rules.hostile)),
    };
    combat::set_status(world, unit, rules.clings, (stance == Stance::Lurking).into());
}

/// Keeps it from pouncing for so many turns.
pub(super) fn bide(world: &mut World, unit: Entity, turns: Count) {
    let status = world.settings::<StalkerRules>().bides.status;
    combat::set_status(world, unit, status, turns.unsigned());
}

fn begin_to_stalk(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    if world.of::<Kind>(unit).0 == world.settings::<StalkerRules>().kind {
        take_stance(world, unit, Stance::Lurking);
    }
}

fn be_out_of_reach(world: &mut World, hit: &mut Hit) {
    if world.get::<Stalker>(hit.target).is_some_and(|it| it.stance == Stance::Lurking) {
        (hit.stopped, hit.damage) = (true, 0);
    }
}

fn stop_watching(world: &mut World, death: &mut Death) {
    if world.get::<Stalker>(death.victim).is_some() {
        Event::new("stalker_ended").on(world, death.victim).show(world);
    }
}

/// Lurks, pounces and gets away as the `kurotsume` settings say. The tactics after it apply once
/// the unit is cornered.
#[content::documented]
#[derive(Deserialize)]
struct Stalk;

impl Tactic for Stalk {
    fn attempt(&self, world: &mut World, actor @ &Actor { unit, .. }: &Actor) -> bool {
        let rules = world.settings::<StalkerRules>();
        match Stalker::of(world, unit).stance {
            Stance::Lurking => {
                let motive = pouncing::watch(world, unit, &rules);
                if !motive.is_some_and(|it| pouncing::crouch(world, unit, it, &rules)) {
                    lurking::lurk(world, unit, motive.is_some(), &rules);
                    traces::give_itself_away(world, unit, &rules);
                }
            }
            Stance::Crouched if telegraphs::is_pending(world, unit) => {}
            Stance::Cornered => return false,
            // A pounce that was broken off ends as one that missed.
            Stance::Crouched | Stance::Fallen | Stance::Scrambling => {
                pouncing::get_away(world, actor, &rules);
            }
        }
        true
    }

    fn abilities(&self, world: &World, unit: Entity) -> Vec<Id<Ability>> {
        let rules = world.settings::<StalkerRules>();
        match Stalker::of(world, unit).stance {
            Stance::Lurking | Stance::Crouched => vec![rules.pounce, rules.parting_blow],
            _ => vec![rules.parting_blow],
        }
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let rules = world.settings::<StalkerRules>();
        let (hurt, still) = (rules.hurt_below.as_percent(), rules.still_for.get());
        let (wall, open) = (rules.falls_by_wall.summary(world), rules.falls_in_open.summary(world));
        let cornered = rules.cornered_below.as_percent();
        Some(text!(
            "stalk",
            hurt = hurt,
            still = still,
            wall = wall,
            open = open,
            cornered = cornered
        ))
    }
}
