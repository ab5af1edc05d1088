//! `career`: a bot's runs from a new profile, each with what the ones before have earned.

use std::path::PathBuf;
use std::process::ExitCode;

use bot::Skill;
use clap::value_parser;
use launch::RulesFlags;
use rules::career::is_achievement;
use rules::{Json, Seed, Text, text};
use simulation::{Chapter, Plan, Student, printable};

use crate::{Stop, print, print_json, remark, unusable};

/// Let the bot play a whole career from a new profile, and print what each run opens
#[derive(clap::Args)]
pub struct Career {
    /// How many runs [default: until the highest level, and at most 500]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// The first seed: a whole number below 2^64, or any text
    #[arg(long, allow_hyphen_values = true, default_value = "1")]
    seed: String,
    /// Which bot plays: naive, expert, dawdler or masher
    #[arg(long, value_name = "SKILL", default_value = "expert")]
    bot: Skill,
    /// End each run as it comes to this floor, which earns what a death there would
    #[arg(long, value_name = "FLOOR", value_parser = value_parser!(u32).range(1..))]
    die_on: Option<u32>,
    /// Go on into the Descent after a victory, once that is open
    #[arg(long)]
    descend: bool,
    /// Print a line of JSON for each run
    #[arg(long)]
    json: bool,
    /// Write the profile that it ends with to this file, for `profile --import`
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

const MOST_RUNS: u64 = 500;

impl Career {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let mut plan = Plan::new(crate::profile::rules(&self.rules)?, self.bot);
        (plan.last_floor, plan.descends) = (self.die_on, self.descend);
        let mut student = Student::new(plan, Seed::from_text(&self.seed)).map_err(unusable)?;
        let mut code = ExitCode::SUCCESS;
        for _ in 0..self.runs.unwrap_or(MOST_RUNS) {
            let chapter = student.play().map_err(unusable)?;
            if let Some(fault) = chapter.run.fault() {
                remark(printable(&fault));
                code = ExitCode::FAILURE;
            }
            if self.json { print_json(json(&chapter)) } else { print(printable(&line(&chapter))) }?;
            if self.runs.is_none() && chapter.standing.toward_next.is_none() {
                break;
            }
        }
        let exported =
            self.export.map(|path| storage::profile_file::export(&student.school().career, &path));
        exported.transpose().map_err(unusable)?;
        Ok(code)
    }
}

fn json(Chapter { number, difficulty, run, standing, opened }: &Chapter) -> Json {
    let ids = |deeds: bool| {
        Vec::from_iter(opened.iter().filter(|it| is_achievement(it) == deeds).map(|it| &it.id))
    };
    let mut line = Json::default();
    line.set("run", number)
        .set("seed", &run.seed)
        .set("clan", &run.clan)
        .set("difficulty", difficulty)
        .set("outcome", run.outcome)
        .set("floor", run.floor)
        .set("earned", &run.earned)
        .set("level", standing.level)
        .set("experience", standing.experience)
        .set("opened", ids(false))
        .set("achievements", ids(true));
    line
}

fn line(Chapter { number, difficulty, run, standing, opened }: &Chapter) -> Text {
    let opened = Text::list(opened.iter().filter(|it| !is_achievement(it)).map(|it| &it.look.name));
    text!(
        "career-run",
        number = *number,
        clan = &run.clan,
        difficulty = *difficulty,
        fate = run.outcome,
        floor = run.floor,
        level = standing.level,
        opens = !opened.is_empty(),
        opened = opened
    )
}
