//! The effect that deals damage.

use combat::{Affliction, Delivery, Hit, is_alive};
use engine::Sum;
use engine::prelude::*;

use crate::{
    Casting, Effect, Facts, Gist, Measure, Quantity, Summary, Target, Voice, Who, add_effect,
};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Damage>(app, "Damage");
}

impl Summary {
    fn count_damage(&mut self, damage: i32) {
        self.damage = self.damage.max(damage);
        self.profile.damage = self.profile.damage.saturating_add(damage);
        self.profile.hits += 1;
    }

    /// Notes a hit.
    pub fn add_damage(&mut self, damage: i32) {
        self.count_damage(damage);
        // Hits that follow one another are one phrase, such as "16 + 2 damage".
        let earlier = self.last_damage.take().filter(|(at, _)| at + 1 == self.phrases.len());
        let figures = match earlier {
            Some((at, figures)) => {
                self.phrases.truncate(at);
                text!("damage-and-more", earlier = figures, damage = damage)
            }
            None => damage.to_string().into(),
        };
        self.phrases.push(text!("damage", figures = &figures));
        self.last_damage = Some((self.phrases.len() - 1, figures));
    }
}

/// Deals cursed damage: the user's technique damage, unless it has an `amount`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Damage {
    /// Whom it hits; `Other`, which is everyone caught, if left out. `Self` makes it recoil.
    #[serde(default = "Who::other")]
    to: Who,
    /// Takes the place of technique damage. Output and modifiers multiply it, except as recoil.
    #[serde(default)]
    amount: Option<Quantity>,
    /// Multiplies it; 1 if left out.
    #[serde(default = "Fraction::one")]
    scale: Fraction,
    /// Replaces it with a figure that nothing changes.
    #[serde(default)]
    fixed: Option<Amount>,
    /// Whether it passes barriers and armour. Shields and reinforcement still block it.
    #[serde(default)]
    sure: bool,
    /// Whether it is sure, and is never thrown back itself.
    #[serde(default)]
    thrown_back: bool,
    /// Whether nothing blocks it, as with poison.
    #[serde(default)]
    unblockable: bool,
    /// Whether it leaves at least 1 health.
    #[serde(default)]
    never_kills: bool,
    /// Whether it counts as melee. After a mundane strike it is then mundane too.
    #[serde(default)]
    melee: bool,
    /// The share of the health taken that the user gains, rounded up.
    #[serde(default, deserialize_with = "engine::share")]
    drains: Fraction,
    /// The tiles that a survivor is pushed: along the aim, or else away from the user.
    #[serde(default)]
    repels: Reach,
    /// Takes hold on survivors, unless a barrier stops the damage.
    #[serde(default)]
    on_hit: Option<Affliction>,
}

pub(crate) fn delivery(sure: bool) -> Delivery {
    if sure { Delivery::Sure } else { Delivery::Direct }
}

impl Damage {
    /// `measure` gives the value of its `amount`.
    fn amount(&self, world: &World, casting: &Casting, measure: impl Fn(&Quantity) -> i32) -> i32 {
        match (self.fixed, &self.amount) {
            (Some(fixed), _) => fixed.get(),
            (_, Some(amount)) => self.factor(casting).round(measure(amount)),
            _ => casting.damage(world, None, self.scale),
        }
    }

    fn factor(&self, casting: &Casting) -> Fraction {
        match self.to {
            Who::Self_ => self.scale,
            _ => self.scale * casting.shaping.output * casting.shaping.boost,
        }
    }

    fn hit(&self, world: &World, casting: &Casting, target: &Target, victim: Entity) -> Hit {
        let context = casting.context(&target.victims, Some(victim));
        let damage = self.amount(world, casting, |it| it.value(world, &context));
        let is_technique = self.fixed.is_none() && self.amount.is_none();
        let sum = if is_technique { casting.damage_sum(world, self.scale) } else { Sum::default() };
        let delivery = match self {
            Self { unblockable: true, .. } => Delivery::Lingering,
            Self { thrown_back: true, .. } => Delivery::Reflected,
            _ => delivery(self.sure),
        };
        let attacker = Some(casting.user).filter(|&it| it != victim);
        let hit = Hit::new(attacker, victim, casting.subject(), damage);
        let cursed = !(self.melee && casting.occasion.mundane);
        Hit {
            sum,
            cursed,
            own: attacker.is_none(),
            triggered: casting.id.is_none(),
            delivery,
            melee: self.melee,
            never_kills: self.never_kills,
            ..hit
        }
    }

