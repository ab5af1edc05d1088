//! Turns what happens in the rules into the events of triggers.

use abilities::{Ability, Context, Occasion, Performed, Summoned};
use combat::happenings::{Healed, StatusEnded, StatusGained, Stepped, TRIGGERS, Waited};
use combat::{Death, Delivery, Hit, Sheets, Status, Strike, hostile, own_health, own_max_health};
use dungeon::Arrived;
use engine::prelude::*;
use engine::turn::{ActionEnds, CommandEnds};

use crate::event::Kind;
use crate::fights;
use crate::firing::{is_by_trigger, raise, settle, test_thresholds};
use crate::listeners::{anyone_listens, listeners, listens};

/// After armour and what else lessens a hit, and before shields.
const BEFORE_HURT: i32 = Hit::SHIELD - 10;
const DYING: i32 = Hit::DEATH - 1;
const AFTER_HIT: i32 = Hit::DEATH + 30;
/// Once it is known what the kill gave.
const AFTER_DEATH: i32 = Death::AFTER_POINTS + 13;
const NEW_FLOOR: i32 = Arrived::STATUSES + 100;
const COMMAND_ENDS: i32 = CommandEnds::PICK_UP + 5;
/// After statuses have bitten.
const EACH_TURN: i32 = 30;
/// After everything else.
const TURN_ENDS: i32 = 10_000;

const WOUNDS: u32 = Kind::Hit.bit() | Kind::Block.bit() | Kind::Hurt.bit();
const DEATHS: u32 = Kind::Kill.bit() | Kind::Death.bit() | Kind::DeathNearby.bit();
/// The kinds of event that come of looking at a unit, and not of a deed.
const STATES: u32 = fights::KINDS | Kind::Becomes.bit();

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Strike::GEAR, strike)
        .add_stage(Hit::BONUS, before_hit)
        .add_stage(BEFORE_HURT, before_hurt)
        .add_stage(Hit::RETALIATION, wounded)
        .add_stage(DYING, dying)
        .add_stage(AFTER_HIT, |world, hit: &mut Hit| test_thresholds(world, hit.target))
        .add_stage(AFTER_DEATH, died)
        .add_stage(NEW_FLOOR, arrived)
        .add_stage(TRIGGERS, performed)
        .add_stage(TRIGGERS, |world, it: &mut Summoned| tell(world, Kind::Summon, it.0, it.1))
        .add_stage(TRIGGERS, |world, it: &mut Stepped| {
            tell(world, Kind::Step, it.0, Occasion::default())
        })
        .add_stage(TRIGGERS, |world, it: &mut Waited| {
            tell(world, Kind::Wait, it.0, Occasion::default())
        })
        .add_stage(TRIGGERS, |world, &mut Healed(unit, amount): &mut Healed| {
            tell(world, Kind::Healed, unit, Occasion { amount, ..Occasion::default() });
        })
        .add_stage(TRIGGERS, status_gained)
        .add_stage(TRIGGERS, status_ended)
        .add_stage(ActionEnds::TRIGGERS, |world, it: &mut ActionEnds| action_ended(world, it.0))
        .add_stage(COMMAND_ENDS, |world, _: &mut CommandEnds| action_ended(world, world.player()))
        .add_to_phase(Phase::Afflictions, EACH_TURN, each_turn)
        .add_to_phase(Phase::Recovery, TURN_ENDS, turn_ended);
}

fn tell(world: &mut World, kind: Kind, bearer: Entity, occasion: Occasion) {
    if anyone_listens(world, kind.bit()) {
        raise(world, kind, bearer, occasion);
    }
}

/// A hit, as its attacker's triggers hear of it.
fn dealt(world: &World, hit: &Hit) -> Occasion {
    let id = Some(hit.subject.id).filter(|_| !is_by_trigger(world, &hit.subject));
    let is_lingering = hit.delivery == Delivery::Lingering;
    Occasion {
        other: Some(hit.target),
        amount: hit.damage,
        health_lost: hit.lost,
        ability: id
            .filter(|_| hit.attacker.is_some())
            .and_then(|id| world.table::<Ability>().find(id)),
        status: id.filter(|_| is_lingering).and_then(|id| world.table::<Status>().find(id)),
        delivery: Some(hit.delivery),
        melee: hit.melee,
        mundane: !hit.cursed,
        ..Occasion::default()
    }
}

/// The same, as its target's do.
fn taken(world: &World, hit: &Hit) -> Occasion {
    Occasion { other: hit.attacker, ..dealt(world, hit) }
}

fn note_contact(world: &mut World, hit: &Hit) {
    if let Some(attacker) = hit.attacker.filter(|_| anyone_listens(world, fights::KINDS))
        && (hostile(world, attacker, hit.target) || hostile(world, hit.target, attacker))
    {
        fights::engage(world, attacker);
        fights::engage(world, hit.target);
    }
}

fn strike(world: &mut World, strike: &mut Strike) {
    note_contact(world, &strike.hit);
    if anyone_listens(world, Kind::Strike.bit()) {
        let occasion = Occasion { plain: strike.plain, ..dealt(world, &strike.hit) };
        let context = Context::of(strike.attacker, &occasion);
        for heard in raise(world, Kind::Strike, context.user, occasion) {
            for change in &heard.trigger.rule.changes {
                change.shape_strike(world, &context, &heard.name(), strike);
            }
        }
    }
}

fn shape(world: &mut World, kind: Kind, bearer: Entity, occasion: Occasion, hit: &mut Hit) {
    for heard in raise(world, kind, bearer, occasion) {
        for change in &heard.trigger.rule.changes {
            change.shape_hit(world, &Context::of(bearer, &occasion), &heard.name(), hit);
        }
    }
}

