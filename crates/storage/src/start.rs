//! How a run began, so that it can be begun again.

use rules::{Game, Refusal, Rules, Scenario, Seed, Setup, Source, text};
use serde::{Deserialize, Serialize};

/// How a run began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    /// With a new character.
    Setup(Setup),
    /// In a scenario.
    Scenario {
        /// The name of its file, for messages. It is not stored, since a path may be private.
        #[serde(skip)]
        file: String,
        /// The file's text.
        text: String,
        /// The seed, if not the scenario's own.
        seed: Option<Seed>,
        /// The character's given name.
        name: String,
    },
}

impl Start {
    /// Begins the run.
    pub fn begin(&self, rules: &Rules) -> Result<Game, Refusal> {
        let (file, text, seed, name) = match self {
            Self::Setup(setup) => return Game::new(rules, setup),
            Self::Scenario { file, text, seed, name } => (file, text, seed, name),
        };
        let source = Source::new(file, text.clone().into_bytes());
        match Scenario::read(rules, &source).map_err(|it| it.to_string())?.as_slice() {
            [scenario] => scenario.start(*seed, name).map_err(|it| it.to_string().into()),
            all => Err(text!(
                "not-one-scenario",
                file = file.escape_debug().to_string(),
                count = all.len()
            )
            .into()),
        }
    }

    pub(crate) fn is_ranked(&self) -> bool {
        matches!(self, Self::Setup(setup) if setup.floor == 1)
    }
}
