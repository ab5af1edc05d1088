//! How characters grew, and what they used.

use std::cmp::Reverse;
use std::iter::once;

use rules::{Text, UseGroup, text};

use super::Material;
use super::parts::{Cell, NOTHING, Section, median, number, percent};
use crate::statistics::{Spread, share};
use crate::summary::UPGRADE;
use crate::totals::{ByName, Totals, Usage};

pub fn sections(material: &Material) -> impl Iterator<Item = Section> {
    let totals = material.totals;
    let grew = !totals.grades.is_empty() && !material.is_fight();
    let sections = [grew.then(|| grades(totals)), abilities(totals), others(material)];
    sections.into_iter().flatten()
}

fn grades(totals: &Totals) -> Section {
    let floors = 1..=u64::from(totals.floors);
    let row = |(name, reached): (&Text, &Spread)| {
        let counts = floors.clone().map(|floor| reached.within(floor..=floor));
        let most = counts.clone().max().unwrap_or_default();
        let runs = percent(share(reached.count(), totals.runs.all.count()));
        let summary = [Cell::words(name), Cell::figure(runs), Cell::figure(median(reached))];
        summary.into_iter().chain(counts.map(|count| Cell::heat(count, most))).collect()
    };
    let heads =
        [text!("column-grade"), text!("column-runs"), text!("column-median")].map(String::from);
    let note = text!("grades-note");
    Section::new(text!("grades"), note).table(
        heads.into_iter().chain(floors.clone().map(number)),
        totals.grades.values().flat_map(ByName::rows).map(row),
    )
}

/// The things of one group, the most used first.
fn ranked(totals: &Totals, group: UseGroup) -> Vec<(&Text, &Usage)> {
    let mut ranked = totals.uses.get(&group).map(ByName::rows).unwrap_or_default();
    ranked.sort_by_key(|(_, usage)| Reverse((usage.times, usage.runs_at_hand)));
    ranked
}

fn abilities(totals: &Totals) -> Option<Section> {
    let row = |(name, usage): (&Text, &Usage)| {
        let &Usage { runs_at_hand, runs_used, times } = usage;
        let rates = match runs_at_hand {
            0 => [Cell::figure(NOTHING), Cell::figure(NOTHING)],
            runs => [Cell::bar(share(runs_used, runs)), per_run(times, runs)],
        };
        let known = [Cell::words(name), Cell::count(runs_at_hand)];
        known.into_iter().chain(rates).chain(once(Cell::count(times))).collect()
    };
    let rows: Vec<_> = ranked(totals, UseGroup::ABILITY).into_iter().map(row).collect();
    let note = text!("abilities-note");
    let heads = [
        text!("column-ability"),
        text!("column-runs-that-knew-it"),
        text!("column-used-it"),
        text!("column-uses-a-run"),
        text!("column-uses"),
    ];
    (!rows.is_empty()).then(|| Section::new(text!("abilities"), note).table(heads, rows))
}

fn others(material: &Material) -> Option<Section> {
    let (runs, mut rows) = (material.totals.runs.all.count(), Vec::new());
    let mut groups = vec![(UseGroup::TOOL, text!("group-tool")), (UPGRADE, text!("group-upgrade"))];
    groups.extend(material.plan.rules.records().flat_map(|it| it.use_groups()));
    groups.sort_by_key(|&(group, _)| group);
    let unused = Usage::default();
    let nothing = text!("never-used");
    for (group, label) in groups {
        let mut members = ranked(material.totals, group);
        if material.is_fight() {
            members.retain(|(_, usage)| usage.times > 0);
        } else if members.is_empty() {
            members.push((&nothing, &unused));
        }
        rows.extend(members.into_iter().map(|(name, usage)| {
            vec![
                Cell::words(&label),
                Cell::words(name),
                Cell::bar(share(usage.runs_used, runs)),
                per_run(usage.times, runs),
                Cell::count(usage.times),
            ]
        }));
    }
    let (title, note) = (text!("uses"), text!("uses-note"));
    let heads = [
        text!("column-sort"),
        text!("column-name"),
        text!("column-runs-that-used-it"),
        text!("column-times-a-run"),
        text!("column-times"),
    ];
    (!rows.is_empty()).then(|| Section::new(title, note).table(heads, rows))
}

fn per_run(times: u64, runs: u64) -> Cell {
    Cell::figure(format!("{:.2}", share(times, runs)))
}
