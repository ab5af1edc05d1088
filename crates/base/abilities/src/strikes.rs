//! The effects that make the user strike.

use combat::{Affliction, Sheets, Strike, blow, is_alive};
use engine::Subject;
use engine::prelude::*;

use crate::damage::delivery;
use crate::{Aiming, Casting, Effect, Facts, Summary, Target, Voice, add_effect};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Attack>(app, "Strike");
    add_effect::<Melee>(app, "Melee");
}

/// A whole melee action on everyone caught, with as many strikes as Close Combat gives.
#[content::documented]
#[derive(Deserialize)]
struct Melee;

impl Effect for Melee {
    fn needs(&self) -> Facts {
        Facts::VICTIM
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(text!("attack", who = &voice.other))
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for &victim in &target.victims {
            combat::melee(world, casting.user, victim, &casting.subject());
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let damage = blow(world, casting.user, None).damage;
        summary.add_damage(damage);
        let (strikes, profile) = (world.stats(casting.user).close_combat, &mut summary.profile);
        profile.damage = profile.damage.saturating_add(damage.saturating_mul(strikes - 1));
        (profile.hits, profile.strikes) = (profile.hits + strikes - 1, true);
        summary.phrases.extend((strikes > 1).then(|| text!("times", count = strikes)));
    }
}

/// Strikes everyone caught once, with as much reinforcement as the user can pay for.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attack {
    /// What this strike is called, if not as its ability.
    #[serde(default)]
    name: Option<Text>,
    /// Its damage. Without it, the user's Attack and weapon count.
    #[serde(default)]
    damage: Option<Amount>,
    /// Whether it can harm spirits even without reinforcement.
    #[serde(default)]
    cursed: bool,
    /// Whether it passes barriers and armour.
    #[serde(default)]
    sure: bool,
    /// Takes hold only if some damage reaches health.
    #[serde(default)]
    on_wound: Option<Affliction>,
    /// Takes hold unless a barrier stops the strike.
    #[serde(default)]
    on_hit: Option<Affliction>,
}

impl Effect for Attack {
    fn needs(&self) -> Facts {
        Facts::VICTIM
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let strike = match self.damage {
            Some(damage) => text!("strike-for", who = &voice.other, damage = damage.get()),
            None => text!("strike", who = &voice.other),
        };
        let doses = self.on_wound.iter().chain(&self.on_hit).map(|it| it.summary(voice.world));
        Some(Text::list([strike].into_iter().chain(doses)))
    }

    fn hit_name(&self) -> Option<&Text> {
        self.name.as_ref()
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let name = self.name.as_ref().unwrap_or(&casting.look.name);
        for &victim in &target.victims {
            if !is_alive(world, victim) || !is_alive(world, casting.user) {
                continue;
            }
            let subject = Subject::new(casting.subject().id, name);
            let fixed = self.damage.map(Amount::get);
            let mut strike = Strike::begin(world, casting.user, victim, subject, fixed);
            strike.hit.cursed |= self.cursed;
            strike.hit.delivery = delivery(self.sure);
            strike.hit.melee = casting.ability.aim == Aiming::Adjacent || casting.id.is_none();
            let hit = strike.land(world);
            let on_wound = self.on_wound.filter(|_| hit.damage > 0);
            let on_hit = self.on_hit.filter(|_| !hit.stopped);
            if on_wound.or(on_hit).is_some() && combat::hostile(world, casting.user, victim) {
                on_wound
                    .into_iter()
                    .chain(on_hit)
                    .for_each(|dose| dose.inflict_by(world, casting.user, victim));
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        // A mark that was summarised first has already counted this strike.
        if self.damage.is_some() || summary.damage == 0 {
            summary.add_damage(blow(world, casting.user, self.damage.map(Amount::get)).damage);
        } else {
            summary.profile.damage = summary.profile.damage.saturating_add(summary.damage);
            summary.profile.hits += 1;
        }
        summary.profile.strikes |= self.damage.is_none();
        summary.profile.sure |= self.sure;
        self.on_wound.iter().chain(&self.on_hit).for_each(|&it| summary.add_affliction(world, it));
    }
}
