//! What an ability costs besides energy.

use std::collections::BTreeMap;

use combat::{Status, own_health, own_max_health, status_amount};
use engine::prelude::*;

use crate::Casting;

/// What an ability costs besides energy. Efficiency does not change it, and the ability is refused
/// if it cannot be paid.
#[content::documented]
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Price {
    /// Health, of which the user must keep at least 1. Nothing blocks it, and it is no hit.
    pub health: Amount,
    /// More health, as a share of the maximum, rounded up.
    #[serde(deserialize_with = "engine::share")]
    health_share: Fraction,
    /// Stacks of statuses: `{"charge": 3}`.
    pub stacks: BTreeMap<Id<Status>, Count>,
    /// Whether it takes all the stacks of those, so that the numbers are the least that will do.
    /// `StacksPaid` says how many that was.
    all_stacks: bool,
}

impl Price {
    pub fn health_of(&self, world: &World, user: Entity) -> i32 {
        match self.health_share == Fraction::default() {
            true => self.health.get(),
            false => self.health.get() + self.health_share.ceil(own_max_health(world, user)),
        }
    }

    pub fn stacks_of(&self, world: &World, user: Entity) -> Vec<(Id<Status>, u32)> {
        let due = |(&id, least): (&Id<Status>, &Count)| {
            let held = if self.all_stacks { status_amount(world, user, id) } else { 0 };
            (id, held.max(least.unsigned()))
        };
        self.stacks.iter().map(due).collect()
    }
}

impl Casting {
    pub(crate) fn check_price(&self, world: &World) -> Result<(), Refusal> {
        let (name, cost) = (&self.look.name, self.occasion.health_lost);
        if cost > 0 && own_health(world, self.user) <= cost {
            let have = own_health(world, self.user);
            return Err(text!("needs-health", name = name, cost = cost, have = have).into());
        }
        for (&id, least) in &self.ability.pays.stacks {
            let (have, status) =
                (status_amount(world, self.user, id), &world.table()[id].look.name);
            if have < least.unsigned() {
                let cost = least.get();
                return Err(text!(
                    "needs-stacks",
                    name = name,
                    cost = cost,
                    status = status,
                    have = have
                )
                .into());
            }
        }
        Ok(())
    }

    pub(crate) fn pay_price(&self, world: &mut World) {
        if self.occasion.health_lost > 0 {
            combat::pay_health(world, self.user, self.occasion.health_lost, self.subject());
        }
        for (status, stacks) in self.ability.pays.stacks_of(world, self.user) {
            combat::take_status(world, self.user, status, stacks);
        }
    }

    /// What it costs besides energy, such as "5 HP, 3 Charge"; empty if nothing.
    pub fn other_price(&self, world: &World) -> Text {
        let (pays, health) = (&self.ability.pays, self.occasion.health_lost);
        let stacks = pays.stacks.iter().map(|(&id, count)| {
            let (status, count) = (&world.table()[id].look.name, count.get());
            match pays.all_stacks {
                true => text!("price-all-stacks", status = status, least = count),
                false => text!("price-stacks", status = status, count = count),
            }
        });
        Text::list(
            (health > 0).then(|| text!("price-health", cost = health)).into_iter().chain(stacks),
        )
    }
}
