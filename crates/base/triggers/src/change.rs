//! What a trigger does to a hit that has not landed yet.

use abilities::{Context, Facts, Measure, Quantity, Voice};
use combat::{Delivery, Hit, Strike, factor_label};
use engine::prelude::*;

/// Low enough that what is added later cannot overflow.
const HARDEST: i32 = 100_000_000;

/// What a trigger does to the strike or the hit of its event.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Change {
    /// Multiplies its damage: `Multiply(1.5)`.
    Multiply(Fraction),
    /// Raises its damage by a share for each of something: `Raise(by: 0.1, per: Stacks("rage"))`.
    Raise {
        /// The share.
        #[serde(deserialize_with = "engine::share")]
        by: Fraction,
        /// What is counted, of the bearer.
        per: Measure,
    },
    /// Adds an amount to its damage: `Plus(3)`.
    Plus(Quantity),
    /// Takes an amount off its damage.
    Minus(Quantity),
    /// Lowers its damage to an amount.
    Cap(Quantity),
    /// Makes it sure, so that it passes barriers, counters and armour.
    Pierce,
    /// Lets it harm spirits.
    Curse,
    /// Stops it, with whatever it carries.
    Stop,
}

impl Change {
    pub fn needs(&self) -> Facts {
        match self {
            Self::Raise { per, .. } => per.needs(),
            Self::Plus(amount) | Self::Minus(amount) | Self::Cap(amount) => amount.needs(),
            _ => Facts::NONE,
        }
    }

    fn factor(&self, world: &World, context: &Context) -> Option<Fraction> {
        match *self {
            Self::Multiply(by) => Some(by),
            Self::Raise { by, per } => {
                let count = per.of(world, context.user, context).min(100_000);
                Some(Fraction::ONE + by * Fraction::percent(count * 100))
            }
            _ => None,
        }
    }

    /// A strike's multipliers are rounded once, at its end.
    pub fn shape_strike(
        &self,
        world: &mut World,
        context: &Context,
        name: &Text,
        strike: &mut Strike,
    ) {
        match self.factor(world, context) {
            Some(factor) => strike.multiply(name, factor),
            None => {
                let mut sum = std::mem::take(&mut strike.hit.sum);
                self.shape_hit(world, context, name, &mut strike.hit);
                sum.note(|| name.clone(), strike.multiplier.round(strike.hit.damage));
                strike.hit.sum = sum;
            }
        }
    }

    pub fn shape_hit(&self, world: &mut World, context: &Context, name: &Text, hit: &mut Hit) {
        let factor = self.factor(world, context);
        match self {
            _ if hit.stopped => return,
            Self::Multiply(_) | Self::Raise { .. } => {
                hit.damage = factor.map_or(hit.damage, |it| it.round(hit.damage));
            }
            Self::Plus(amount) => {
                hit.damage = (hit.damage + amount.value(world, context)).min(HARDEST)
            }
            Self::Minus(amount) => hit.damage = (hit.damage - amount.value(world, context)).max(0),
            Self::Cap(amount) => hit.damage = hit.damage.min(amount.value(world, context)),
            Self::Pierce if hit.delivery == Delivery::Direct => hit.delivery = Delivery::Sure,
            Self::Pierce => {}
            Self::Curse => hit.cursed = true,
            Self::Stop => hit.stop(world, name),
        }
        hit.sum.note(|| factor.map_or(name.clone(), |it| factor_label(name, it)), hit.damage);
    }

    pub fn phrase(&self, voice: &Voice) -> Text {
        let damage = |amount: &Quantity| amount.phrase(voice, text!("damage"));
        match self {
            Self::Multiply(by) => text!("change-multiply", factor = by.to_string()),
            Self::Raise { by, per } => {
                let thing =
                    per.one(voice).unwrap_or_else(|| text!("point-of", what = per.phrase(voice)));
                text!("change-raise", percent = by.as_percent(), thing = thing)
            }
            Self::Plus(amount) => text!("change-plus", what = damage(amount)),
            Self::Minus(amount) => text!("change-minus", what = damage(amount)),
            Self::Cap(amount) => text!("change-cap", what = damage(amount)),
            Self::Pierce => text!("change-pierce"),
            Self::Curse => text!("change-curse"),
            Self::Stop => text!("change-stop"),
        }
    }
}
