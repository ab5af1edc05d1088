//! What must hold for a trigger to fire, or an effect to be done.

mod built_in;

use std::sync::Arc;

pub(crate) use built_in::plugin;
use content::Family;
use engine::prelude::*;
use serde::de::DeserializeOwned;

use crate::{Context, Voice};

/// What must hold, as in `when: [Melee, Other(Has("poison"))]`. "The unit" is the user or the
/// bearer, and inside `Other(…)` it is the other one.
#[content::documented]
pub trait Condition: Send + Sync {
    /// Whether it holds of a unit.
    fn holds(&self, world: &World, unit: Entity, context: &Context) -> bool;

    /// A clause to follow "if". `whom` is what to call the unit.
    fn phrase(&self, voice: &Voice, whom: &Text) -> Text;

    /// What it must be told in order ever to hold.
    fn needs(&self) -> crate::Facts {
        crate::Facts::NONE
    }

    /// A few words that can follow the event in its place, as in "When wounded in melee".
    fn manner(&self, _voice: &Voice) -> Option<Text> {
        None
    }

    /// What it says the event is about, so that a tooltip can say "On using Red".
    fn topic(&self, _voice: &Voice) -> Option<(Topic, Text)> {
        None
    }

    /// The clause that this one denies, so that a tooltip can say "unless".
    fn denied(&self, _voice: &Voice, _whom: &Text) -> Option<Text> {
        None
    }
}

/// What a condition can name of an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// The ability behind it.
    Ability,
    /// Its status.
    Status,
    /// Its other unit.
    Other,
}

impl Family for dyn Condition {
    const NOUN: &'static str = "condition";
}

/// Lets content name a condition.
pub fn add_condition<T: Condition + DeserializeOwned + 'static>(app: &mut App, name: &'static str) {
    app.schema().add_member::<dyn Condition, T>(name, |condition| Arc::new(condition));
}

/// Whether every one of some conditions holds of the user.
pub fn all_hold(all: &[Named<dyn Condition>], world: &World, context: &Context) -> bool {
    all.iter().all(|it| it.holds(world, context.user, context))
}

/// Such as "if it is melee, unless the target has Poison".
pub fn phrase_all(all: &[Named<dyn Condition>], voice: &Voice) -> Text {
    let whom = text!("who-self");
    let denied = Text::join(all.iter().filter_map(|it| it.denied(voice, &whom)), text!("or"));
    let asked = all.iter().filter(|it| it.denied(voice, &whom).is_none());
    let asked = Text::join(asked.map(|it| it.phrase(voice, &whom)), text!("and"));
    let asked = (!asked.is_empty()).then(|| text!("if", clause = asked));
    let denied = (!denied.is_empty()).then(|| text!("unless", clause = denied));
    Text::list(asked.into_iter().chain(denied))
}

/// Declares conditions, each with its test, its clause, and perhaps more of its methods in braces.
#[macro_export]
macro_rules! conditions {
    ($(
        $(#[doc = $doc:tt])* $name:ident $(($($(#[$meta:meta])* $field:ty),+))?:
        |$it:pat_param, $world:pat_param, $unit:pat_param, $context:pat_param| $holds:expr,
        |$same:pat_param, $voice:pat_param, $whom:pat_param| $phrase:expr $(, { $($more:tt)* })?;
    )*) => {$(
        $(#[doc = $doc])*
        #[content::documented]
        #[derive(Deserialize)]
        struct $name $(($($(#[$meta])* $field),+))?;

        impl $crate::Condition for $name {
            fn holds(&self, $world: &World, $unit: Entity, $context: &$crate::Context) -> bool {
                let $it = self;
                $holds
            }

            fn phrase(&self, $voice: &$crate::Voice, $whom: &Text) -> Text {
                let $same = self;
                $phrase
            }
            $($($more)*)?
        }
    )*};
}
