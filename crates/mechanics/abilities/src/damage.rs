//! The effects that hurt: a technique's damage, and a creature's strike.

use combat::{Affliction, Hit, Strike, blow, is_alive};
use engine::Subject;
use engine::prelude::*;

use crate::{Aiming, Casting, Effect, Summary, Target, add_effect};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Damage>(app, "Damage");
    add_effect::<Attack>(app, "Strike");
}

impl Summary {
    /// Notes a hit.
    pub fn add_damage(&mut self, damage: i32) {
        self.damage = self.damage.max(damage);
        self.phrases.push(format!("{damage} damage"));
    }
}

/// Cursed technique damage to everyone caught.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Damage {
    #[serde(default = "Fraction::one")]
    scale: Fraction,
}

impl Effect for Damage {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let damage = casting.damage(world, None, self.scale);
        for &victim in &target.victims {
            let hit = Hit::new(Some(casting.user), victim, casting.subject(), damage);
            Hit { cursed: true, ..hit }.land(world);
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        summary.add_damage(casting.damage(world, None, self.scale));
    }
}

/// One strike at everyone caught, reinforced as far as the user can.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attack {
    /// What this strike is called, if not as its ability.
    #[serde(default)]
    name: Option<String>,
    /// Without it, the user's Attack and weapon count.
    #[serde(default)]
    damage: Option<Amount>,
    #[serde(default)]
    cursed: bool,
    /// Takes hold only if some damage reaches health.
    #[serde(default)]
    on_wound: Option<Affliction>,
    /// Takes hold unless a barrier stops the strike.
    #[serde(default)]
    on_hit: Option<Affliction>,
}

impl Effect for Attack {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let name = self.name.as_ref().unwrap_or(&casting.look.name);
        for &victim in &target.victims {
            if !is_alive(world, victim) || !is_alive(world, casting.user) {
                continue;
            }
            let subject = Subject::new(casting.shaping.id.as_str(), name);
            let fixed = self.damage.map(Amount::get);
            let mut strike = Strike::begin(world, casting.user, victim, subject, fixed);
            strike.hit.cursed |= self.cursed;
            strike.hit.melee = casting.ability.aim == Aiming::Adjacent;
            let hit = strike.land(world);
            let on_wound = self.on_wound.filter(|_| hit.damage > 0);
            let on_hit = self.on_hit.filter(|_| !hit.stopped);
            if combat::hostile(world, casting.user, victim) {
                on_wound.into_iter().chain(on_hit).for_each(|dose| dose.inflict(world, victim));
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        summary.add_damage(blow(world, casting.user, self.damage.map(Amount::get)).damage);
        summary
            .phrases
            .extend(self.on_wound.iter().chain(&self.on_hit).map(|it| it.summary(world)));
    }
}
