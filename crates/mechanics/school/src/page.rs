//! What a place shows, as plain data, and what can be done there.

use engine::prelude::*;

use crate::{Need, Visit};

/// All that one place shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Its name and icon, with its introduction as the description.
    pub look: Look,
    /// Its lists.
    pub shelves: Vec<Shelf>,
}

/// A titled list.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelf {
    /// Its title.
    pub title: Text,
    /// A line under that. It may be empty.
    pub note: Text,
    /// What it holds.
    pub cards: Vec<Card>,
}

impl Shelf {
    /// One with a title, a line under it and its cards.
    pub fn new(title: Text, note: Text, cards: impl IntoIterator<Item = Card>) -> Self {
        Self { title, note, cards: cards.into_iter().collect() }
    }
}

/// One thing on a page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// Its name, icon and description.
    pub look: Look,
    /// What it does, computed from its numbers.
    pub summary: Text,
    /// What it costs, or what is still to be done for it. It may be empty.
    pub terms: Text,
    /// A few words beside its name, such as its rank. They may be empty.
    pub figure: Text,
    /// How far the profile has come toward it, and how far it must.
    pub progress: Option<(u64, u64)>,
    /// Whether it is earned, bought or taken along.
    pub is_lit: bool,
    /// Whether it has yet to open.
    pub is_locked: bool,
    /// What can be done with it.
    pub actions: Vec<Action>,
}

impl Card {
    /// One that is open, and offers nothing.
    pub fn new(look: &Look, summary: Text) -> Self {
        Self { look: look.clone(), summary: summary.capitalized(), ..Self::default() }
    }

    /// The same, locked with what it lacks and without its actions, unless some needs are met.
    #[must_use]
    pub fn behind(self, visit: &Visit, needs: &[Need]) -> Self {
        if visit.meets(needs) {
            self
        } else {
            Self { actions: Vec::new(), ..self.toward(visit, needs) }
        }
    }

    /// The same as a goal that has yet to be reached.
    #[must_use]
    pub fn toward(self, visit: &Visit, needs: &[Need]) -> Self {
        let lacking = Vec::from_iter(needs.iter().filter(|it| !it.is_done(visit)).cloned());
        let counted = lacking.iter().find(|it| it.is_counted()).map(|it| it.progress(visit));
        Self {
            terms: Need::all_in_words(&lacking, visit.world),
            progress: counted.filter(|it| it.1 > 1),
            is_lit: false,
            is_locked: true,
            ..self
        }
    }

    /// The same with one more action.
    #[must_use]
    pub fn with(mut self, action: Action) -> Self {
        self.actions.push(action);
        self
    }
}

/// Something that the player can do at the School. A button and the lab's command are the same one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    /// Its command, such as `grow vigour`.
    pub command: String,
    /// The words on its button.
    pub label: Text,
    /// Why it cannot be done.
    pub refusal: Option<Text>,
    /// A question to put first, if it cannot be undone.
    pub caution: Option<Text>,
    /// The choices that it sets.
    pub changes: Vec<(String, u64)>,
    /// The seed of a run that it offers to begin.
    pub seed: Option<String>,
    /// Whether it only makes the next run stronger, so that a bot would do it.
    pub is_advised: bool,
}

impl Action {
    /// One that can be done, and changes nothing yet.
    pub fn new(verb: &str, subject: impl std::fmt::Display, label: Text) -> Self {
        Self { command: format!("{verb} {subject}"), label, ..Self::default() }
    }

    /// The same, which also sets a choice.
    #[must_use]
    pub fn setting(mut self, name: impl Into<String>, number: u64) -> Self {
        self.changes.push((name.into(), number));
        self
    }

    /// The same, refused for a reason unless something holds or it is refused already.
    #[must_use]
    pub fn only_if(mut self, holds: bool, otherwise: Text) -> Self {
        self.refusal = self.refusal.or((!holds).then_some(otherwise));
        self
    }

    /// The same, [advised](Self::is_advised) or not.
    #[must_use]
    pub fn advised(self, is_advised: bool) -> Self {
        Self { is_advised, ..self }
    }
}
