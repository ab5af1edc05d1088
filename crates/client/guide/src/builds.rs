//! The suggested character of each clan, from `assets/builds.ron`.

use std::collections::BTreeMap;

use rules::{Command, Game, Rules, Setup};
use serde::Deserialize;

use crate::ReadError;

/// A clan's Birth Points, starting item and reinforcement.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    /// How many times each stat or trait is bought.
    pub birth: BTreeMap<String, u32>,
    /// The starting item's id; none for a clan that carries nothing.
    #[serde(default)]
    pub item: Option<String>,
    /// Attack and defence reinforcement.
    pub reinforcement: (i32, i32),
    /// How to play it.
    pub advice: String,
}

impl Build {
    /// The game that a clan would begin with this build, unless the rules refuse any of it.
    pub fn try_on(&self, rules: &Rules, clan: &str) -> Option<Game> {
        let mut setup = Setup::default();
        setup.clan = clan.into();
        setup.birth.clone_from(&self.birth);
        setup.item.clone_from(&self.item);
        let mut game = Game::new(rules, &setup).ok()?;
        let (attack, defence) = self.reinforcement;
        game.play(&Command::reinforce(attack, defence)).ok()?;
        Some(game)
    }
}

/// The suggested builds, by clan id. A clan need not have one.
#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Builds(pub BTreeMap<String, Build>);

impl Builds {
    /// The ones that come with the game.
    pub fn bundled() -> Result<Self, ReadError> {
        crate::read(include_str!("../../../../assets/builds.ron"))
    }

    /// Only those that these rules allow, since a content pack can change what things cost.
    pub fn allowed_by(mut self, rules: &Rules) -> Self {
        self.0.retain(|clan, build| build.try_on(rules, clan).is_some());
        self
    }
}
