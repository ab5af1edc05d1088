//! The effects that finds are made of. Those on the user also work on whoever an elixir splashes.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Delivery, Hit, Sheets, Stats, Status, health, is_alive, own_max_health};
use dungeon::{Tower, Witnessed};
use engine::Subject;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Restore>(app, "Restore");
    add_effect::<Strengthen>(app, "Strengthen");
    add_effect::<Cure>(app, "Cure");
    add_effect::<Sicken>(app, "Sicken");
    add_effect::<Recharge>(app, "Recharge");
    add_effect::<Smite>(app, "Smite");
    add_effect::<Exchange>(app, "Exchange");
}

/// Gives the user health and energy back.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Restore {
    /// A share of its maximum health.
    #[serde(default)]
    health: Fraction,
    /// A share of its maximum energy.
    #[serde(default)]
    energy: Fraction,
}

impl Restore {
    fn amounts(&self, world: &World, user: Entity) -> (i32, i32) {
        (self.health.ceil(own_max_health(world, user)), self.energy.ceil(world.stats(user).energy))
    }
}

impl Effect for Restore {
    fn apply(&self, world: &mut World, &Casting { user, .. }: &Casting, _: &Target) {
        let (health, energy) = self.amounts(world, user);
        if health > 0 {
            combat::heal(world, user, health, 0);
        }
        if energy > 0 {
            let gained = combat::gain_energy(world, user, energy);
            Event::new("invigorated").on(world, user).with("energy", gained).show(world);
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let (health, energy) = self.amounts(world, casting.user);
        summary.healing = summary.healing.saturating_add(health);
        summary.profile.restores = summary.profile.restores.saturating_add(energy);
        let (of_health, of_energy) = (self.health.as_percent(), self.energy.as_percent());
        summary.phrases.extend(
            (health > 0).then(|| text!("restore-health", of_health = of_health, health = health)),
        );
        let restores = || text!("restore-energy", of_energy = of_energy, energy = energy);
        summary.phrases.extend((energy > 0).then(restores));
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
        let subject = Subject::new(casting.shaping.id.as_str(), self.0.summary());
        Event::new("strengthened").on(world, casting.user).about(subject).show(world);
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.profile.grants.stats += self.0;
        summary.profile.for_good = true;
        summary.phrases.push(text!("strengthen", stats = self.0.summary()));
    }
}

/// Ends statuses on the user.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cure {
    /// Which.
    statuses: Lenient<Id<Status>>,
}

impl Effect for Cure {
    fn apply(&self, world: &mut World, &Casting { user, .. }: &Casting, _: &Target) {
        for &id in self.statuses.iter() {
            if combat::status_amount(world, user, id) > 0 {
                combat::set_status(world, user, id, 0);
                let subject = Subject::of(id, &world.table()[id].look);
                Event::new("cured").on(world, user).about(subject).show(world);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let suffered = |&&id: &&Id<Status>| combat::status_amount(world, casting.user, id) > 0;
        summary.profile.cures += self.statuses.iter().filter(suffered).count() as i32;
        let names = self.statuses.iter().map(|&id| &world.table()[id].look.name);
        summary.phrases.push(text!("cure", statuses = Text::join(names, text!("cure-separator"))));
    }
}

/// Takes health from the user, but never the last of it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sicken {
    /// A share of what it has left.
    share: Fraction,
}

impl Effect for Sicken {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let left = health(world, casting.user).min(own_max_health(world, casting.user));
        let hit =
            Hit::new(None, casting.user, casting.subject(), self.share.floor(left).min(left - 1));
        Hit { delivery: Delivery::Lingering, cursed: true, ..hit }.land(world);
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.profile.sickens += self.share.as_percent();
        summary.phrases.push(text!("sicken", share = self.share.as_percent()));
    }
}

/// Gives every staff and tool that the user carries its uses back.
#[content::documented]
#[derive(Deserialize)]
struct Recharge;

impl Effect for Recharge {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let count = items::recharge(world, casting.user) as u32;
        Event::new("recharged").on(world, casting.user).with("count", count).show(world);
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("recharge"));
    }
}

/// Cursed damage to everyone caught, which grows with depth and not with the user.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Smite {
    /// What it deals at any depth.
    damage: Amount,
    /// More for each floor.
    #[serde(default)]
    per_floor: Fraction,
    /// The share of the health taken that the user gains.
    #[serde(default)]
    leeches: Fraction,
}

impl Smite {
    fn amount(&self, world: &World) -> i32 {
        self.damage.get() + self.per_floor.round(world.resource::<Tower>().floor as i32)
    }
}

impl Effect for Smite {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for &victim in &target.victims {
            let had = health(world, victim);
            let hit = Hit::new(Some(casting.user), victim, casting.subject(), self.amount(world));
            let taken = Hit { cursed: true, ..hit }.land(world).damage.min(had);
            if self.leeches.ceil(taken) > 0 && is_alive(world, casting.user) {
                combat::heal(world, casting.user, self.leeches.ceil(taken), 0);
            }
        }
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        summary.add_damage(self.amount(world));
        let share = self.leeches.as_percent();
        summary.phrases.extend((share > 0).then(|| text!("smite-heals", share = share)));
    }
}

/// The user and the first who is caught change places.
#[content::documented]
#[derive(Deserialize)]
struct Exchange;

impl Effect for Exchange {
    fn apply(&self, world: &mut World, &Casting { user, .. }: &Casting, target: &Target) {
        let movable = |&&unit: &&Entity| is_alive(world, unit) && !dungeon::is_large(world, unit);
        let free = engine::allows(world, user, Tag::MOVE).is_ok();
        let Some(&other) = target.victims.iter().find(movable).filter(|_| free) else { return };
        if combat::can_hurt(world, user, other, false) {
            dungeon::swap(world, user, other);
            Event::new("exchanged").by(world, user).on(world, other).show(world);
        }
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("exchange"));
    }
}
