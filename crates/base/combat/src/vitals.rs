//! Health and cursed energy.

use dungeon::{Arrived, Witnessed};
use engine::prelude::*;
use engine::{Subject, Sum, Term};

use crate::happenings::Healed;
use crate::{Delivery, Hit, Ledger, Sheet, Sheets};

const ENERGY_REGAIN: i32 = 100;

pub(crate) fn plugin(app: &mut App) {
    app.save_component::<Wounds>("wounds")
        .save_component::<Energy>("energy")
        .add_to_phase(Phase::Recovery, ENERGY_REGAIN, regain_energy)
        .add_stage(Arrived::RECOVERY, regain_energy_while_away);
}

/// Health lost. A unit stores this and not its health, so a change of maximum reaches it.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Wounds(pub i32);

/// Cursed energy in hand.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Energy(pub i32);

/// A unit's health.
pub fn health(world: &World, unit: Entity) -> i32 {
    world.stats(unit).health - world.of::<Wounds>(unit).0
}

/// Sets a unit's health, between 0 and its maximum. It does not kill: only a hit does.
pub fn set_health(world: &mut World, unit: Entity, health: i32) {
    change_health(world, unit, |_| health);
}

/// [`set_health`] from the present health. It returns the new health and the maximum.
pub(crate) fn change_health(
    world: &mut World,
    unit: Entity,
    change: impl FnOnce(i32) -> i32,
) -> (i32, i32) {
    let most = world.stats(unit).health;
    let Some(mut wounds) = world.get_mut::<Wounds>(unit) else { return (0, most) };
    let health = change(most - wounds.0).clamp(0, most);
    wounds.0 = most - health;
    (health, most)
}

/// Restores health without a report, and returns how much it took.
pub fn heal_quietly(world: &mut World, unit: Entity, amount: i32) -> i32 {
    let before = health(world, unit);
    let gained = change_health(world, unit, |health| health.saturating_add(amount)).0 - before;
    Ledger::write(world, |world| (world.id_of(unit), gained), |ledger| &mut ledger.healing);
    if gained > 0 {
        run_stages(world, Healed(unit, gained));
    }
    gained
}

/// Restores health and reports it, with the energy that it cost.
pub fn heal(world: &mut World, unit: Entity, amount: i32, cost: i32) {
    let (gained, hp) = (heal_quietly(world, unit, amount), health(world, unit));
    (Event::new("healed").on(world, unit).with("amount", gained).with("cost", cost))
        .with("hp", hp)
        .with("max_hp", world.stats(unit).health)
        .show(world);
}

/// Takes health as a price, which nothing blocks or answers. It never takes the last of it.
pub fn pay_health(world: &mut World, unit: Entity, amount: i32, what: Subject) {
    let amount = amount.min(crate::own_health(world, unit) - 1);
    if amount > 0 {
        let sum = Sum::begin(world, || what.name.clone(), amount);
        let hit = Hit::new(None, unit, what.clone(), amount);
        crate::ledger::enter(world, &Hit { sum, delivery: Delivery::Lingering, ..hit });
        let (hp, max_hp) = change_health(world, unit, |health| health - amount);
        let event = Event::new("paid_health").on(world, unit).about(what).with("amount", amount);
        event.with("hp", hp).with("max_hp", max_hp).show(world);
    }
}

/// A unit's cursed energy.
pub fn energy(world: &World, unit: Entity) -> i32 {
    world.of::<Energy>(unit).0
}

/// Adds energy up to the unit's maximum, and returns how much it took.
pub fn gain_energy(world: &mut World, unit: Entity, amount: i32) -> i32 {
    let most = world.stats(unit).energy;
    let Some(mut energy) = world.get_mut::<Energy>(unit) else { return 0 };
    let before = energy.0;
    energy.0 = before.saturating_add(amount).clamp(0, most);
    energy.0 - before
}

/// Takes energy that the unit is known to have.
pub fn spend(world: &mut World, unit: Entity, amount: i32) {
    pay(world, unit, amount, |_| text!("cost-other"));
}

/// Takes a [`price`], and tells a forecast what it was before Efficiency.
pub fn spend_on(world: &mut World, unit: Entity, amount: i32, what: impl FnOnce(&World) -> Text) {
    pay(world, unit, amount, |world| match world.stats(unit).efficiency {
        100 => what(world),
        efficiency => text!("cost-with-efficiency", cost = what(world), percent = efficiency),
    });
}

/// Takes energy, and tells a forecast what for.
pub fn pay(world: &mut World, unit: Entity, amount: i32, what: impl FnOnce(&World) -> Text) {
    if amount != 0 {
        gain_energy(world, unit, -amount);
        let line = |world: &World| (world.id_of(unit), Term::new(what(world), amount));
        Ledger::write(world, line, |ledger| &mut ledger.payments);
    }
}

/// What a unit pays for a base cost and its multiplier, after Efficiency. It is rounded up once.
pub fn price(world: &World, unit: Entity, base: i32, factor: Fraction) -> i32 {
    if base == 0 {
        return 0;
    }
    factor.ceil_over(base.saturating_mul(100), world.stats(unit).efficiency)
}

/// Refuses unless the unit has this much energy for `what`.
pub fn afford(
    world: &World,
    unit: Entity,
    cost: i32,
    what: impl Into<Text>,
) -> Result<(), Refusal> {
    match energy(world, unit) {
        have if have >= cost => Ok(()),
        have => Err(text!("needs-energy", name = what.into(), cost = cost, have = have).into()),
    }
}

/// Losing a bonus takes away what it held, but never kills. Nor does it save one who is `falling`
/// to a hit.
pub(crate) fn fit_to_maximums(world: &mut World, unit: Entity, falling: bool) {
    gain_energy(world, unit, 0);
    if !falling && health(world, unit) < 1 && crate::is_alive(world, unit) {
        set_health(world, unit, 1);
    }
}

fn regain_energy(mut units: Query<(&mut Energy, &Sheet)>) {
    for (mut energy, sheet) in &mut units {
        // Most are full, and a change would make the next checksum read them again.
        let regained = (energy.0 + sheet.stats.generation).min(sheet.stats.energy);
        if regained != energy.0 {
            energy.0 = regained;
        }
    }
}

fn regain_energy_while_away(world: &mut World, arrived: &mut Arrived) {
    let Some(turns) = arrived.turns_away else { return };
    let turns = i32::try_from(turns).unwrap_or(i32::MAX);
    for unit in world.units().filter(|it| !arrived.travellers.contains(it)).collect::<Vec<_>>() {
        gain_energy(world, unit, world.stats(unit).generation.saturating_mul(turns));
    }
}
