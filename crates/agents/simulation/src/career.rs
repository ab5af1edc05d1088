//! A whole career: run after run by a bot, each with what the ones before have earned.

use rules::career::{self, Calendar, Career, School, Standing, Unlock};
use rules::{Seed, Text, text};

use crate::{Entry, Plan, Schooling, Summary};

/// A bot with a profile. It plays the open clans in turn, each at its highest step, and between runs
/// takes all that would make it stronger.
pub struct Student {
    plan: Plan,
    school: School,
    first: Seed,
    runs: u64,
}

/// One run of a career.
pub struct Chapter {
    /// Which, from 1.
    pub number: u64,
    /// Its step of difficulty.
    pub difficulty: u32,
    /// How it went.
    pub run: Summary,
    /// The profile after it.
    pub standing: Standing,
    /// What it opened, achievements too.
    pub opened: Vec<Unlock>,
}

impl Student {
    /// One with a new profile, whose runs have the seeds from `first` on.
    pub fn new(plan: Plan, first: Seed) -> Result<Self, Text> {
        let school = plan.rules.school(Career::default(), Calendar::default());
        let school = school.ok_or_else(|| text!("no-school", ruleset = plan.rules.name()))?;
        Ok(Self { plan, school, first, runs: 0 })
    }

    /// Its profile.
    pub fn school(&self) -> &School {
        &self.school
    }

    /// Plays the next run.
    pub fn play(&mut self) -> Result<Chapter, Text> {
        let seed = Seed(self.first.0.wrapping_add(self.runs));
        self.school.follow_advice(seed);
        self.plan.schooling = Schooling::Profile(self.school.career.clone());
        let clans = self.plan.clans()?;
        let clan = clans.iter().cycle().nth(self.runs as usize % clans.len().max(1));
        let entry = Entry { seed, clan: clan.cloned().unwrap_or_default() };
        let difficulty =
            career::steps(&self.school).get(entry.clan.as_str()).map_or(0, |it| it.highest);
        self.plan.difficulty = (difficulty > 0).then_some(difficulty);
        let run = self.plan.play(&entry);
        self.runs += 1;
        self.school.career.add_run(&run.earned);
        let (standing, opened) = (self.school.standing(), self.school.opened_by_last_run());
        Ok(Chapter { number: self.runs, difficulty, run, standing, opened })
    }
}
