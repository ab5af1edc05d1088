//! A small situation written in RON, to play or to test.

mod character;
mod form;
mod record;
mod staging;
mod writing;

use content::{Document, Extended, Problem, Source, Spanned};
use engine::Seed;
use form::Form;
pub(crate) use writing::write;

use crate::{Game, Rules};

/// A map, a character and some units, and perhaps steps to test them with.
pub struct Scenario {
    rules: Rules,
    document: Document,
    form: Spanned<Extended<Form>>,
}

impl Scenario {
    /// Reads a file that holds one scenario, or a list of them.
    pub fn read(rules: &Rules, source: &Source) -> Result<Vec<Self>, Problem> {
        let document = Document::open(source)?;
        let forms = if starts_with_list(&source.text()?) {
            document.read::<Vec<_>>(&rules.content)?
        } else {
            vec![document.read(&rules.content)?]
        };
        let scenario = |form| Self { rules: rules.clone(), document: document.clone(), form };
        Ok(forms.into_iter().map(scenario).collect())
    }

    /// What it calls itself; it may be empty.
    pub fn name(&self) -> &str {
        &self.form.name
    }

    /// Sets it up, with its own seed unless one is given. An empty name is the default one.
    pub fn start(&self, seed: Option<Seed>, player_name: &str) -> Result<Game, Problem> {
        let mut world = self.rules.world();
        let seed = seed.unwrap_or(self.form.seed.0);
        staging::stage(&mut world, &self.document, &self.form, seed, player_name)?;
        Ok(Game::from_world(world))
    }

    /// The text of its steps, which the lab's `test` command runs.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.form.steps.iter().map(|step| step.as_str())
    }

    /// A problem that names the file and line of a step.
    pub fn problem_at_step(
        &self,
        index: usize,
        message: impl Into<engine::prelude::Text>,
    ) -> Problem {
        self.document.problem(self.form.steps.get(index).unwrap_or(&Spanned::default()), message)
    }
}

pub(crate) fn outline() -> content::outline::Shape {
    content::outline::of::<Form>()
}

fn starts_with_list(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    lines
        .find(|line| !line.is_empty() && !line.starts_with("//"))
        .is_some_and(|it| it.starts_with('['))
}
