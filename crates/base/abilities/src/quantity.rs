//! An amount that is fixed, a share of something, or grows with it.

use content::{NumberOr, Signed};
use engine::prelude::*;
use serde::Deserializer;

use crate::{Context, Facts, Measure, Voice};

/// The most that any amount comes to.
const LARGEST: i32 = 1_000_000;

/// An amount: a whole number such as `5`, or a sum such as `(of: MaxHealth, share: 0.1)` or
/// `(plus: 2, of: Stacks("charge"), times: 3)`. It is never below 0.
#[content::documented(shared)]
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Formula {
    /// A fixed part, which may be negative.
    #[serde(default)]
    plus: Signed,
    /// What the rest grows with.
    #[serde(default)]
    of: Option<Measure>,
    /// Whose that is; `Self` if left out.
    #[serde(default)]
    whose: Whose,
    /// The share of it that counts; all if left out.
    #[serde(default = "Fraction::one", deserialize_with = "engine::share")]
    share: Fraction,
    /// What it is multiplied by; 1 if left out.
    #[serde(default = "Fraction::one")]
    times: Fraction,
    /// How that is rounded; `Nearest` if left out.
    #[serde(default)]
    round: Rounding,
    /// The most that the whole comes to.
    #[serde(default)]
    most: Option<Amount>,
}

/// Whose number an amount grows with.
#[content::documented]
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
enum Whose {
    /// The user's, or the bearer's.
    #[default]
    #[serde(rename = "Self")]
    Self_,
    /// That of the victim, or of the other unit of the event.
    Other,
    /// That of each unit that the effect reaches.
    Target,
}

/// How a product becomes a whole number.
#[content::documented]
#[derive(Clone, Copy, Default, Deserialize)]
enum Rounding {
    /// A half goes up.
    #[default]
    Nearest,
    /// Up.
    Up,
    /// Down.
    Down,
}

/// How much an effect does.
#[derive(Clone, Copy)]
pub struct Quantity(Formula);

impl<'de> Deserialize<'de> for Quantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match NumberOr::<Amount, Formula>::deserialize(deserializer)? {
            NumberOr::Number(number) => Self::fixed(number.get()),
            NumberOr::Record(formula) => {
                if formula.of.is_none() && formula.share * formula.times != Fraction::ONE {
                    content::doubt(text!("share-of-nothing"));
                }
                Self(formula)
            }
        })
    }
}

impl Quantity {
    /// One that nothing changes.
    pub fn fixed(amount: i32) -> Self {
        let (plus, one) = (Signed::clamped(amount), Fraction::ONE);
        let (of, whose, round, most) = Default::default();
        Self(Formula { plus, of, whose, share: one, times: one, round, most })
    }

    pub(crate) fn of(measure: Measure) -> Self {
        Self(Formula { of: Some(measure), ..Self::fixed(0).0 })
    }

    pub(crate) fn one() -> Self {
        Self::fixed(1)
    }

    /// About the same times a factor, for a tooltip.
    pub(crate) fn times(self, factor: Fraction) -> Self {
        let Formula { plus, most, times, .. } = self.0;
        let plus = Signed::clamped(plus.get().signum() * factor.round(plus.get().abs()));
        let most = most.map(|most| Amount::clamped(factor.round(most.get())));
        Self(Formula { plus, most, times: times * factor, ..self.0 })
    }

    /// What it must be told in order to be more than its fixed part.
    pub fn needs(&self) -> Facts {
        let whose = if self.0.whose == Whose::Other { Facts::OTHER } else { Facts::NONE };
        self.0.of.map_or(Facts::NONE, |of| of.needs() | whose)
    }

    /// Its value, if it grows with nothing.
    pub fn as_fixed(&self) -> Option<i32> {
        self.0.of.is_none().then(|| self.given(0))
    }

    /// What it multiplies this measure by, if it grows with that.
    pub fn factor_of(&self, measure: Measure) -> Option<Fraction> {
        (self.0.of == Some(measure)).then(|| self.0.share * self.0.times)
    }

    fn given(&self, measured: i32) -> i32 {
        let Formula { plus, share, times, round, most, .. } = self.0;
        let scaled = match round {
            Rounding::Nearest => (share * times).round(measured),
            Rounding::Up => (share * times).ceil(measured),
            Rounding::Down => (share * times).floor(measured),
        };
        (plus.get() + scaled).clamp(0, most.map_or(LARGEST, Amount::get))
    }

    /// What it comes to now.
    pub fn value(&self, world: &World, context: &Context) -> i32 {
        let unit = match self.0.whose {
            Whose::Self_ => Some(context.user),
            Whose::Other => context.other,
            Whose::Target => context.target,
        };
        self.given(self.0.of.zip(unit).map_or(0, |(of, unit)| of.of(world, unit, context)))
    }

    /// What it comes to, if a tooltip can know that.
    pub(crate) fn known(&self, world: &World, context: &Context) -> Option<i32> {
        let is_own = self.0.whose == Whose::Self_;
        self.0.of.is_none_or(|of| is_own && of.is_steady(world)).then(|| self.value(world, context))
    }

    /// What it may well come to, for a bot to go by.
    pub(crate) fn typical(&self, world: &World, context: &Context) -> i32 {
        self.given(self.0.of.map_or(0, |of| of.typical(world, context)))
    }

    /// How it comes about, such as "10% of maximum health"; none if it is fixed.
    pub fn formula(&self, voice: &Voice) -> Option<Text> {
        let Formula { plus, of, whose, share, times, most, .. } = self.0;
        let (measure, factor) = (of?, share * times);
        let what = match (whose, measure.phrase(voice)) {
            (Whose::Other, what) if measure.is_of_unit() => {
                text!("whose-other", what = what, other = &voice.other)
            }
            (Whose::Target, what) if measure.is_of_unit() => text!("whose-target", what = what),
            (_, what) => what,
        };
        let (by, percent) = (factor.to_string(), (factor * Fraction::percent(10_000)).to_string());
        let scaled =
            match measure.one(voice).filter(|_| whose == Whose::Self_ && factor >= Fraction::ONE) {
                Some(thing) => text!("for-each", factor = by, thing = thing),
                None if factor == Fraction::ONE => what,
                None if factor < Fraction::ONE => text!("share-of", percent = percent, what = what),
                None => text!("times-of", factor = by, what = what),
            };
        let sum = match plus.get() {
            0 => scaled,
            plus => text!("sum-of", fixed = plus, rest = scaled),
        };
        Some(most.map_or(sum.clone(), |most| text!("at-most", amount = sum, most = most.get())))
    }

    /// Such as "5 damage", or "damage equal to 10% of maximum health".
    pub fn phrase(&self, voice: &Voice, noun: Text) -> Text {
        match self.formula(voice) {
            Some(formula) => text!("equal-to", noun = noun, formula = formula),
            None => text!("so-many", amount = self.given(0), noun = noun),
        }
    }

    /// A phrase that gives its present value, with its formula if the player can change that.
    pub(crate) fn annotate(&self, world: &World, phrase: Text) -> Text {
        let is_plain = |of| matches!(of, Measure::Amount | Measure::Floor | Measure::Technique);
        let formula =
            self.formula(&Voice::of_ability(world)).filter(|_| !self.0.of.is_some_and(is_plain));
        formula.map_or(phrase.clone(), |it| text!("with-formula", phrase = phrase, formula = it))
    }
}