fn before_hit(world: &mut World, hit: &mut Hit) {
    note_contact(world, hit);
    if let Some(attacker) =
        hit.attacker.filter(|_| !hit.stopped && anyone_listens(world, Kind::BeforeHit.bit()))
    {
        shape(world, Kind::BeforeHit, attacker, dealt(world, hit), hit);
    }
}

fn before_hurt(world: &mut World, hit: &mut Hit) {
    let (before, can_change) = (hit.damage, hit.damage > 0 && hit.delivery != Delivery::Lingering);
    if can_change && listens(world, hit.target, Kind::BeforeHurt.bit()) {
        shape(world, Kind::BeforeHurt, hit.target, taken(world, hit), hit);
        hit.softened += (before - hit.damage).max(0);
    }
}

fn wounded(world: &mut World, hit: &mut Hit) {
    if hit.stopped || !anyone_listens(world, WOUNDS) {
        return;
    }
    let (dealt, blocked) = (dealt(world, hit), hit.blocked + hit.absorbed);
    let taken = Occasion { other: hit.attacker, ..dealt };
    if let Some(attacker) = hit.attacker.filter(|_| hit.damage > 0) {
        raise(world, Kind::Hit, attacker, dealt);
    }
    if blocked > 0 {
        raise(world, Kind::Block, hit.target, Occasion { amount: blocked, ..taken });
    }
    if hit.damage > 0 {
        raise(world, Kind::Hurt, hit.target, taken);
    }
}

/// The hit that killed a unit, as its attacker's triggers hear of it. It lasts no longer than the
/// dead unit, and so is not saved.
#[derive(Component, Clone, Copy, Default)]
struct Fatal(Option<Entity>, Occasion);

fn dying(world: &mut World, hit: &mut Hit) {
    let unit = hit.target;
    if !anyone_listens(world, DEATHS | Kind::Dying.bit()) || own_health(world, unit) > 0 {
        return;
    }
    if listens(world, unit, Kind::Dying.bit()) {
        // One who is spared in a forecast may be far below nothing.
        combat::set_health(world, unit, world.stats(unit).health - own_max_health(world, unit));
        raise(world, Kind::Dying, unit, taken(world, hit));
    }
    if combat::health(world, unit) <= 0 {
        let fatal =
            Fatal(hit.attacker, Occasion { amount: hit.damage - hit.lost, ..dealt(world, hit) });
        world.entity_mut(unit).insert(fatal);
    }
}

fn died(world: &mut World, death: &mut Death) {
    if !anyone_listens(world, DEATHS) {
        return;
    }
    let (victim, player) = (death.victim, world.player());
    let Fatal(killer, fatal) = world.get(victim).copied().unwrap_or_default();
    let kill = Occasion { other: Some(victim), rewarded: death.is_rewarded_kill(), ..fatal };
    if let Some(killer) = killer {
        raise(world, Kind::Kill, killer, kill);
    }
    if death.by_players_side && killer != Some(player) {
        raise(world, Kind::Kill, player, Occasion { melee: false, ability: None, ..kill });
    }
    raise(world, Kind::Death, victim, Occasion { other: killer, ..kill });
    for unit in listeners(world, Kind::DeathNearby.bit()) {
        if dungeon::sees(world, world.pos_of(unit), world.pos_of(victim)) {
            raise(world, Kind::DeathNearby, unit, kill);
        }
    }
}

fn status_gained(
    world: &mut World,
    &mut StatusGained { unit, giver, status, amount }: &mut StatusGained,
) {
    let occasion = Occasion { amount: amount as i32, status: Some(status), ..Occasion::default() };
    let giver = giver.filter(|&it| it != unit);
    tell(world, Kind::StatusGained, unit, Occasion { other: giver, ..occasion });
    if let Some(giver) = giver {
        tell(world, Kind::StatusGiven, giver, Occasion { other: Some(unit), ..occasion });
    }
}

fn status_ended(world: &mut World, &mut StatusEnded { unit, status, cured }: &mut StatusEnded) {
    tell(
        world,
        Kind::StatusEnded,
        unit,
        Occasion { status: Some(status), cured, ..Occasion::default() },
    );
    if let Some(mut memory) = world.get_mut::<crate::memory::Memory>(unit) {
        memory.end_status(status);
    }
}

fn performed(world: &mut World, &mut Performed(user, occasion): &mut Performed) {
    tell(world, Kind::Cast, user, occasion);
    for unit in listeners(world, Kind::CastNearby.bit()) {
        if unit != user && dungeon::sees(world, world.pos_of(unit), world.pos_of(user)) {
            raise(world, Kind::CastNearby, unit, Occasion { other: Some(user), ..occasion });
        }
    }
}

fn arrived(world: &mut World, arrived: &mut Arrived) {
    arrived.travellers.iter().for_each(|&unit| fights::end(world, unit));
    if arrived.turns_away.is_none() {
        for unit in listeners(world, Kind::FloorEntered.bit()) {
            raise(world, Kind::FloorEntered, unit, Occasion::default());
        }
    }
}

fn each_turn(world: &mut World) {
    for unit in listeners(world, Kind::Turn.bit()) {
        raise(world, Kind::Turn, unit, Occasion::default());
        settle(world);
    }
}

fn look_at(world: &mut World, unit: Entity) {
    fights::follow(world, unit);
    test_thresholds(world, unit);
    settle(world);
}

fn action_ended(world: &mut World, unit: Entity) {
    settle(world);
    if anyone_listens(world, STATES) {
        look_at(world, unit);
        // A fight begins before the first blow, if the enemy has to come up to make it.
        look_at(world, world.player());
    }
}

fn turn_ended(world: &mut World) {
    settle(world);
    listeners(world, STATES).into_iter().for_each(|unit| look_at(world, unit));
}
