//! One meeting: he is heard, then seen, then puts his choice; and how it ends.

use std::sync::Arc;

use combat::{Death, Explained, Hit, SheetBuilder, Sheets, Spawned, Stats, add_explained, health};
use content::Number;
use creatures::{Actor, Tactic, add_tactic};
use dungeon::{Tower, in_sight};
use engine::prelude::*;
use scenes::Scene;

use super::story::{Cast, Story, line, voiced};
use super::{MahitoRules, soul, tenants};
use crate::pursuit::{bearing, leave};

/// After the other named curses have come.
const MEETING_ADVANCES: i32 = 171;
const CHANGE_LOOKS: i32 = SheetBuilder::CHANGES + 1;
const BEGIN: i32 = Spawned::SCRIPT + 11;
const SLIP_AWAY: i32 = Hit::DEATH - 31;
const END: i32 = Death::STORY + 1;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Meeting>(app);
    add_explained::<Emboldens>(app);
    add_tactic::<Toy>(app, "Toy");
    app.save_component::<MeetingState>("mahito_poise")
        .add_answer(CHANGE_LOOKS, change_looks)
        .add_stage(BEGIN, begin)
        .add_stage(SLIP_AWAY, slip_away)
        .add_stage(END, end)
        .add_to_phase(Phase::Recovery, MEETING_ADVANCES, direct);
}

/// Makes a unit Mahito, and says what he has prepared. The last of his sources that has one counts.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Meeting {
    /// The choice that he puts. It is also the subject of his messages.
    pub scene: Id<Scene>,
    /// The tenants at his side.
    pub holds: Number<0, 4>,
    /// The tenants about the room.
    pub keeps: Number<0, 4>,
    /// How he looks, if not as his kind.
    #[serde(default)]
    look: Option<Arc<Look>>,
    /// Whether he can be exorcised. Otherwise he escapes when he is beaten, which pays as a death
    /// does.
    #[serde(default)]
    last: bool,
}

impl Part for Meeting {
    const NAME: &'static str = "meeting";
}

impl Explained for Meeting {
    fn explain(&self, _: &World) -> Text {
        match self.last {
            true => text!("last-meeting"),
            false => text!("early-meeting"),
        }
    }
}

/// On something of the player's: stats that Mahito has at every later meeting.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Emboldens(Stats);

impl Part for Emboldens {
    const NAME: &'static str = "emboldens";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Emboldens {
    fn explain(&self, _: &World) -> Text {
        text!("emboldens", stats = self.0.summary())
    }
}

/// How far a meeting has come.
#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct MeetingState {
    heard: usize,
    seen: bool,
    asked: bool,
    /// Whether he has had his say on touching the player, and on missing.
    pub gloated: bool,
    pub slipped: bool,
}

impl MeetingState {
    /// Changes it, and gives it as it was.
    pub fn change(world: &mut World, unit: Entity, change: impl FnOnce(&mut Self)) -> Option<Self> {
        let mut state = world.get_mut::<Self>(unit)?;
        let before = *state;
        change(&mut state);
        Some(before)
    }
}

/// Does nothing until the scene of the unit's `meeting` has opened.
#[content::documented]
#[derive(Deserialize)]
struct Toy;

impl Tactic for Toy {
    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        world.get::<MeetingState>(actor.unit).is_some_and(|state| !state.asked)
    }
}

fn change_looks(_: &World, draft: &mut SheetBuilder) {
    let meeting = draft.layers.iter().rev().find_map(|layer| layer.parts.get::<Meeting>());
    if let Some(look) = meeting.and_then(|it| it.look.clone()) {
        draft.look = look;
    }
}

fn begin(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    if !world.sheet(unit).has::<Meeting>() {
        return;
    }
    let floor = world.resource::<Tower>().floor;
    let mut story = world.resource_mut::<Story>();
    (story.floor, story.beaten) = (Some(floor), false);
    let cast = Cast(story.returns);
    world.entity_mut(unit).insert((cast, MeetingState::default()));
    let mut learned = Stats::default();
    world.sheet(world.player()).parts::<Emboldens>().for_each(|(_, it)| learned += it.0);
    combat::add_bonus(world, unit, learned);
    soul::compose(world, unit);
}

fn direct(world: &mut World) {
    for unit in world.units_with::<MeetingState>() {
        if soul::compose(world, unit) {
            dungeon::Witnessed::show(Event::new("mahito_composed").on(world, unit), world);
        }
        let state = *world.of::<MeetingState>(unit);
        match in_sight(world, world.pos_of(unit)) {
            true if !state.asked => greet(world, unit, state),
            false if !state.seen => call(world, unit, state),
            _ => {}
        }
    }
}

/// A line through the walls at each of three distances.
fn call(world: &mut World, unit: Entity, state: MeetingState) {
    let (pos, (far, nearer, close)) =
        (world.pos_of(unit), world.settings::<MahitoRules>().heard_at);
    let Some(steps) = dungeon::distances(world, pos).to(world.pos_of(world.player())) else {
        return;
    };
    let calls = [("far", far), ("nearer", nearer), ("close", close)];
    let due = calls.iter().rposition(|(_, within)| steps <= within.get());
    if let Some(index) = due.filter(|&index| index >= state.heard) {
        MeetingState::change(world, unit, |state| state.heard = index + 1);
        let heard = bearing(world, "mahito_heard", pos).with(calls[index].0, true);
        voiced(world, unit, heard).tell(world);
    }
}

fn greet(world: &mut World, unit: Entity, state: MeetingState) {
    if !state.seen {
        line(world, unit, "mahito_seen").tell(world);
        line(world, unit, "mahito_recalls").tell(world);
    }
    let reach = world.settings::<MahitoRules>().speaks_within.get();
    let asks = world.pos_of(unit).within(reach, world.pos_of(world.player()))
        || creatures::is_provoked(world, unit);
    MeetingState::change(world, unit, |state| (state.seen, state.asked) = (true, asks));
    if let Some(scene) = world.sheet(unit).part::<Meeting>().filter(|_| asks).map(|it| it.scene) {
        scenes::open(world, scene);
    }
}

fn slip_away(world: &mut World, hit: &mut Hit) {
    let unit = hit.target;
    if health(world, unit) > 0 || !combat::is_alive(world, unit) {
        return;
    }
    match world.sheet(unit).part::<Meeting>().map(|it| it.last) {
        Some(true) => line(world, unit, "mahito_ended").tell(world),
        Some(false) => {
            line(world, unit, "mahito_fled").at(world.pos_of(unit)).tell(world);
            combat::set_health(world, unit, 1);
            leave(world, unit);
        }
        None => {}
    }
}

fn end(world: &mut World, death: &mut Death) {
    let Some(last) = world.sheet(death.victim).part::<Meeting>().map(|it| it.last) else { return };
    let mut story = world.resource_mut::<Story>();
    (story.beaten, story.floor) = (true, story.floor.filter(|_| !last));
    tenants::let_fall(world);
    let share = if last { Fraction::ONE } else { world.settings::<MahitoRules>().victory_mends };
    soul::mend(world, share.ceil(soul::wounds(world)));
}
