//! The effects that give statuses and take them away.

use combat::happenings::StatusEnded;
use combat::{Affliction, Counts, Sheets, Status, note_qualities, status_amount};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

use crate::support::shares;
use crate::{
    Aiming, Area, Casting, Effect, Facts, Quantity, Summary, Target, Voice, Who, add_effect,
};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Give>(app, "Give");
    add_effect::<Spend>(app, "Spend");
    add_effect::<Cure>(app, "Cure");
}

impl Casting {
    fn has_victims(&self) -> bool {
        self.ability.aim != Aiming::User || self.ability.area != Area::Single
    }

    /// Whether no barrier of an enemy keeps its effects from a unit.
    pub fn reaches(&self, world: &World, unit: Entity) -> bool {
        world.sheet(unit).faction == world.sheet(self.user).faction
            || combat::can_hurt(world, self.user, unit, self.occasion.melee)
    }
}

pub(crate) fn capped(phrase: Text, most: Option<Amount>) -> Text {
    most.map_or(phrase.clone(), |most| text!("up-to", phrase = phrase, most = most.get()))
}

/// Such as "Poison for 3 turns", or "stacks of Charge equal to the damage".
fn dose(voice: &Voice, id: Id<Status>, amount: &Quantity) -> Text {
    let Status { counts, look, .. } = &*voice.world.table()[id];
    match (amount.as_fixed(), counts) {
        (Some(amount), _) => Status::dose(voice.world, id, amount.unsigned_abs()),
        (_, Counts::Flag) => look.name.clone(),
        (_, Counts::Stacks) => amount.phrase(voice, text!("noun-stacks", status = &look.name)),
        (_, Counts::Turns) => amount.phrase(voice, text!("noun-turns", status = &look.name)),
    }
}

/// Gives a status, good or bad, to whoever is not behind a barrier: `Give(status: "stunned",
/// amount: 2)`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Give {
    /// Which.
    status: Id<Status>,
    /// Its turns or stacks; 1 if left out.
    #[serde(default = "Quantity::one")]
    amount: Quantity,
    /// To whom; `Other`, which is everyone caught, if left out.
    #[serde(default = "Who::other")]
    to: Who,
    /// The most turns or stacks that it raises the status to.
    #[serde(default)]
    most: Option<Amount>,
}

impl Effect for Give {
    fn needs(&self) -> Facts {
        self.to.needs() | self.amount.needs()
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let most = self.most.map_or(u32::MAX, Amount::unsigned);
        for (unit, amount) in shares(world, casting, target, self.to, &self.amount) {
            if casting.reaches(world, unit) {
                let giver = Some(casting.user);
                combat::give_status(world, giver, unit, self.status, amount.unsigned_abs(), most);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let amount = Count::clamped(self.amount.typical(world, &casting.context(&[], None)));
        match self.to {
            Who::Self_ => {
                note_qualities(
                    world,
                    &world.table()[self.status].parts,
                    &mut summary.profile.grants,
                );
                summary.profile.turns = summary.profile.turns.max(amount.get());
                summary.statuses.push(self.status);
            }
            Who::Allies(_) | Who::WeakestAlly(_) => summary.statuses.push(self.status),
            _ => summary.note_affliction(world, Affliction { status: self.status, amount }),
        }
        // It goes without saying that victims gain it, or the user if there are none.
        let voice = Voice::of_ability(world);
        let is_plain = self.to == Who::Other || (self.to == Who::Self_ && !casting.has_victims());
        summary.phrases.extend(match is_plain {
            true => Some(capped(dose(&voice, self.status, &self.amount), self.most)),
            false => self.explain(&voice),
        });
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(capped(self.to.gains(voice, dose(voice, self.status, &self.amount)), self.most))
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Takes stacks or turns of a status away. To make them an ability's price, use its `pays`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spend {
    /// Which.
    status: Id<Status>,
    /// How many; all if left out.
    #[serde(default)]
    amount: Option<Quantity>,
    /// From whom; `Self` if left out.
    #[serde(default = "Who::user")]
    from: Who,
}

impl Effect for Spend {
    fn needs(&self) -> Facts {
        self.from.needs() | self.amount.map_or(Facts::NONE, |it| it.needs())
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let amount = self.amount.unwrap_or(Quantity::fixed(i32::MAX));
        for (unit, amount) in shares(world, casting, target, self.from, &amount) {
            combat::take_status(world, unit, self.status, amount.unsigned_abs());
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let name = &voice.world.table()[self.status].look.name;
        let is_timed = voice.world.table()[self.status].counts == Counts::Turns;
        if let Some(what) =
            self.amount.filter(|_| is_timed).map(|it| it.phrase(voice, text!("noun-turn-count")))
        {
            return Some(match self.from {
                Who::Self_ => text!("shortens", status = name, what = what),
                who => text!("shortens-on", status = name, what = what, who = who.phrase(voice)),
            });
        }
        let what = self.amount.map_or(name.clone(), |it| dose(voice, self.status, &it));
        Some(self.from.loses(voice, what))
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Ends some statuses, and says so.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cure {
    /// Which.
    statuses: Lenient<Id<Status>>,
    /// Whose; `Self` if left out.
    #[serde(default = "Who::user")]
    to: Who,
}

impl Effect for Cure {
    fn needs(&self) -> Facts {
        self.to.needs()
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for unit in self.to.units(world, casting.user, &target.victims) {
            for &id in self.statuses.iter() {
                if status_amount(world, unit, id) > 0 {
                    combat::set_status(world, unit, id, 0);
                    let subject = Subject::of(id, &world.table()[id].look);
                    Event::new("cured").on(world, unit).about(subject).show(world);
                    run_stages(world, StatusEnded { unit, status: id, cured: true });
                }
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let suffered = |&&id: &&Id<Status>| {
            self.to == Who::Self_ && status_amount(world, casting.user, id) > 0
        };
        summary.profile.cures += self.statuses.iter().filter(suffered).count() as i32;
        summary.phrases.extend(self.explain(&Voice::of_ability(world)));
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let names = self.statuses.iter().map(|&id| &voice.world.table()[id].look.name);
        let what = Text::join(names, text!("cure-separator"));
        Some(match self.to {
            Who::Self_ => text!("ends", what = what),
            who => text!("ends-on", what = what, who = who.phrase(voice)),
        })
    }

    fn outlives_user(&self) -> bool {
        true
    }
}
