//! The report: what it says is put together once, and then written as text or as a page.

mod builds;
mod changes;
mod deaths;
mod html;
mod outcomes;
mod parts;
mod play;
mod svg;
mod terminal;

use parts::{Figure, Section, number, percent, range};
use rules::{Colour, Text, text};
pub use terminal::printable;

use crate::statistics::{Spread, wilson};
use crate::totals::Totals;
use crate::{Before, Findings, Plan, Simulation};

/// What a simulation found, ready to be written out.
pub struct Report {
    title: Text,
    /// What was played.
    lead: Vec<Text>,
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
            None => (id.map_or_else(|| text!("all-clans").into(), String::from), svg::GOLD),
        }
    }

    fn lead(&self) -> Text {
        let Totals { runs, first, last, .. } = self.totals;
        let seeds = match first.as_ref().zip(last.as_ref()) {
            Some((first, last)) if first != last => {
                text!("seeds-range", first = first.seed.0, last = last.seed.0)
            }
            Some((only, _)) => text!("seeds-one", seed = only.seed.0),
            None => text!("seeds-none"),
        };
        let (count, rules) = (runs.all.count(), self.plan.rules.name());
        match &self.plan.scenario {
            Some((file, _)) => text!(
                "played-fights",
                count = count,
                shown = number(count),
                file = file,
                seeds = seeds,
                rules = rules
            ),
            None => text!(
                "played-runs",
                count = count,
                shown = number(count),
                seeds = seeds,
                rules = rules
            ),
        }
    }

    /// An interval means little if chance plays no part, as in many a small fight.
    fn sameness(&self) -> Option<Text> {
        let all = &self.totals.runs.all;
        let is_flat = |spread: &Spread| spread.quantile(0.0) == spread.quantile(1.0);
        let alike = [0, all.count()].contains(&all.wins)
            && is_flat(&all.turns)
            && is_flat(&all.health_of_wins);
        (self.is_fight() && all.count() > 1 && alike).then(|| text!("fights-alike"))
    }

    fn figures(&self, faults: u64) -> Vec<Figure> {
        let all = &self.totals.runs.all;
        let wins = wilson(all.wins, all.count());
        let interval = range(percent(wins.low), percent(wins.high));
        let middle = match self.is_fight() {
            true => {
                let whole = text!("median-of-wins", most = self.totals.max_hp);
                Figure::new(text!("health-left"), parts::median(&all.health_of_wins), whole)
            }
            false => {
                let whole = text!("median-of", most = self.totals.floors);
                Figure::new(text!("floor-reached"), parts::median(&all.deepest), whole)
            }
        };
        let count = self.totals.commands;
        let commands = text!("median-commands", count = count, shown = number(count));
        vec![
            Figure::new(text!("wins"), percent(wins.value), interval),
            middle,
            Figure::new(text!("turns"), parts::median(&all.turns), commands),
            Figure::new(text!("faults"), number(faults), text!("faults-kinds")),
        ]
    }

    fn watching(&self) -> Section {
        let note = text!("watch-note");
        let mut section = Section::new(text!("watch"), note);
        let Totals { first, first_win, causes, .. } = self.totals;
        let commonest = causes
            .rows()
            .into_iter()
            .map(|(_, cause)| cause)
            .max_by_key(|cause| cause.floors.count());
        let examples = [
            (text!("watch-win"), first_win.as_ref()),
            (text!("watch-death"), commonest.map(|cause| &cause.first)),
            (
                text!("watch-first"),
                first.as_ref().filter(|_| first_win.is_none() && causes.is_empty()),
            ),
        ];
        for (label, entry) in examples {
            let command = entry.map(|entry| (label, self.plan.command_to_record(entry)));
            section.commands.extend(command);
        }
        let uses = [
            (text!("watch-replay"), "cursedrl --replay run.replay"),
            (text!("watch-verify"), "cursedrl-lab replay run.replay"),
        ];
        section.commands.extend(uses.map(|(label, command)| (label, command.into())));
        section
    }
}

fn faults(findings: &Findings) -> Option<Section> {
    let (all, listed) = (findings.faults, findings.listed_faults.len() as u64);
    let note = text!("faults-note", count = all, shown = number(all));
    let more = (all > listed).then(|| text!("faults-listed", listed = listed));
    let commands = findings.listed_faults.clone();
    (all > 0).then(|| Section {
        commands,
        ..Section::new(text!("faults"), Text::sentences([note, more.unwrap_or_default()]))
    })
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
        details.extend(builds::sections(material));
        details.push(material.watching());
        let flags = &simulation.plan.flags;
        if let Some(before) = simulation.before {
            lead.push(match before {
                Before::Plan(plan) => text!("before-flags", flags = &plan.flags),
                Before::Saved(baseline) => text!("before-baseline", file = &baseline.name),
            });
            lead.push(text!("after-flags", flags = flags));
            figures.splice(..3, changes::figures(material, &findings.comparison));
            sections.extend(changes::sections(material, &findings.comparison, before));
            details
                .iter_mut()
                .for_each(|section| section.title = text!("title-after", title = &section.title));
        } else {
            lead.push(text!("played-flags", flags = flags));
        }
        lead.extend(material.sameness());
        sections.extend(details);
        let title = if simulation.before.is_some() {
            text!("title-comparison")
        } else {
            text!("title-simulation")
        };
        Self { title, lead, figures, sections }
    }
}
