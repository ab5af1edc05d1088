//! The report: what it says is put together once, and then written as text or as a page.

mod changes;
mod deaths;
mod html;
mod outcomes;
mod parts;
mod play;
mod svg;
mod text;

use parts::{Figure, Section, counted, number, percent};
use rules::Colour;
pub use text::printable;

use crate::statistics::{Spread, wilson};
use crate::totals::Totals;
use crate::{Before, Findings, Plan, Simulation};

/// What a simulation found, ready to be written out.
pub struct Report {
    title: String,
    /// What was played.
    lead: Vec<String>,
    figures: Vec<Figure>,
    sections: Vec<Section>,
}

/// What the sections are made from.
struct Material<'a> {
    plan: &'a Plan,
    totals: &'a Totals,
}

impl Material<'_> {
    fn is_fight(&self) -> bool {
        self.plan.scenario.is_some()
    }

    /// The name and colour of a clan, or of all clans together.
    fn clan(&self, id: Option<&str>) -> (String, Colour) {
        match self.plan.catalog.clans.iter().find(|clan| Some(clan.id.as_str()) == id) {
            Some(clan) => (clan.look.name.to_string(), clan.look.colour),
            None => (id.unwrap_or("All").into(), svg::GOLD),
        }
    }

    fn lead(&self) -> String {
        let Totals { runs, first, last, .. } = self.totals;
        let seeds = match first.as_ref().zip(last.as_ref()) {
            Some((first, last)) if first != last => {
                format!("seeds {} to {}", first.seed, last.seed)
            }
            Some((only, _)) => format!("seed {}", only.seed),
            None => "no seed".into(),
        };
        let played = match &self.plan.scenario {
            Some((file, _)) => format!("{} of {file}", counted(runs.all.count(), "fight")),
            None => counted(runs.all.count(), "run"),
        };
        format!("{played} on {seeds}, under the {} rules.", self.plan.rules.name())
    }

    /// An interval means little if chance plays no part, as in many a small fight.
    fn sameness(&self) -> Option<String> {
        let all = &self.totals.runs.all;
        let is_flat = |spread: &Spread| spread.quantile(0.0) == spread.quantile(1.0);
        let alike = [0, all.count()].contains(&all.wins)
            && is_flat(&all.turns)
            && is_flat(&all.health_of_wins);
        let remark = "Every fight went the same way, so chance seems to play no part in it.";
        (self.is_fight() && all.count() > 1 && alike).then(|| remark.into())
    }

    fn figures(&self, faults: u64) -> Vec<Figure> {
        let all = &self.totals.runs.all;
        let wins = wilson(all.wins, all.count());
        let interval = format!("{} to {}", percent(wins.low), percent(wins.high));
        let middle = match self.is_fight() {
            true => {
                let whole = format!("median of wins, of {}", self.totals.max_hp);
                Figure::new("Health left", parts::median(&all.health_of_wins), whole)
            }
            false => {
                let whole = format!("median, of {}", self.totals.floors);
                Figure::new("Floor reached", parts::median(&all.deepest), whole)
            }
        };
        let commands = format!("median; {} played", counted(self.totals.commands, "command"));
        vec![
            Figure::new("Wins", percent(wins.value), interval),
            middle,
            Figure::new("Turns", parts::median(&all.turns), commands),
            Figure::new("Faults", number(faults), "panics, stalls, refusals, broken invariants"),
        ]
    }

    fn watching(&self) -> Section {
        let note = "To record any run, put its seed and clan in a command like these.";
        let mut section = Section::new("Watch a run", note);
        let Totals { first, first_win, causes, .. } = self.totals;
        let commonest = causes.values().max_by_key(|cause| cause.floors.count());
        let examples = [
            ("A win", first_win.as_ref()),
            ("The commonest death", commonest.map(|cause| &cause.first)),
            ("The first run", first.as_ref().filter(|_| first_win.is_none() && causes.is_empty())),
        ];
        for (label, entry) in examples {
            let command = entry.map(|entry| (label.into(), self.plan.command_to_record(entry)));
            section.commands.extend(command);
        }
        let uses = [
            ("Then watch it", "cursedrl --replay run.replay"),
            (
                "Or verify it, with the same --ruleset and --content",
                "cursedrl-lab replay run.replay",
            ),
        ];
        section.commands.extend(uses.map(|(label, command)| (label.into(), command.into())));
        section
    }
}

fn faults(findings: &Findings) -> Option<Section> {
    let (all, listed) = (findings.faults, findings.listed_faults.len() as u64);
    let more = if all > listed { format!(" These are the first {listed}.") } else { String::new() };
    let note = format!("{} ended in a fault, which counts as not won.{more}", counted(all, "run"));
    let commands = findings.listed_faults.clone();
    (all > 0).then(|| Section { commands, ..Section::new("Faults", &note) })
}

impl Report {
    /// Puts together what a simulation found.
    pub fn new(simulation: &Simulation, findings: &Findings) -> Self {
        let material = &Material { plan: simulation.plan, totals: &findings.totals };
        let (mut lead, mut figures) = (vec![material.lead()], material.figures(findings.faults));
        let mut sections = Vec::from_iter(faults(findings));
        let mut details = outcomes::sections(material);
        details.extend(deaths::sections(material));
        details.extend(play::sections(material));
        details.push(material.watching());
        let flags = &simulation.plan.flags;
        if let Some(before) = simulation.before {
            lead.push(match before {
                Before::Plan(plan) => format!("Before: `{}`", plan.flags),
                Before::Saved(baseline) => format!("Before: the runs in `{}`", baseline.name),
            });
            lead.push(format!("After: `{flags}`"));
            figures.splice(..3, changes::figures(material, &findings.comparison));
            sections.extend(changes::sections(material, &findings.comparison, before));
            details.iter_mut().for_each(|section| section.title += " (after)");
        } else {
            lead.push(format!("Played with `{flags}`"));
        }
        lead.extend(material.sameness());
        sections.extend(details);
        let title = if simulation.before.is_some() { "Comparison" } else { "Simulation" };
        Self { title: format!("CursedRL {title}"), lead, figures, sections }
    }
}
