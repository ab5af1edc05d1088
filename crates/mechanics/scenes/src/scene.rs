//! Scenes as content.

use engine::prelude::*;

use crate::needs::Needs;
use crate::{Outcome, Terms};

/// As many as fit on the smallest screen.
const MOST_CHOICES: usize = 6;
const MOST_OUTCOMES: usize = 16;

/// Moments at which the player has to choose.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// Its title, its text as the `description`, and its picture.
    pub look: Look,
    /// From one to six. The last is made for a player who does anything else that takes a turn, and
    /// is never refused.
    pub choices: Lenient<Choice, true>,
}

/// One answer to a scene.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// Its name in the `choose` command.
    pub id: String,
    /// Its words.
    pub text: Text,
    /// What the player must have, none of which is taken. The last choice may need nothing.
    #[serde(default)]
    pub(crate) needs: Needs,
    /// What comes of it.
    #[serde(default)]
    outcomes: Vec<Named<dyn Outcome>>,
}

impl Scene {
    /// What the choice at this place in the list would do now.
    pub fn terms(&self, world: &World, index: usize) -> Terms {
        let mut terms = Terms::new(world);
        if let Some(choice) = self.choices.get(index) {
            terms.refusal = choice.needs.check(world).err();
            choice.outcomes.iter().for_each(|outcome| outcome.plan(world, &mut terms));
        }
        // There is always a way out, which takes what it can.
        if index + 1 == self.choices.len() {
            terms.refusal = None;
        }
        terms
    }
}

impl Definition for Scene {
    const SECTION: &'static str = "scenes";
    const NOUN: &'static str = "scene";

    fn check(&self, _: &Content) -> Result<(), Text> {
        let Some(last) = self.choices.last().filter(|_| self.choices.len() <= MOST_CHOICES) else {
            return Err(text!("choice-count", most_choices = MOST_CHOICES));
        };
        if !last.needs.is_nothing() {
            return Err(text!("last-choice-has-needs", choice = &last.id));
        }
        for (index, Choice { id, outcomes, .. }) in self.choices.iter().enumerate() {
            let plain = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
            if !id.starts_with(|c: char| c.is_ascii_alphabetic()) || !id.chars().all(plain) {
                return Err(text!("choice-id-untypable", id = id.as_str()));
            } else if self.choices[..index].iter().any(|it| it.id.eq_ignore_ascii_case(id)) {
                return Err(text!("choice-id-repeated", id = id.as_str()));
            } else if outcomes.len() > MOST_OUTCOMES {
                return Err(text!(
                    "too-many-outcomes",
                    id = id.as_str(),
                    most_outcomes = MOST_OUTCOMES
                ));
            }
        }
        Ok(())
    }
}
