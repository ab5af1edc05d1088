//! How a meeting ends: with her ticket in her hand, or with a beating.

use advancement::Bounty;
use combat::{Death, Hit, Sheets, health, set_health};
use dungeon::{Lying, Witnessed};
use engine::prelude::*;
use items::{Inventory, Item};
use scenes::{Outcome, Terms, add_outcome};

use super::grief::{Grief, Mood, enrage, set_mood};
use super::{PassengerRules, returning};
use crate::pursuit::{after, leave, now};

/// After bonuses, and before the total is shared.
const MERCY_BOUNTY: i32 = 161;
const SLIP_AWAY: i32 = Hit::DEATH - 21;
const CREDIT_HER_OWN_TRAIN: i32 = Death::NO_CREDIT - 4;

pub(super) fn plugin(app: &mut App) {
    add_outcome::<LayToRest>(app, "LayToRest");
    add_outcome::<Enrage>(app, "Enrage");
    app.add_stage(SLIP_AWAY, slip_away).add_answer(MERCY_BOUNTY, pay_for_the_meetings_spared);
    // Before every stage that rewards a kill.
    app.add_stage(CREDIT_HER_OWN_TRAIN, credit_her_own_train);
}

pub(super) fn has_ticket(world: &World, rules: &PassengerRules) -> bool {
    Inventory::of(world, world.player()).iter().any(|item| item.kind == rules.ticket)
}

/// Opens her scene if the player stands beside her with the ticket, and says whether it did.
pub(super) fn ask_for_ticket(world: &mut World, unit: Entity, rules: &PassengerRules) -> bool {
    let beside = world.pos_of(unit).within(1, world.pos_of(world.player()));
    let asks = beside && now(world) >= Grief::of(world, unit).asks_on && has_ticket(world, rules);
    if asks {
        let again = after(world, rules.asks_every);
        Grief::change(world, unit, |grief| grief.asks_on = again);
        scenes::open(world, rules.scene);
    }
    asks
}

/// The Weeping Passenger leaves for good, and is worth the points of every defeat that she had
/// left.
#[content::documented]
#[derive(Deserialize)]
struct LayToRest;

impl Outcome for LayToRest {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let Some(&unit) = world.units_with::<Grief>().first() else {
            return terms.require(Err(text!("passenger-gone").into()));
        };
        let name = &world.sheet(unit).look.name;
        terms.add(text!("lay-to-rest", name = name), move |world, _| {
            set_mood(world, unit, Mood::Resting);
            Event::new("passenger_rested").on(world, unit).at(world.pos_of(unit)).tell(world);
            leave(world, unit);
            combat::settle(world);
            finish(world);
        });
    }
}

/// The Weeping Passenger turns on the player.
#[content::documented]
#[derive(Deserialize)]
struct Enrage;

impl Outcome for Enrage {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let Some(&unit) = world.units_with::<Grief>().first() else { return };
        let name = &world.sheet(unit).look.name;
        terms.add(text!("enrage", name = name), move |world, _| enrage(world, unit));
    }
}

fn slip_away(world: &mut World, hit: &mut Hit) {
    let unit = hit.target;
    if health(world, unit) > 0 || world.get::<Grief>(unit).is_none() {
        return;
    }
    let (rules, pos) = (world.settings::<PassengerRules>(), world.pos_of(unit));
    let event = |world: &World, kind| Event::new(kind).on(world, unit).at(pos);
    if returning::defeats_left(world) > 1 {
        event(world, "passenger_fled").with("ticket", has_ticket(world, &rules)).tell(world);
        returning::note_defeat(world);
        set_health(world, unit, 1);
        leave(world, unit);
    } else {
        event(world, "passenger_ended").show(world);
        items::take(world, world.player(), rules.ticket);
        let plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature);
        let tile = dungeon::nearest(world, pos, plain).unwrap_or(pos);
        world.resource_mut::<Lying<Item>>().put(tile, Item::new(rules.keepsake));
        finish(world);
    }
}

fn finish(world: &mut World) {
    returning::never_again(world);
    telegraphs::clear_signs(world, world.settings::<PassengerRules>().reflection);
}

fn credit_her_own_train(world: &mut World, death: &mut Death) {
    death.by_players_side |= world.get::<Grief>(death.victim).is_some();
}

/// Mercy is worth as much as all the fights that it saves.
fn pay_for_the_meetings_spared(world: &World, Bounty(unit, points): &mut Bounty) {
    if Grief::of(world, *unit).mood == Mood::Resting {
        *points = points.saturating_mul(returning::defeats_left(world));
    }
}
