//! `profile`: what the School knows of a data folder, and all that can be done there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use launch::{LaunchError, RulesFlags};
use rules::career::{self, Card, Career, School, names};
use rules::plugin::content::{noun, unknown};
use rules::{Json, Rules, Text, text};
use simulation::printable;
use storage::{Store, profile_file};

use crate::{Stop, print, print_json, remark, scores, shown, unusable};

/// The ruleset whose School is meant.
pub const RULESET: &str = "haunted";

/// Print the profile: its level, what it has opened and its nearest goals; or change it
#[derive(clap::Args)]
pub struct Profile {
    /// The data folder [default: the game's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// One line of JSON
    #[arg(long)]
    json: bool,
    /// Print the page of one place instead, such as tree or forge, with its actions
    #[arg(long, value_name = "ID", conflicts_with = "json")]
    place: Option<String>,
    /// First do an action that a place lists, such as "grow deep_roots"; may be repeated
    #[arg(long = "do", value_name = "ACTION")]
    actions: Vec<String>,
    /// Write the profile to this file
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// First put the profile in this file in the place of the present one, which is kept as a file
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

/// The profile in the data folder that was named, or else in the game's.
pub fn career(named: Option<&Path>) -> Result<Career, LaunchError> {
    let mut store = Store::visit(&scores::folder(named)?);
    let career = store.career();
    store.take_notices().iter().for_each(remark);
    Ok(career?)
}

/// The rules that the flags name, or else those with a School.
pub fn rules(flags: &RulesFlags) -> Result<Rules, LaunchError> {
    flags.rules_named(flags.ruleset.as_deref().unwrap_or(RULESET))
}

impl Profile {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let (rules, folder) = (rules(&self.rules)?, scores::folder(self.data_dir.as_deref())?);
        let read = |path: &Path| profile_file::read(&launch::read_file(path)?).map_err(unusable);
        let imported = self.import.as_deref().map(read).transpose()?;
        let school = rules.school(Career::default(), storage::calendar_for(None));
        let mut school =
            school.ok_or_else(|| unusable(text!("profile-no-school", ruleset = rules.name())))?;
        let changes = imported.is_some() || !self.actions.is_empty();
        let mut store = if changes { Store::open(&folder) } else { Store::visit(&folder) };
        let done = self.change(&mut store, &mut school, imported);
        store.take_notices().iter().for_each(remark);
        done?;
        if let Some(path) = &self.export {
            profile_file::export(&school.career, path).map_err(unusable)?;
        }
        match &self.place {
            Some(place) => print(page(&school, &place.trim().to_lowercase())?.join("\n"))?,
            None if self.json => print_json(json(&school))?,
            None => print(overview(&school).join("\n"))?,
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Does all of the actions or none.
    fn change(
        &self,
        store: &mut Store,
        school: &mut School,
        imported: Option<Career>,
    ) -> Result<(), Stop> {
        school.career = imported.clone().map_or_else(|| store.career(), Ok)?;
        let mut changes = Vec::new();
        for command in &self.actions {
            let action = school.action(command)?;
            school.career.choose(&action.changes);
            changes.extend(action.changes);
        }
        if let Some(kept) = imported.map(|it| store.replace_career(&it)).transpose()?.flatten() {
            remark(text!("profile-kept", file = shown(&kept)));
        }
        if !changes.is_empty() {
            store.choose(&changes)?;
        }
        Ok(())
    }
}

fn json(school: &School) -> Json {
    let (standing, steps, career) = (school.standing(), career::steps(school), &school.career);
    let (achievements, unlocked): (Vec<_>, Vec<_>) =
        school.unlocked().into_iter().partition(career::is_achievement);
    let unlocked = unlocked.iter().map(|it| it.id.as_str()).chain(steps.keys().copied());
    let mut line = Json::default();
    line.set("level", standing.level)
        .set("experience", standing.experience)
        .set("unlocked", BTreeSet::from_iter(unlocked))
        .set("achievements", BTreeSet::from_iter(achievements.iter().map(|it| &it.id)))
        .set("difficulty", BTreeMap::from_iter(steps.iter().map(|(clan, it)| (clan, it.highest))))
        .set("runs", career.totals.get(names::RUNS))
        .set("victories", career.totals.get(names::VICTORIES))
        .set("materials", school.stock())
        .set("bonuses", career.choices.get(names::NO_BONUSES) == 0)
        .set("marked", career.is_marked())
        .set("goals", Vec::from_iter(school.goals().iter().map(line_of)));
    line
}

fn line_of(card: &Card) -> String {
    let progress =
        card.progress.map(|(have, need)| text!("profile-progress", have = have, need = need));
    let parts = [&card.figure, &card.summary, &card.terms].map(Text::as_phrase);
    let parts = parts.into_iter().chain(progress).filter(|it| !it.is_empty());
    printable(&text!("profile-card", name = &card.look.name, what = Text::phrases(parts)))
}

fn overview(school: &School) -> Vec<String> {
    let (standing, overview) = (school.standing(), school.overview());
    let runs = school.career.totals.get(names::RUNS);
    let open = overview.places.iter().filter(|it| it.lacks.is_none()).map(|it| it.id);
    let stock = overview
        .materials
        .iter()
        .map(|it| text!("profile-card", name = &it.look.name, what = &it.figure));
    let head = [
        text!(
            "profile-level",
            level = standing.level,
            experience = standing.experience,
            runs = runs,
            marked = school.career.is_marked()
        ),
        Text::list(stock),
        text!("profile-places", places = Text::list(open)),
    ];
    let said = overview
        .lines
        .iter()
        .map(|(who, words)| text!("profile-card", name = &who.name, what = words));
    let lines =
        head.into_iter().filter(|it| !it.is_empty()).chain(said).chain([text!("profile-goals")]);
    let goals = overview.goals.iter().map(|it| format!("  {}", line_of(it)));
    lines.map(|it| printable(&it)).chain(goals).collect()
}

fn page(school: &School, place: &str) -> Result<Vec<String>, LaunchError> {
    let Some(page) = school.page(place) else {
        let places = school.overview().places;
        let shut = places.iter().find(|it| it.id == place).and_then(|it| it.lacks.clone());
        return Err(unusable(match shut {
            Some(needs) => text!("profile-place-shut", place = place, needs = needs),
            None => unknown(noun("place"), place, places.iter().map(|it| it.id)),
        }));
    };
    let mut lines = vec![printable(&text!(
        "profile-card",
        name = &page.look.name,
        what = &page.look.description
    ))];
    for shelf in &page.shelves {
        lines.extend([
            String::new(),
            printable(format!("{}  {}", shelf.title, shelf.note).trim_end()),
        ]);
        for card in &shelf.cards {
            lines.push(format!("{} {}", if card.is_lit { '*' } else { ' ' }, line_of(card)));
            let doable = card.actions.iter().filter(|it| it.refusal.is_none() && it.seed.is_none());
            lines.extend(doable.map(|it| format!("      --do \"{}\"", printable(&it.command))));
        }
    }
    Ok(lines)
}
