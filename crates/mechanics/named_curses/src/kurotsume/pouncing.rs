//! Choosing its moment, the pounce, and what follows a hit or a miss.

use combat::{Sheets, health, is_alive, status_amount};
use creatures::{Actor, approach, try_ability};
use dungeon::{Witnessed, in_sight, is_walkable};
use engine::prelude::*;
use telegraphs::{Attack, Landed};

use super::StalkerRules;
use super::lurking::{climb, is_by_wall};
use super::stalking::{Stalker, Stance, bide, take_stance};
use crate::pursuit::{can_get_clear, is_vacant};

pub(super) fn plugin(app: &mut App) {
    app.add_stage(Landed::FOLLOW_UP, land);
}

/// Studies the player for a turn. If this is its moment, it gives the flag that says why.
pub(super) fn watch(world: &mut World, unit: Entity, rules: &StalkerRules) -> Option<&'static str> {
    let (player, stalker) = (world.player(), Stalker::of(world, unit));
    let (here, (before, turns)) = (world.pos_of(player), stalker.watched);
    let turns = if here == before { turns.saturating_add(1) } else { 0 };
    Stalker::change(world, unit, |it| it.watched = (here, turns));
    if status_amount(world, unit, rules.bides.status) > 0 {
        return None;
    }
    let threatens = |&(tile, other): &(Pos, Entity)| {
        world.side_of(other) == Side::Enemy && in_sight(world, tile)
    };
    if dungeon::occupants_around(world, here, rules.busy_within.get()).iter().any(threatens) {
        Some("busy")
    } else if health(world, player) < rules.hurt_below.ceil(world.stats(player).health) {
        Some("hurt")
    } else {
        (turns >= rules.still_for.unsigned()).then_some("still")
    }
}

/// Announces a pounce, if it has been seen before and the player could get clear.
pub(super) fn crouch(
    world: &mut World,
    unit: Entity,
    motive: &'static str,
    rules: &StalkerRules,
) -> bool {
    let (pos, player) = (world.pos_of(unit), world.pos_of(world.player()));
    let lined_up = in_sight(world, pos) && pos.within(rules.reach.get(), player);
    if !lined_up || Stalker::of(world, unit).glimpses == 0 {
        return false;
    }
    // It can kick off a wall in mid-leap, so the ground along one is no refuge.
    let swept =
        |&tile: &Pos| tile == player || (is_walkable(world, tile) && is_by_wall(world, tile));
    let tiles: Vec<Pos> = player.disc(1).filter(swept).collect();
    if !can_get_clear(world, &tiles, rules.warning.get()) {
        return false;
    }
    take_stance(world, unit, Stance::Crouched);
    Event::new("stalker_crouched").on(world, unit).at(pos).with(motive, true).show(world);
    telegraphs::announce(world, unit, rules.pounce, tiles, rules.warning.unsigned());
    true
}

fn land(world: &mut World, Landed(telegraph): &mut Landed) {
    let Attack::Ability(owner, _) = telegraph.attack else { return };
    let crouched = |&unit: &Entity| Stalker::of(world, unit).stance == Stance::Crouched;
    let Some(unit) = world.unit(owner).filter(crouched) else { return };
    let (rules, from) = (world.settings::<StalkerRules>(), world.pos_of(unit));
    if !is_alive(world, world.player()) {
        return;
    }
    if telegraph.tiles.contains(&world.pos_of(world.player())) {
        return go_up(world, unit, "stalker_fed", rules.bides.after_hit, &rules);
    }
    let (aimed_at, _) = Stalker::of(world, unit).watched;
    let tile = dungeon::nearest(world, aimed_at, |it| it == from || is_vacant(world, it));
    combat::step(world, unit, tile.unwrap_or(from));
    take_stance(world, unit, Stance::Fallen);
    let open = !is_by_wall(world, world.pos_of(unit));
    Event::new("stalker_fell").on(world, unit).with("open", open).show(world);
    if open { rules.falls_in_open } else { rules.falls_by_wall }.inflict(world, unit);
}

fn go_up(world: &mut World, unit: Entity, event: &'static str, turns: Count, rules: &StalkerRules) {
    climb(world, unit, event, rules);
    take_stance(world, unit, Stance::Lurking);
    bide(world, unit, turns);
}

/// Its action on the ground: one blow as it gets up, then the nearest wall.
pub(super) fn get_away(world: &mut World, actor: &Actor, rules: &StalkerRules) {
    let Actor { unit, pos, player_pos, .. } = *actor;
    if actor.health < rules.cornered_below.ceil(actor.max_health) {
        take_stance(world, unit, Stance::Cornered);
        return Event::new("stalker_cornered").on(world, unit).show(world);
    }
    let strike =
        |world: &mut World| try_ability(world, unit, rules.parting_blow, Aim::Tile(player_pos));
    if Stalker::of(world, unit).stance != Stance::Scrambling {
        take_stance(world, unit, Stance::Scrambling);
        if strike(world) {
            return;
        }
    }
    if is_by_wall(world, pos) && permit(world, unit, [Tag::MOVE]).is_ok() {
        return go_up(world, unit, "stalker_climbed", rules.bides.after_miss, rules);
    }
    let wall = dungeon::nearest(world, pos, |it| is_by_wall(world, it) && is_vacant(world, it));
    if !wall.is_some_and(|wall| approach(world, actor, wall)) {
        strike(world);
    }
}
