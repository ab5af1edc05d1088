//! Orders for a master's shikigami. An order is a status whose `urges` come before their behaviour.

use abilities::{Ability, Casting, Effect, Target, Voice, add_effect};
use combat::{Status, set_status, status_amount};
use creatures::{Actor, Tactic, add_tactic, approach, try_ability};
use engine::prelude::*;

use crate::bond::summons_of;
use crate::hunting::is_prey;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Command>(app, "Command");
    add_tactic::<Stay>(app, "Stay");
    add_tactic::<Harry>(app, "Harry");
}

/// Gives the user's shikigami an order, or takes it back if they all have it already.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Command {
    /// The status that they have while it stands.
    #[serde(default)]
    order: Option<Id<Status>>,
    /// The orders that it ends.
    #[serde(default)]
    ends: Lenient<Id<Status>>,
    /// A status that only the enemy aimed at then has.
    #[serde(default)]
    marks: Option<Id<Status>>,
}

impl Effect for Command {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        summons_of(world, casting.user).first().map(drop).ok_or_else(|| text!("none-out").into())
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let pack = summons_of(world, casting.user);
        let is_new =
            self.order.filter(|&order| pack.iter().any(|&it| status_amount(world, it, order) == 0));
        for &unit in &pack {
            self.ends.iter().chain(&self.order).for_each(|&old| set_status(world, unit, old, 0));
            is_new.into_iter().for_each(|order| set_status(world, unit, order, 1));
        }
        if let Some(mark) = self.marks {
            for unit in Vec::from_iter(world.units()) {
                let amount = u32::from(target.victims.first() == Some(&unit));
                if status_amount(world, unit, mark) != amount {
                    set_status(world, unit, mark, amount);
                }
            }
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let name = |id: Id<Status>| &voice.world.table()[id].look.name;
        let order = self.order.map(|id| text!("orders", name = name(id)));
        Some(Text::list(
            order.into_iter().chain(self.marks.map(|id| text!("orders-attack", name = name(id)))),
        ))
    }
}

/// Stands still.
#[content::documented]
#[derive(Deserialize)]
struct Stay;

impl Tactic for Stay {
    fn attempt(&self, _: &mut World, _: &Actor) -> bool {
        true
    }
}

/// Goes for the foe in sight that has a status, past any others.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Harry {
    /// The status.
    marked: Id<Status>,
    /// The attack.
    with: Id<Ability>,
}

impl Tactic for Harry {
    fn attempt(&self, world: &mut World, actor @ &Actor { unit, .. }: &Actor) -> bool {
        let is_quarry = |&it: &Entity| {
            status_amount(world, it, self.marked) > 0
                && is_prey(world, unit, it, true)
                && dungeon::is_seen(world, it)
        };
        let Some(quarry) = world.units().find(is_quarry) else { return false };
        let tile = dungeon::nearest_tile(world, quarry, world.pos_of(unit));
        try_ability(world, unit, self.with, Aim::Tile(tile)) || approach(world, actor, tile)
    }
}