    fn riders(&self) -> impl Iterator<Item = Text> {
        let (drains, repels) = (self.drains.as_percent(), self.repels.get());
        let repels = (repels > 0).then(|| text!("repels", tiles = repels));
        repels.into_iter().chain((drains > 0).then(|| text!("drains", percent = drains)))
    }

    fn dealt(&self, voice: &Voice, amount: Quantity) -> Text {
        let what = amount.phrase(voice, text!("noun-damage"));
        let dealt = match self.to {
            Who::Self_ => text!("suffer", what = what),
            who if let Some(formula) = amount.formula(voice) => {
                text!("deal-formula", formula = formula, who = who.phrase(voice))
            }
            who => text!("deal", what = what, who = who.phrase(voice)),
        };
        let dealt = if self.unblockable && !self.never_kills {
            text!("unblockable", phrase = dealt)
        } else {
            dealt
        };
        if self.never_kills { text!("never-kills", phrase = dealt) } else { dealt }
    }

    /// Its amount times a factor, whoever uses it.
    fn formula(&self, factor: Fraction) -> Quantity {
        let amount = self.amount.unwrap_or(Quantity::of(Measure::Technique)).times(factor);
        self.fixed.map_or(amount, |fixed| Quantity::fixed(fixed.get()))
    }
}

impl Effect for Damage {
    fn needs(&self) -> Facts {
        self.to.needs() | self.amount.map_or(Facts::NONE, |it| it.needs())
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let (user, victims) = (casting.user, self.to.units(world, casting.user, &target.victims));
        // All are worked out first, so that what one hit sets off does not change the next.
        let hits = Vec::from_iter(victims.iter().map(|&it| self.hit(world, casting, target, it)));
        for hit in hits.into_iter().filter(|hit| hit.damage > 0 || self.amount.is_none()) {
            let (victim, hit) = (hit.target, hit.land(world));
            if self.drains.ceil(hit.lost) > 0 && is_alive(world, user) {
                combat::heal(world, user, self.drains.ceil(hit.lost), 0);
            }
            if !hit.stopped && is_alive(world, victim) {
                self.on_hit.inspect(|dose| dose.inflict_by(world, user, victim));
                crate::moving::push(world, target, user, victim, self.repels);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let (context, voice) = (casting.context(&[], None), Voice::of_ability(world));
        let damage = self.amount(world, casting, |it| it.typical(world, &context));
        let amount = self.amount.filter(|_| self.fixed.is_none());
        let is_known = amount.is_none_or(|it| it.known(world, &context).is_some());
        let profile = &mut summary.profile;
        match (self.to, amount.and_then(|it| it.factor_of(Measure::Health))) {
            (Who::Self_, Some(share)) => {
                profile.sickens = profile.sickens.saturating_add(share.as_percent())
            }
            (Who::Self_, None) => profile.health_cost = profile.health_cost.saturating_add(damage),
            _ => profile.sure |= self.sure || self.thrown_back || self.unblockable,
        }
        if self.to == Who::Other && is_known {
            summary.add_damage(damage);
            if let Some((amount, phrase)) = amount.zip(summary.phrases.last_mut()) {
                *phrase = amount.annotate(world, phrase.clone());
            }
        } else {
            if self.to != Who::Self_ {
                summary.count_damage(damage);
            }
            let amount =
                if is_known { Quantity::fixed(damage) } else { self.formula(self.factor(casting)) };
            summary.phrases.push(self.dealt(&voice, amount));
        }
        self.on_hit.inspect(|&dose| summary.add_affliction(world, dose));
        summary.phrases.extend(self.riders());
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let dose = self.on_hit.map(|dose| dose.summary(voice.world));
        let dealt = self.dealt(voice, self.formula(self.scale));
        Some(Text::list([dealt].into_iter().chain(dose).chain(self.riders())))
    }

    fn outlives_user(&self) -> bool {
        true
    }

    fn gist(&self) -> Option<Gist<'_>> {
        Some(Gist::Harm(self.to, self.amount.as_ref()?))
    }
}
