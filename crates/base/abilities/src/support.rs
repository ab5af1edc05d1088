//! The effects on health, energy, shields and stats, and the one that ends what a unit sustains.

use combat::{Stats, own_health, own_max_health};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

use crate::{
    Casting, Effect, Facts, Gist, Quantity, Summary, Suppressed, Target, Voice, Who, add_effect,
};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Heal>(app, "Heal");
    add_effect::<Energy>(app, "Energy");
    add_effect::<Drain>(app, "Drain");
    add_effect::<Shield>(app, "Shield");
    add_effect::<Strengthen>(app, "Strengthen");
    add_effect::<End>(app, "End");
}

/// Each unit that an effect reaches, with what an amount comes to for it.
pub(crate) fn shares(
    world: &World,
    casting: &Casting,
    target: &Target,
    who: Who,
    amount: &Quantity,
) -> Vec<(Entity, i32)> {
    let share = |unit| (unit, amount.value(world, &casting.context(&target.victims, Some(unit))));
    who.units(world, casting.user, &target.victims).into_iter().map(share).collect()
}

/// An amount of something for one user's tooltip, and what a bot should take it for.
fn figure(world: &World, casting: &Casting, amount: &Quantity, noun: Text) -> (Text, i32) {
    let (context, voice) = (casting.context(&[], None), Voice::of_ability(world));
    let phrase = match amount.known(world, &context) {
        Some(value) => amount.annotate(world, Quantity::fixed(value).phrase(&voice, noun)),
        None => amount.phrase(&voice, noun),
    };
    (phrase, amount.typical(world, &context))
}

/// Restores health. An ability that only heals its user is refused at full health.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Heal {
    /// How much.
    amount: Quantity,
    /// Whose; `Self` if left out.
    #[serde(default = "Who::user")]
    to: Who,
    /// Whether the log and the screen say nothing of it.
    #[serde(default)]
    quiet: bool,
}

fn is_hurt(world: &World, unit: Entity) -> bool {
    own_health(world, unit) < own_max_health(world, unit)
}

impl Effect for Heal {
    fn needs(&self) -> Facts {
        self.to.needs() | self.amount.needs()
    }

    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        let is_all = self.to == Who::Self_ && casting.ability.effects.len() == 1;
        match is_all && !is_hurt(world, casting.user) {
            true => Err(text!("full-health").into()),
            false => Ok(()),
        }
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for (unit, amount) in shares(world, casting, target, self.to, &self.amount) {
            if self.quiet {
                combat::heal_quietly(world, unit, amount);
            } else if amount > 0 && is_hurt(world, unit) {
                combat::heal(world, unit, amount, 0);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let (what, health) = figure(world, casting, &self.amount, text!("noun-health"));
        if self.to == Who::Self_ {
            summary.healing = summary.healing.saturating_add(health);
            summary.phrases.push(text!("heals", what = what));
        } else {
            let who = self.to.phrase(&Voice::of_ability(world));
            summary.phrases.push(text!("heal-other", what = what, who = who));
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let what = self.amount.phrase(voice, text!("noun-health"));
        Some(match self.to {
            Who::Self_ => text!("heal-self", what = what),
            who => text!("heal-other", what = what, who = who.phrase(voice)),
        })
    }

    fn outlives_user(&self) -> bool {
        true
    }

    fn gist(&self) -> Option<Gist<'_>> {
        Some(Gist::Healing(self.to, &self.amount))
    }
}

/// Gives energy, up to the maximum.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Energy {
    /// How much.
    amount: Quantity,
    /// To whom; `Self` if left out.
    #[serde(default = "Who::user")]
    to: Who,
}

impl Effect for Energy {
    fn needs(&self) -> Facts {
        self.to.needs() | self.amount.needs()
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for (unit, amount) in shares(world, casting, target, self.to, &self.amount) {
            if let gained @ 1.. = combat::gain_energy(world, unit, amount) {
                Event::new("invigorated").on(world, unit).with("energy", gained).show(world);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let (what, energy) = figure(world, casting, &self.amount, text!("noun-energy"));
        let restores = &mut summary.profile.restores;
        *restores = restores.saturating_add(if self.to == Who::Self_ { energy } else { 0 });
        summary.phrases.push(self.to.gains(&Voice::of_ability(world), what));
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(self.to.gains(voice, self.amount.phrase(voice, text!("noun-energy"))))
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Takes energy away, unless a barrier is in the way.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drain {
    /// How much.
    amount: Quantity,
    /// From whom; `Other` if left out.
    #[serde(default = "Who::other")]
    from: Who,
    /// Whether the user gains what was taken.
    #[serde(default)]
    keeps: bool,
}

impl Effect for Drain {
    fn needs(&self) -> Facts {
        self.from.needs() | self.amount.needs()
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for (unit, amount) in shares(world, casting, target, self.from, &self.amount) {
            let taken = amount.min(combat::energy(world, unit));
            if taken > 0 && casting.reaches(world, unit) {
                combat::pay(world, unit, taken, |_| casting.look.name.clone());
                combat::gain_energy(world, casting.user, if self.keeps { taken } else { 0 });
                Event::new("energy_lost").on(world, unit).with("energy", taken).show(world);
            }
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let what = self.amount.phrase(voice, text!("noun-energy"));
        Some(match self.keeps {
            true => text!("steal-from", what = what, who = self.from.phrase(voice)),
            false => self.from.loses(voice, what),
        })
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Gives a shield, which takes damage in place of health until it is used up. Shields add up.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shield {
    /// The damage that it can take.
    amount: Quantity,
    /// To whom; `Self` if left out.
    #[serde(default = "Who::user")]
    to: Who,
    /// The most that it raises a shield to; the unit's maximum health if left out.
    #[serde(default)]
    most: Option<Amount>,
}

impl Shield {
    fn phrase(&self, voice: &Voice, what: Text) -> Text {
        crate::doses::capped(self.to.gains(voice, what), self.most)
    }
}

impl Effect for Shield {
    fn needs(&self) -> Facts {
        self.to.needs() | self.amount.needs()
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let Some(status) = combat::shield_status(world) else { return };
        for (unit, amount) in shares(world, casting, target, self.to, &self.amount) {
            let most = self.most.map_or(own_max_health(world, unit), Amount::get).unsigned_abs();
            combat::give_status(
                world,
                Some(casting.user),
                unit,
                status,
                amount.unsigned_abs(),
                most,
            );
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let (what, shield) = figure(world, casting, &self.amount, text!("noun-shield"));
        let shields = &mut summary.profile.shields;
        *shields = shields.saturating_add(if self.to == Who::Self_ { shield } else { 0 });
        summary.phrases.push(self.phrase(&Voice::of_ability(world), what));
        summary.statuses.extend(combat::shield_status(world));
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(self.phrase(voice, self.amount.phrase(voice, text!("noun-shield"))))
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Changes the user's stats for good: `Strengthen(attack: 1)`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Strengthen(Stats);

impl Effect for Strengthen {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        combat::add_bonus(world, casting.user, self.0);
        let subject = Subject::new(casting.subject().id, self.0.summary());
        Event::new("strengthened").on(world, casting.user).about(subject).show(world);
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        summary.profile.grants.stats += self.0;
        summary.profile.for_good = true;
        summary.phrases.extend(self.explain(&Voice::of_ability(world)));
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("strengthen", stats = self.0.summary()))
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

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(text!("ends", what = &voice.world.table()[self.tag].0))
    }
}
