//! The flags that choose a difficulty, a starting rule or a sortie.

use clap::Args;
use rules::career::Career;
use rules::{Difficulty, Rules, Setup, Sortie, StartingRule};
use text::text;

use crate::LaunchError;

/// What a run takes from the School.
#[derive(Args, Clone, Debug, Default)]
pub struct SchoolFlags {
    /// The step of difficulty in haunted, from 0 to 20 [default: 0]
    #[arg(long, value_name = "N")]
    pub difficulty: Option<u32>,
    /// A starting rule in haunted; `cursedrl-lab list modifiers --ruleset haunted` has them
    #[arg(long, value_name = "ID")]
    pub modifier: Option<String>,
}

impl SchoolFlags {
    /// A setup with what they ask for.
    pub fn added_to(&self, mut setup: Setup) -> Setup {
        if let Some(step) = self.difficulty.filter(|&it| it > 0) {
            setup = setup.with(Difficulty(step));
        }
        let rule = self.modifier.iter().map(|id| StartingRule(id.trim().to_lowercase()));
        rule.fold(setup, Setup::with)
    }

    /// Refuses a ruleset that has none of what they ask for.
    pub fn check(&self, rules: &Rules) -> Result<(), LaunchError> {
        check(rules, &self.added_to(Setup::default()))
    }

    /// A setup with all that a profile gives it, or why the profile cannot play it.
    pub fn outfit(
        &self,
        rules: &Rules,
        setup: Setup,
        career: Career,
    ) -> Result<Setup, LaunchError> {
        let Some(school) = rules.school(career, storage::calendar_for(Some(setup.seed))) else {
            return Ok(setup);
        };
        // A step of 0 that is asked for overrides the one that the profile has chosen.
        Ok(school.outfit(self.difficulty.into_iter().map(Difficulty).fold(setup, Setup::with))?)
    }
}

pub(crate) fn check(rules: &Rules, setup: &Setup) -> Result<(), LaunchError> {
    match setup.has_options() && !rules.has_school() {
        true => Err(text!("ruleset-has-no-school", ruleset = rules.name()).into()),
        false => Ok(()),
    }
}

/// The sortie of a week that was typed, or of this one if none was.
pub(crate) fn sortie(week: &str) -> Result<Sortie, LaunchError> {
    let week = Some(week.trim().to_uppercase()).filter(|it| !it.is_empty());
    let week = week.unwrap_or_else(storage::this_week);
    let number = |digits: &str| {
        digits.bytes().all(|it| it.is_ascii_digit()).then(|| digits.parse::<u16>().ok())?
    };
    match week.split_once("-W").filter(|(year, week)| year.len() == 4 && week.len() == 2) {
        Some((year, rest))
            if number(year).is_some() && number(rest).is_some_and(|it| (1..=53).contains(&it)) =>
        {
            Ok(Sortie(week))
        }
        _ => Err(text!("not-a-week", week = week.escape_debug().to_string()).into()),
    }
}
