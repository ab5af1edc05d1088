//! The flags that say how the runs are played, for each side of a comparison.

use std::path::{Path, PathBuf};

use bot::Skill;
use launch::{LaunchError, RulesFlags, SchoolFlags, purchases, read_file};
use presentation::{Builds, ConfigFile};
use simulation::{Plan, Schooling};

#[derive(clap::Args, Clone)]
pub struct Side {
    /// Which bot plays: naive, expert, dawdler or masher
    #[arg(long, value_name = "SKILL", default_value = "expert")]
    bot: Skill,
    #[command(flatten)]
    rules: RulesFlags,
    /// What Birth Points buy, such as health=2,serrated [default: the bot's choice]
    #[arg(long, value_name = "LIST")]
    birth: Option<String>,
    /// The starting item of each clan that can carry one [default: the bot's choice]
    #[arg(long, value_name = "ID")]
    item: Option<String>,
    /// The kind of build that the expert keeps to; `list styles` gives each with its clan
    #[arg(long, value_name = "ID", conflicts_with = "scenario")]
    style: Option<String>,
    #[command(flatten)]
    school: SchoolFlags,
    /// Play with what the profile in --data-dir gives and withholds; the runs earn nothing
    #[arg(long)]
    profile: bool,
    /// The data folder of --profile [default: the game's]
    #[arg(long, value_name = "DIR", requires = "profile")]
    data_dir: Option<PathBuf>,
    /// Play with every bonus that a profile can have, chosen anew from each seed
    #[arg(long, conflicts_with = "profile")]
    full_profile: bool,
    /// Go on into the Descent after a victory, until death
    #[arg(long)]
    descend: bool,
    /// Repeat the fight in this RON file, until the player or every enemy is dead
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["birth", "item", "against_birth", "against_item"])]
    #[arg(conflicts_with_all = ["difficulty", "modifier", "profile", "full_profile", "descend"])]
    scenario: Option<PathBuf>,
    /// Also check unseen units after every command, and a save on every new floor; slower
    #[arg(long)]
    thorough: bool,
}

/// What the side "after" has in place of the flags of the side "before".
#[derive(clap::Args)]
#[command(next_help_heading = "Comparison")]
pub struct Against {
    /// Play each run twice: "before" as the other flags say, and "after" with this folder in place
    /// of any --content; may be repeated
    #[arg(long, value_name = "PATH", value_parser = launch::pack_folder())]
    against: Vec<PathBuf>,
    /// Likewise, with this in place of --birth
    #[arg(long, value_name = "LIST")]
    against_birth: Option<String>,
    /// Likewise, with this in place of --item
    #[arg(long, value_name = "ID")]
    against_item: Option<String>,
    /// Likewise, with this in place of --bot
    #[arg(long, value_name = "SKILL")]
    against_bot: Option<Skill>,
    /// Likewise, with this in place of --scenario
    #[arg(long, value_name = "FILE", requires = "scenario")]
    against_scenario: Option<PathBuf>,
}

impl Against {
    /// The side "after", if a comparison was asked for.
    pub fn applied_to(&self, before: &Side) -> Option<Side> {
        let mut after = before.clone();
        if !self.against.is_empty() {
            after.rules.content.clone_from(&self.against);
        }
        after.birth = self.against_birth.clone().or(after.birth);
        after.item = self.against_item.clone().or(after.item);
        after.bot = self.against_bot.unwrap_or(after.bot);
        after.scenario = self.against_scenario.clone().or(after.scenario);
        let asked = !self.against.is_empty()
            || self.against_birth.is_some()
            || self.against_item.is_some()
            || self.against_bot.is_some()
            || self.against_scenario.is_some();
        asked.then_some(after)
    }
}

impl Side {
    /// Reads the files that the flags name.
    pub fn plan(&self) -> Result<Plan, LaunchError> {
        let rules = self.rules.rules()?;
        let flags = self.flags(rules.name());
        let suggested = (self.bot == Skill::Masher)
            .then(|| Builds::read(None, &self.rules.content))
            .transpose()?;
        let suggested = suggested.map(|it| it.allowed_by(&rules)).unwrap_or_default();
        self.school.check(&rules)?;
        let mut plan = Plan::new(rules, self.bot);
        (plan.difficulty, plan.modifier) = (self.school.difficulty, self.school.modifier.clone());
        plan.descends = self.descend;
        plan.schooling = match (self.profile, self.full_profile) {
            (true, _) => Schooling::Profile(crate::profile::career(self.data_dir.as_deref())?),
            (_, true) => Schooling::Full,
            _ => Schooling::None,
        };
        plan.builds = suggested
            .0
            .into_iter()
            .map(|(clan, it)| {
                (
                    clan,
                    simulation::Character {
                        birth: it.birth,
                        item: it.item,
                        reinforcement: it.reinforcement,
                    },
                )
            })
            .collect();
        plan.style = self.style.as_ref().map(|id| id.trim().to_lowercase());
        plan.birth = self.birth.as_deref().map(purchases).transpose()?;
        plan.item = self.item.as_ref().map(|item| item.trim().to_lowercase());
        if let Some(source) = self.scenario.as_deref().map(read_file).transpose()? {
            plan.scenario = Some((source.name().into(), source.text()?));
        }
        plan.thorough = self.thorough;
        plan.flags = flags;
        Ok(plan)
    }

    /// The flags as they would be typed again.
    fn flags(&self, ruleset: &str) -> String {
        let path = |path: &Path| launch::as_given(path).display().to_string();
        let mut flags = vec![flag("bot", &self.bot.to_string())];
        flags.push(flag("ruleset", ruleset));
        flags.extend(self.rules.content.iter().map(|folder| flag("content", &path(folder))));
        flags.extend(self.birth.iter().map(|list| flag("birth", list)));
        flags.extend(self.style.iter().map(|id| flag("style", id)));
        flags.extend(self.item.iter().map(|id| flag("item", id)));
        flags.extend(self.scenario.iter().map(|file| flag("scenario", &path(file))));
        flags.extend(self.school.difficulty.map(|step| flag("difficulty", &step.to_string())));
        flags.extend(self.school.modifier.iter().map(|id| flag("modifier", id)));
        flags.extend(self.data_dir.iter().map(|folder| flag("data-dir", &path(folder))));
        let switches = [
            (self.profile, "--profile"),
            (self.full_profile, "--full-profile"),
            (self.descend, "--descend"),
            (self.thorough, "--thorough"),
        ];
        flags.extend(switches.into_iter().filter(|it| it.0).map(|it| it.1.into()));
        flags.join(" ")
    }
}

/// A flag and its value, quoted for this system's shell if it has to be.
fn flag(name: &str, value: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-./=,:".contains(letter);
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    if !value.is_empty() && value.chars().all(is_plain) {
        format!("--{name}{joint}{value}")
    } else {
        // PowerShell doubles a quote, and the others must step outside the quotes for it.
        let quote = if cfg!(windows) { "''" } else { r"'\''" };
        format!("--{name}{joint}'{}'", value.replace('\'', quote))
    }
}
