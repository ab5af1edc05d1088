//! `builds.ron`: the suggested character of each clan.

use std::collections::BTreeMap;

use content::{Definition, Schema};
use rules::{Command, Game, Refusal, Rules, Setup};
use serde::Deserialize;

use crate::{ConfigFile, Layers};

/// By the id of a clan, which need not have one.
#[content::documented]
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    /// How many times each upgrade or trait is bought.
    pub birth: BTreeMap<String, u32>,
    /// What takes the place of `birth` in a ruleset with other prices, by its name.
    #[serde(default)]
    pub birth_in: BTreeMap<String, BTreeMap<String, u32>>,
    /// The one ruleset that has its clan; every one if left out.
    #[serde(default)]
    pub only_in: Option<String>,
    /// The id of the starting item. Leave it out for a clan that carries nothing.
    #[serde(default)]
    pub item: Option<String>,
    /// Attack and defence reinforcement.
    pub reinforcement: (i32, i32),
    /// A line on how to play it.
    pub advice: String,
}

impl Definition for Build {
    const SECTION: &'static str = "builds";
    const NOUN: &'static str = "build";
}

impl Build {
    /// The game that a clan would begin with this build, unless the rules refuse any of it.
    pub fn try_on(&self, rules: &Rules, clan: &str) -> Result<Game, Refusal> {
        let mut setup = Setup::default();
        setup.clan = clan.into();
        setup.birth.clone_from(self.birth_in.get(rules.name()).unwrap_or(&self.birth));
        setup.item.clone_from(&self.item);
        let mut game = Game::new(rules, &setup)?;
        let (attack, defence) = self.reinforcement;
        game.play(&Command::reinforce(attack, defence))?;
        Ok(game)
    }
}

/// The characters that New Game suggests.
#[content::documented]
#[derive(Clone, Default, PartialEq)]
pub struct Builds(pub BTreeMap<String, Build>);

impl ConfigFile for Builds {
    const FILE: &'static str = "builds.ron";

    fn describe(schema: &mut Schema) {
        schema.add_section::<Build>();
    }

    fn gather(layers: &Layers) -> Self {
        Self(layers.entries().collect())
    }
}

impl Builds {
    /// Only those that these rules allow, since a content pack can change what things cost, and
    /// each with the `birth` of their ruleset.
    pub fn allowed_by(mut self, rules: &Rules) -> Self {
        self.0.retain(|clan, build| build.try_on(rules, clan).is_ok());
        for build in self.0.values_mut() {
            build.only_in = None;
            if let Some(birth) = std::mem::take(&mut build.birth_in).remove(rules.name()) {
                build.birth = birth;
            }
        }
        self
    }
}
