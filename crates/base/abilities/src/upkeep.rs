//! Paying each turn for whatever lasts.

use combat::{energy, is_alive};
use engine::prelude::*;

const PAYMENT: i32 = 0;

pub(crate) fn plugin(app: &mut App) {
    app.add_to_phase(Phase::Upkeep, PAYMENT, pay);
}

/// What is due this turn? Each mechanic adds its charges.
#[derive(Default)]
pub struct UpkeepCharges(pub Vec<Charge>);

impl UpkeepCharges {
    /// Abilities in force are charged.
    pub const ABILITIES: i32 = 100;
    /// Summons are charged.
    pub const SUMMONS: i32 = 200;
    /// Charges that are not due after all are removed.
    pub const EXEMPTIONS: i32 = 1000;
}

/// One thing to pay for.
pub struct Charge {
    /// Who pays.
    pub payer: Entity,
    /// A payer settles lower ranks first, and equal ranks in the order in which they were added.
    pub rank: i32,
    /// The energy due.
    pub amount: i32,
    /// Ends the thing, if it cannot be paid for.
    pub lapse: Box<dyn FnOnce(&mut World)>,
}

impl Charge {
    /// The rank of toggles.
    pub const FIRST: i32 = 100;
    /// The rank of what is paid for after everything else.
    pub const LAST: i32 = 300;
}

fn charges(world: &World) -> Vec<Charge> {
    let mut charges = ask(world, UpkeepCharges::default()).0;
    charges.sort_by_key(|charge| (world.id_of(charge.payer), charge.rank));
    charges
}

/// All that a unit is due to pay each turn.
pub fn upkeep_of(world: &World, payer: Entity) -> i32 {
    let charges = ask(world, UpkeepCharges::default()).0;
    charges
        .iter()
        .filter(|charge| charge.payer == payer)
        .map(|charge| charge.amount)
        .fold(0, i32::saturating_add)
}

fn pay(world: &mut World) {
    for charge in charges(world) {
        if !is_alive(world, charge.payer) {
            continue;
        }
        if energy(world, charge.payer) >= charge.amount {
            combat::pay(world, charge.payer, charge.amount, |_| text!("cost-upkeep"));
        } else {
            (charge.lapse)(world);
        }
    }
}

/// Refuses unless a new charge could be paid this turn, after a fee and the charges before it.
pub fn can_sustain(
    world: &World,
    casting: &crate::Casting,
    rank: i32,
    amount: i32,
) -> Result<(), Refusal> {
    let have = energy(world, casting.user);
    let left = (charges(world).iter())
        .filter(|charge| charge.payer == casting.user && charge.rank <= rank)
        .fold(
            have - casting.cost,
            |left, it| if left >= it.amount { left - it.amount } else { left },
        );
    combat::afford(world, casting.user, have - left + amount, &casting.look.name)
}
