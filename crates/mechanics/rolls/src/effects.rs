//! The effects whose numbers are rolled, and what the effects of this kind share.

use abilities::{Casting, Effect, Summary, Target, Voice, add_effect};
use combat::{Counts, Delivery, Hit, Status};
use engine::prelude::*;
use engine::{Bounds, Subject};

use crate::Roll;

/// Some effects, in order.
pub type Effects = Vec<Named<dyn Effect>>;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Afflict>(app, "Afflict");
    add_effect::<Wound>(app, "Wound");
    add_effect::<Nearby>(app, "Nearby");
}

/// The living among those whom an effect has caught, or its user if it has caught nobody.
pub fn affected(world: &World, casting: &Casting, target: &Target) -> Vec<Entity> {
    let all = if target.victims.is_empty() {
        std::slice::from_ref(&casting.user)
    } else {
        &target.victims
    };
    all.iter().copied().filter(|&unit| combat::is_alive(world, unit)).collect()
}

/// Does some effects to a unit, as the work of a user and under a name.
pub fn apply_to(
    world: &mut World,
    effects: &Effects,
    (user, subject): (Entity, Subject),
    victim: Entity,
) {
    let casting = Casting::of_trigger(user, subject, Default::default());
    let (from, to) = (world.pos_of(user), world.pos_of(victim));
    let target =
        Target { direction: Direction::towards(from, to), victims: vec![victim], ..Target::on(to) };
    abilities::apply_all(effects, world, &casting, &target);
}

/// What some effects do, as one phrase.
pub fn explain(world: &World, effects: &Effects) -> Text {
    abilities::explain_all(effects, &Voice::of_ability(world))
}

/// Gives each victim, or else the user, a status for a rolled time.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Afflict {
    /// Which.
    status: Id<Status>,
    /// Its fewest and its most turns. A million never run out.
    turns: Bounds<1_000_000>,
}

impl Effect for Afflict {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for unit in affected(world, casting, target) {
            if dungeon::is_seen(world, unit) {
                items::give_away(world);
            }
            let turns = random(world, "durations").roll_within(self.turns).unsigned_abs();
            combat::give_status(world, Some(casting.user), unit, self.status, turns, u32::MAX);
        }
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.extend(self.explain(&Voice::of_ability(world)));
        summary.statuses.push(self.status);
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let (status, (least, most)) = (&voice.world.table()[self.status], self.turns);
        Some(match status.counts == Counts::Turns && least.get() < most.get() {
            true => {
                text!("afflict", status = &status.look.name, least = least.get(), most = most.get())
            }
            false => Status::dose(voice.world, self.status, least.unsigned()),
        })
    }
}

/// Deals rolled damage to each victim, or else to the user. It cannot miss.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wound {
    /// Its dice.
    damage: Roll,
}

impl Effect for Wound {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for unit in affected(world, casting, target) {
            if dungeon::is_seen(world, unit) {
                items::give_away(world);
            }
            let damage = self.damage.roll(random(world, "damage"));
            let attacker = Some(casting.user).filter(|&user| user != unit);
            Hit { delivery: Delivery::Sure, ..Hit::new(attacker, unit, casting.subject(), damage) }
                .land(world);
        }
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.extend(self.explain(&Voice::of_ability(world)));
        let profile = &mut summary.profile;
        (profile.damage, profile.hits, profile.sure) =
            (self.damage.most(), self.damage.count, true);
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("wound", damage = self.damage.to_string()))
    }
}

/// Has effects on each enemy in a square around the user, through walls too.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nearby {
    /// The most tiles from the user, along each axis.
    within: Reach,
    /// What is done to them.
    effects: Effects,
}

impl Effect for Nearby {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let near = dungeon::occupants_around(world, world.pos_of(casting.user), self.within.get());
        let victims =
            casting.victims(world, &Vec::from_iter(near.into_iter().map(|(tile, _)| tile)));
        if !victims.is_empty() {
            abilities::apply_all(
                &self.effects,
                world,
                casting,
                &Target { victims, ..target.clone() },
            );
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let mut inner = Summary::default();
        self.effects.iter().for_each(|it| it.summarise(world, casting, &mut inner));
        summary.phrases.push(text!(
            "nearby",
            within = self.within.get(),
            effects = Text::list(inner.phrases)
        ));
        summary.statuses.extend(inner.statuses);
    }
}
