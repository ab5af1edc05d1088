//! A bite that holds on and swallows cursed energy, which killing the drinker gives back.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Affliction, Death, Sheets, Strike, blow, energy, gain_energy, is_alive};
use dungeon::Witnessed;
use engine::prelude::*;

const GIVE_BACK: i32 = Death::ENERGY + 13;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Drink>(app, "Drink");
    app.save_component::<Swallowed>("swallowed").add_stage(GIVE_BACK, give_back);
}

/// One strike that also takes energy. Killing the user gives the player all that it drank.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drink {
    /// How much, of the victim's maximum energy.
    #[serde(deserialize_with = "engine::share")]
    share: Fraction,
    /// A status that the victim gains with each gulp but the last.
    holds: Affliction,
    /// How many it takes before it is sated.
    gulps: Count,
    /// A status that the user gains then, or once its victim is dry.
    sated: Affliction,
}

#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
struct Swallowed {
    energy: i32,
    gulps: i32,
}

impl Drink {
    fn gulp(&self, world: &mut World, user: Entity, victim: Entity) {
        let amount = self.share.ceil(world.stats(victim).energy).min(energy(world, victim));
        combat::pay(world, victim, amount, |world| {
            text!("cost-drunk", drinker = &world.sheet(user).look.name)
        });
        let before = world.get::<Swallowed>(user).copied().unwrap_or_default();
        let sated = before.gulps + 1 >= self.gulps.get() || energy(world, victim) == 0;
        let gulps = if sated { 0 } else { before.gulps + 1 };
        let held = before.energy.saturating_add(amount);
        world.entity_mut(user).insert(Swallowed { energy: held, gulps });
        let event = Event::new("drank").by(world, user).on(world, victim);
        event.with("amount", amount).with("sated", sated).show(world);
        match sated {
            true => self.sated.inflict(world, user),
            false => self.holds.inflict(world, victim),
        }
    }
}

impl Effect for Drink {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let user = casting.user;
        for &victim in &target.victims {
            let hit = Strike::begin(world, user, victim, casting.subject(), None).land(world);
            if !hit.stopped && is_alive(world, victim) && is_alive(world, user) {
                self.gulp(world, user, victim);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        summary.add_damage(blow(world, casting.user, None).damage);
        summary.add_affliction(world, self.holds);
        let share = self.share.as_percent();
        (summary.profile.strikes, summary.profile.drains) = (true, share);
        let (gulps, sated) = (self.gulps.get(), self.sated.summary(world));
        summary.phrases.extend([
            text!("drink", share = share),
            text!("drink-ends", gulps = gulps, sated = sated),
        ]);
    }
}

fn give_back(world: &mut World, death: &mut Death) {
    if let Some(&swallowed) = world.get::<Swallowed>(death.victim).filter(|_| death.by_players_side)
    {
        death.energy += gain_energy(world, world.player(), swallowed.energy);
    }
}
