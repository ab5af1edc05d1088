//! The people whom he keeps, and what he makes of them.

use combat::{Death, Explained, Kind, Sheets, Spawned, add_explained, withdraw};
use dungeon::{Entered, Witnessed, sees};
use engine::Subject;
use engine::prelude::*;

use super::story::{Cast, Story};
use super::{MahitoRules, soul};

/// Before traps and stairs.
const TENANTS_RUN: i32 = 71;
const SETTLE_IN: i32 = Spawned::SCRIPT + 12;
const WEIGH_ON_THE_SOUL: i32 = Death::STORY + 2;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Cowers>(app);
    add_explained::<StillHuman>(app);
    app.save_component::<Seat>("tenant_seat")
        .add_stage(SETTLE_IN, settle_in)
        .add_stage(TENANTS_RUN, run_if_shaken)
        .add_stage(WEIGH_ON_THE_SOUL, weigh_on_the_soul);
}

/// Marks a tenant, who leaves the floor when the player walks into them.
#[content::documented]
#[derive(Deserialize)]
struct Cowers;

impl Part for Cowers {
    const NAME: &'static str = "cowers";
}

impl Explained for Cowers {
    fn explain(&self, _: &World) -> Text {
        text!("cowers")
    }
}

/// The share of the player's maximum health by which killing this unit wounds the soul.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct StillHuman(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for StillHuman {
    const NAME: &'static str = "still_human";
}

impl Explained for StillHuman {
    fn explain(&self, _: &World) -> Text {
        let share = self.0.as_percent();
        text!("still-human", share = share)
    }
}

/// Where a tenant has frozen.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Seat(Pos);

fn settle_in(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    let cast = Cast(world.resource::<Story>().returns);
    if world.sheet(unit).has::<Cowers>() {
        let seat = Seat(world.pos_of(unit));
        world.resource_mut::<Story>().waiting += 1;
        world.entity_mut(unit).insert((seat, cast));
    } else if world.sheet(unit).has::<StillHuman>() {
        world.entity_mut(unit).insert(cast);
    }
}

/// The tenants on some tiles, oldest first.
pub(super) fn on(world: &World, tiles: &[Pos]) -> Vec<Entity> {
    let mut all = world.units_with::<Seat>();
    all.retain(|&tenant| tiles.contains(&world.pos_of(tenant)));
    all
}

/// The tenants in a unit's sight, nearest first.
pub(super) fn seen_by(world: &World, unit: Entity) -> Vec<Entity> {
    let (mut all, eye) = (world.units_with::<Seat>(), world.pos_of(unit));
    all.retain(|&tenant| sees(world, eye, world.pos_of(tenant)));
    all.sort_by_key(|&tenant| world.pos_of(tenant).distance_squared(eye));
    all
}

/// Takes a tenant off the floor, with an event that says how.
pub(super) fn remove(world: &mut World, tenant: Entity, event: Event) {
    event.on(world, tenant).at(world.pos_of(tenant)).show(world);
    withdraw(world, tenant);
    let mut story = world.resource_mut::<Story>();
    story.waiting = story.waiting.saturating_sub(1);
}

/// Lets a tenant get away, perhaps with a word.
pub(super) fn free(world: &mut World, tenant: Entity, parting: Option<Subject>) {
    world.resource_mut::<Story>().freed += 1;
    remove(world, tenant, parting.into_iter().fold(Event::new("tenant_freed"), Event::about));
}

pub(super) fn reshape(world: &mut World, tenant: Entity) {
    remove(world, tenant, Event::new("transfigured"));
    combat::spawn(world, world.settings::<MahitoRules>().reshaped, world.pos_of(tenant), ());
}

fn in_turn(lines: &[Text], count: u32) -> Option<Subject> {
    lines.get((count as usize).checked_rem(lines.len())?).map(|text| Subject::new("line", text))
}

fn run_if_shaken(world: &mut World, _: &mut Entered) {
    for tenant in world.units_with::<Seat>() {
        if world.of::<Seat>(tenant).0 != world.pos_of(tenant) {
            let rules = world.settings::<MahitoRules>();
            free(world, tenant, in_turn(&rules.partings, world.resource::<Story>().freed));
            soul::mend(world, rules.rescue_mends.ceil(soul::wounds(world)));
        }
    }
}

fn weigh_on_the_soul(world: &mut World, death: &mut Death) {
    let share = world.sheet(death.victim).part::<StillHuman>().map(|it| it.0);
    let Some(share) = share.filter(|_| death.by_players_side) else { return };
    let lines = &world.settings::<MahitoRules>().last_words;
    if let Some(words) = in_turn(lines, world.resource::<Story>().killed) {
        Event::new("last_words").on(world, death.victim).about(words).show(world);
    }
    world.resource_mut::<Story>().killed += 1;
    soul::wound(world, share.ceil(combat::own_max_health(world, world.player())));
}

/// What he has made does not outlast his attention.
pub(super) fn let_fall(world: &mut World) {
    let kind = world.settings::<MahitoRules>().reshaped;
    for unit in world.units().skip(1).collect::<Vec<_>>() {
        if world.of::<Kind>(unit).0 == kind {
            Event::new("reshaped_fell").on(world, unit).at(world.pos_of(unit)).show(world);
            withdraw(world, unit);
        }
    }
}
