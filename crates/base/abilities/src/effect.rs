//! What abilities do.

use std::sync::Arc;

use content::Family;
use engine::prelude::*;
use serde::de::DeserializeOwned;

use crate::{Casting, Facts, Profile, Quantity, Target, Voice, Who};

/// What an ability does, in order: `effects: [Damage(scale: 1.5), Unsummon]`. "Everyone caught" is
/// each enemy in its area. Every effect also works in a trigger, where the bearer is the user, and
/// the other unit of the event is the one who is caught.
#[content::documented]
pub trait Effect: Send + Sync {
    /// Refuses a use that could do nothing, however it is aimed.
    fn check(&self, _world: &World, _casting: &Casting) -> Result<(), Refusal> {
        Ok(())
    }

    /// Does it.
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target);

    /// Says what [`Self::apply`] would do, from the same numbers. An effect writes this, or
    /// [`Self::explain`], or both.
    fn summarise(&self, world: &World, _casting: &Casting, summary: &mut Summary) {
        summary.phrases.extend(self.explain(&Voice::of_ability(world)));
    }

    /// Says what it does, whoever uses it. Without this, a trigger's tooltip has the summary for the
    /// player.
    fn explain(&self, _voice: &Voice) -> Option<Text> {
        None
    }

    /// What it must be told in order to do anything.
    fn needs(&self) -> Facts {
        Facts::NONE
    }

    /// Whether it is still done for a trigger whose bearer has died.
    fn outlives_user(&self) -> bool {
        false
    }

    /// Its chief figure, for a bot.
    fn gist(&self) -> Option<Gist<'_>> {
        None
    }

    /// What its hits are called, if not as their ability.
    fn hit_name(&self) -> Option<&Text> {
        None
    }
}

impl Family for dyn Effect {
    const NOUN: &'static str = "effect";
}

/// What an ability would do for one user now.
#[derive(Default)]
pub struct Summary {
    /// Short phrases, such as "10 damage".
    pub phrases: Vec<Text>,
    /// The damage of its hardest hit.
    pub damage: i32,
    /// The health that it would restore.
    pub healing: i32,
    /// The energy that it would cost each turn.
    pub upkeep: i32,
    /// The same as numbers, by which a bot decides when to use it.
    pub profile: Profile,
    /// The statuses that its phrases name as given.
    pub statuses: Vec<Id<combat::Status>>,
    /// The place of the last phrase of damage, and the figures in it.
    pub(crate) last_damage: Option<(usize, Text)>,
}

/// Lets abilities list an effect under this name.
pub fn add_effect<T: Effect + DeserializeOwned + 'static>(app: &mut App, name: &'static str) {
    app.schema().add_member::<dyn Effect, T>(name, |effect| Arc::new(effect));
}

/// What an effect mainly does.
#[derive(Clone, Copy)]
pub enum Gist<'a> {
    /// It deals damage.
    Harm(Who, &'a Quantity),
    /// It restores health.
    Healing(Who, &'a Quantity),
}

/// Does some effects in order. Once their user is dead, only some of a trigger's are done.
pub fn apply_all(all: &[Named<dyn Effect>], world: &mut World, casting: &Casting, target: &Target) {
    for effect in all {
        if combat::is_alive(world, casting.user) || (casting.id.is_none() && effect.outlives_user())
        {
            effect.apply(world, casting, target);
        }
    }
}

/// What some effects do, whoever uses them, as one phrase.
pub fn explain_all(all: &[Named<dyn Effect>], voice: &Voice) -> Text {
    let for_player = |effect: &Named<dyn Effect>| {
        let (world, mut summary) = (voice.world, Summary::default());
        let subject = engine::Subject::new("", Text::default());
        let casting = Casting::of_trigger(*world.players().first()?, subject, Default::default());
        effect.summarise(world, &casting, &mut summary);
        Some(Text::list(summary.phrases))
    };
    let phrases = all.iter().filter_map(|it| it.explain(voice).or_else(|| for_player(it)));
    Text::list(phrases.filter(|it| !it.is_empty()))
}
