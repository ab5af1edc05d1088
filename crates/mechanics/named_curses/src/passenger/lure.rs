//! From the first word that she speaks to the moment that she turns.

use dungeon::{Lying, Witnessed, in_sight};
use engine::prelude::*;
use items::Item;

use super::grief::{Grief, Mood, enrage, set_mood};
use super::{PassengerRules, rails, rest};
use crate::pursuit::{after, bearing, can_get_clear, is_beat, is_vacant, now};

/// Her action while she is no enemy.
pub(super) fn go_on(world: &mut World, unit: Entity, rules: &PassengerRules) {
    let (pos, player) = (world.pos_of(unit), world.pos_of(world.player()));
    let met = in_sight(world, pos) && pos.within(rules.speaks_within.get(), player);
    match Grief::of(world, unit).mood {
        Mood::Weeping if met => {
            telegraphs::clear_signs(world, rules.reflection);
            Event::new("passenger_spoke").on(world, unit).at(pos).show(world);
            set_mood(world, unit, Mood::Luring(after(world, rules.patience)));
        }
        Mood::Luring(until) => lead(world, unit, rules, now(world) >= until),
        Mood::Waiting(until) if now(world) >= until => {
            blow_ticket_away(world, pos, rules);
            enrage(world, unit);
        }
        Mood::Seeking if met => {
            let hopeful = rest::has_ticket(world, rules);
            let event = Event::new("passenger_found_you").on(world, unit).at(pos);
            event.with("ticket", hopeful).show(world);
            let grace = if hopeful { rules.patience } else { rules.reproach };
            set_mood(world, unit, Mood::Reproaching(after(world, grace)));
        }
        Mood::Reproaching(until) if now(world) >= until => enrage(world, unit),
        Mood::Seeking | Mood::Reproaching(_) => walk(world, unit, player, rules),
        _ => {}
    }
}

fn lead(world: &mut World, unit: Entity, rules: &PassengerRules, tired: bool) {
    let (pos, player) = (world.pos_of(unit), world.pos_of(world.player()));
    let Some(post) = rails::nearest_track(world, unit) else {
        return enrage(world, unit);
    };
    if post != pos {
        if tired && !in_sight(world, pos) {
            dungeon::place(world, unit, post);
        } else if tired || (in_sight(world, pos) && pos.within(rules.leads_within.get(), player)) {
            walk(world, unit, post, rules);
        } else if is_beat(world, rules.heard_every) {
            bearing(world, "passenger_called", pos).tell(world);
        }
        return;
    }
    let (line, warning) = (rails::line_at(world, pos), rules.warning.get());
    let lured = line.contains(&player) || pos.within(rules.seen_off_within.get(), player);
    if (lured || tired) && can_get_clear(world, &line, warning) {
        Event::new("passenger_smiled").on(world, unit).at(pos).show(world);
        let arrives_on = rails::send_train(world, line, rules);
        set_mood(world, unit, Mood::Waiting(arrives_on));
    } else if is_beat(world, rules.heard_every) {
        let beckons = in_sight(world, pos);
        bearing(world, "passenger_called", pos).with("beckons", beckons).tell(world);
    }
}

/// One step toward a goal, round whoever is in the way.
fn walk(world: &mut World, unit: Entity, goal: Pos, rules: &PassengerRules) {
    let from = world.pos_of(unit);
    if dungeon::can_step(world, from, goal) && !dungeon::is_open(world, goal) {
        return;
    }
    let round = dungeon::distances_around_units(world, goal).best_step(world, from);
    let step = round.or_else(|| dungeon::distances(world, goal).best_step(world, from));
    if let Some((tile, _)) = step {
        if now(world).is_multiple_of(2) && is_vacant(world, tile) {
            telegraphs::leave_sign(world, tile, rules.tears);
        }
        combat::step(world, unit, tile);
    }
}

/// It settles on the track, down the line and if possible away from the player.
fn blow_ticket_away(world: &mut World, from: Pos, rules: &PassengerRules) {
    let (player, reach) = (world.pos_of(world.player()), rules.blown.get());
    let line = rails::line_at(world, from).into_iter();
    let spots = line.filter(|&it| rails::is_track(world, it) && it.within(reach, from));
    let far = |tile: &Pos| (tile.distance_squared(from), tile.distance_squared(player));
    let tile = spots.max_by_key(far).unwrap_or(from);
    world.resource_mut::<Lying<Item>>().put(tile, Item::new(rules.ticket));
    if in_sight(world, from) {
        bearing(world, "ticket_blown", tile).tell(world);
    }
}
