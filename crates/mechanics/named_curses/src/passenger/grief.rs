//! Her moods, and what she does each turn besides fighting.

use combat::{Allegiance, Explained, Hit, SheetBuilder, Sheets, Spawned, add_explained, refresh};
use dungeon::Witnessed;
use engine::prelude::*;

use super::{PassengerRules, lure, rest, returning, tells};

/// After enemies and bystanders.
const PASSENGER_ACTS: i32 = 161;
const BEGIN_TO_GRIEVE: i32 = Spawned::SCRIPT + 1;
const WEAR_RAGE: i32 = SheetBuilder::FORM + 1;
const PASS_THROUGH: i32 = Hit::BARRIER - 21;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Grieves>(app);
    app.save_component::<Grief>("grief")
        .add_stage(BEGIN_TO_GRIEVE, begin_to_grieve)
        .add_answer(WEAR_RAGE, wear_rage)
        .add_stage(PASS_THROUGH, pass_through)
        .add_to_phase(Phase::Enemies, PASSENGER_ACTS, grieve);
}

/// Makes a creature weep, lure and rage as the `passenger` settings say. Nothing harms it until it
/// rages.
#[content::documented]
#[derive(Deserialize)]
struct Grieves {}

impl Part for Grieves {
    const NAME: &'static str = "grieves";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Grieves {
    fn explain(&self, world: &World) -> Text {
        let rules = world.settings::<PassengerRules>();
        let ticket = &world.table()[rules.ticket].look.name;
        let beaten = match returning::defeats_left(world) {
            1 => text!("last-defeat"),
            _ => text!("early-defeat"),
        };
        Text::phrases([text!("grieves", ticket = ticket), beaten])
    }
}

/// How far this meeting has come.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mood {
    /// She has not been met on this floor.
    #[default]
    Weeping,
    /// She walks to the through line, and waits there until this turn at the latest.
    Luring(u64),
    /// The train that she called arrives on this turn.
    Waiting(u64),
    /// She has come back, and looks for the player.
    Seeking,
    /// She has found the player, and turns on them on this turn.
    Reproaching(u64),
    Raging,
    Resting,
}

/// Her state on this floor.
#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Grief {
    pub mood: Mood,
    /// Which of her returns this is; 0 in her own territory.
    pub visit: u32,
    /// The first turn on which she asks for her ticket again.
    pub asks_on: u64,
    /// The first turn on which she stirs after calling a train.
    pub stirs_on: u64,
    /// The first turn on which she can call another.
    pub calls_on: u64,
}

impl Grief {
    pub fn of(world: &World, unit: Entity) -> Self {
        world.get::<Self>(unit).copied().unwrap_or_default()
    }

    pub fn change(world: &mut World, unit: Entity, change: impl FnOnce(&mut Self)) {
        change(&mut world.entity_mut(unit).entry::<Self>().or_default().get_mut());
    }
}

pub(super) fn set_mood(world: &mut World, unit: Entity, mood: Mood) {
    Grief::change(world, unit, |grief| grief.mood = mood);
}

fn begin_to_grieve(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    if world.sheet(unit).has::<Grieves>() {
        Grief::change(world, unit, |_| {});
    }
}

fn wear_rage(world: &World, draft: &mut SheetBuilder) {
    if Grief::of(world, draft.unit).mood == Mood::Raging {
        let rage = &world.settings::<PassengerRules>().raging;
        draft.look = rage.look.clone();
        draft.add(&rage.look, &rage.parts);
    }
}

fn pass_through(world: &mut World, hit: &mut Hit) {
    if world.get::<Grief>(hit.target).is_some_and(|grief| grief.mood != Mood::Raging) {
        (hit.stopped, hit.damage) = (true, 0);
    }
}

/// Turns her on the player.
pub(super) fn enrage(world: &mut World, unit: Entity) {
    if Grief::of(world, unit).mood == Mood::Raging {
        return;
    }
    let rules = world.settings::<PassengerRules>();
    let calls_on = crate::pursuit::now(world) + u64::from(rules.warning.unsigned());
    Grief::change(world, unit, |grief| (grief.mood, grief.calls_on) = (Mood::Raging, calls_on));
    world.entity_mut(unit).insert(Allegiance(rules.raging.faction));
    refresh(world, unit);
    telegraphs::clear_signs(world, rules.reflection);
    let pos = world.pos_of(unit);
    match dungeon::in_sight(world, pos) {
        true => Event::new("passenger_raged").on(world, unit).at(pos).show(world),
        false => crate::pursuit::bearing(world, "passenger_screamed", pos).tell(world),
    }
}

fn grieve(world: &mut World) {
    for unit in world.units_with::<Grief>() {
        if world.get::<creatures::Inert>(unit).is_some() || !combat::is_alive(world, world.player())
        {
            continue;
        }
        let rules = world.settings::<PassengerRules>();
        if rest::ask_for_ticket(world, unit, &rules) {
            continue;
        }
        if matches!(Grief::of(world, unit).mood, Mood::Weeping | Mood::Seeking) {
            tells::haunt(world, unit, &rules);
        }
        lure::go_on(world, unit, &rules);
    }
}
