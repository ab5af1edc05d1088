//! How an enemy opens a domain, and answers one.

use abilities::{Ability, Casting, Ending, active_abilities};
use combat::{Sheets, energy, status_amount};
use creatures::{Actor, Tactic, add_tactic, knows, try_ability};
use engine::prelude::*;

use crate::expansion::DomainRules;
use crate::holding::{covering, is_caught};
use crate::shelter::Shelter;

/// Before upkeep is paid.
const DROP_SHELTERS: i32 = -20;

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<Answer>(app, "AnswerDomain");
    add_tactic::<Expand>(app, "ExpandDomain");
    app.add_to_phase(Phase::Upkeep, DROP_SHELTERS, drop_needless_shelters);
}

/// When a hostile domain has caught it, uses a defence.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    /// The abilities to try, in order. It must know them.
    with: Vec<Id<Ability>>,
}

impl Tactic for Answer {
    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        is_caught(world, unit)
            && !world.sheet(unit).has::<Shelter>()
            && self
                .abilities(world, unit)
                .into_iter()
                .any(|it| try_ability(world, unit, it, Aim::None))
    }

    fn abilities(&self, world: &World, unit: Entity) -> Vec<Id<Ability>> {
        self.with.iter().copied().filter(|&ability| knows(world, unit, ability)).collect()
    }
}

fn drop_needless_shelters(world: &mut World) {
    let mut sheltered = abilities::sustaining(world);
    sheltered.retain(|&unit| {
        unit != world.player()
            && world.sheet(unit).has::<Shelter>()
            && covering(world, unit).next().is_none()
    });
    for unit in sheltered {
        for id in active_abilities(world, unit).collect::<Vec<_>>() {
            if Casting::new(world, unit, id).lasting_part::<Shelter>(world).is_some() {
                abilities::end(world, unit, id, Ending::Released);
            }
        }
    }
}

/// Announces its domain, and opens it with its next action.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expand {
    /// The domain, which it must know.
    with: Id<Ability>,
    /// How close the player must be for the announcement.
    within: Reach,
    /// The energy that it waits for.
    least_energy: Amount,
}

impl Tactic for Expand {
    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        let announcement = world.settings::<DomainRules>().announcement;
        if status_amount(world, unit, announcement.status) > 0 {
            return try_ability(world, unit, self.with, Aim::None);
        }
        let ready = world.pos_of(unit).within(self.within.get(), world.pos_of(world.player()))
            && energy(world, unit) >= self.least_energy.get()
            && knows(world, unit, self.with);
        let casting = ready.then(|| Casting::new(world, unit, self.with));
        let Some(casting) = casting.filter(|it| it.check(world).is_ok()) else { return false };
        announcement.inflict(world, unit);
        // A domain passes walls, so its warning must too.
        Event::new("domain_announced").by(world, unit).about(casting.subject()).tell(world);
        true
    }
}
