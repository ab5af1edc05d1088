//! Scenes as content.

use engine::prelude::*;

use crate::needs::Needs;
use crate::{Outcome, Terms};

/// As many as fit on the smallest screen.
const MOST_CHOICES: usize = 6;
const MOST_OUTCOMES: usize = 16;

/// A moment at which the player has to choose.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// Its title, text and picture.
    pub look: Look,
    /// The last is taken for a player who does something else.
    pub choices: Lenient<Choice>,
}

/// One answer to a scene.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// Its name in the `choose` command.
    pub id: String,
    /// Its words.
    pub text: String,
    #[serde(default)]
    pub(crate) needs: Needs,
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

    fn check(&self, _: &Content) -> Result<(), String> {
        let Some(last) = self.choices.last().filter(|_| self.choices.len() <= MOST_CHOICES) else {
            return Err(format!("the `choices` will not do: write from 1 to {MOST_CHOICES}"));
        };
        if !last.needs.is_nothing() {
            return Err(format!(
                "the last choice, `{}`, is taken for a player who walks on: take away its `needs`",
                last.id
            ));
        }
        for (index, Choice { id, outcomes, .. }) in self.choices.iter().enumerate() {
            let plain = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
            if !id.starts_with(|c: char| c.is_ascii_alphabetic()) || !id.chars().all(plain) {
                return Err(format!(
                    "`{id}` cannot be typed as a choice: begin with a letter, and go on with letters, digits, `_` or `-`"
                ));
            } else if self.choices[..index].iter().any(|it| it.id.eq_ignore_ascii_case(id)) {
                return Err(format!("two choices are called `{id}`: rename one"));
            } else if outcomes.len() > MOST_OUTCOMES {
                return Err(format!("`{id}` has too many outcomes: the limit is {MOST_OUTCOMES}"));
            }
        }
        Ok(())
    }
}
