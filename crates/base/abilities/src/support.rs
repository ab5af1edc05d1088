//! The effects that act on the user: healing, taking on a status, and ending what it sustains.

use combat::{Affliction, Sheets, health, note_qualities};
use engine::prelude::*;

use crate::{Casting, Effect, Summary, Suppressed, Target, add_effect};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Heal>(app, "Heal");
    add_effect::<Suffer>(app, "Suffer");
    add_effect::<End>(app, "End");
}

/// Restores the user's health. At full health the ability is refused.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Heal {
    /// A set amount.
    #[serde(default)]
    fixed: Amount,
    /// More for each point of base energy, which suits `aim: Amount`.
    #[serde(default)]
    per_energy: Fraction,
}

impl Heal {
    fn amount(&self, casting: &Casting) -> i32 {
        self.fixed.get() + self.per_energy.floor(casting.base_cost)
    }
}

impl Effect for Heal {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        match health(world, casting.user) < world.stats(casting.user).health {
            true => Ok(()),
            false => Err(text!("full-health").into()),
        }
    }

    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        combat::heal(world, casting.user, self.amount(casting), 0);
    }

    fn summarise(&self, _: &World, casting: &Casting, summary: &mut Summary) {
        summary.healing = summary.healing.saturating_add(self.amount(casting));
        summary.phrases.push(text!("heals", health = self.amount(casting)));
    }
}

/// Gives the user a status, good or bad: `Suffer(status: "burnout", amount: 3)`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Suffer(Affliction);

impl Effect for Suffer {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        self.0.inflict(world, casting.user);
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        note_qualities(world, &world.table()[self.0.status].parts, &mut summary.profile.grants);
        summary.profile.turns = summary.profile.turns.max(self.0.amount.get());
        summary.phrases.push(self.0.summary(world));
        summary.statuses.push(self.0.status);
    }
}

/// Ends some of the user's lasting abilities and summons.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct End {
    /// Those whose ability has this tag.
    tag: Id<Tag>,
}

impl Effect for End {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        run_stages(world, Suppressed(casting.user, self.tag));
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("ends", what = &world.table()[self.tag].0));
    }
}
