//! What differs between the two sides of a comparison, and whether chance could explain it.

use std::cmp::Reverse;

use super::Material;
use super::parts::{Cell, Chart, Figure, Interval, NOTHING, Section, counted, number, percent};
use crate::Before;
use crate::baseline::Brief;
use crate::comparison::{Comparison, Kills, Paired, Pairs};
use crate::statistics::{Estimate, change_in_rate, share};

/// With fewer pairs than this, an interval is not to be trusted.
const FEWEST_PAIRS: u64 = 10;
const HEADS: [&str; 7] = ["Clan", "Pairs", "Before", "After", "Change", "95% interval", "Verdict"];

type Measure = (&'static str, fn(&Pairs) -> &Paired);

fn measures(material: &Material) -> [Measure; 2] {
    let first: Measure = match material.is_fight() {
        true => ("Health left", |pairs| &pairs.health),
        false => ("Last floor", |pairs| &pairs.floor),
    };
    [first, ("Turns", |pairs| &pairs.turns)]
}

fn wins_changed(pairs: &Pairs) -> Estimate {
    change_in_rate(pairs.gained, pairs.lost, pairs.count).in_percent()
}

fn verdict(pairs: &Pairs, change: Option<Estimate>) -> &'static str {
    match change.filter(|_| pairs.count >= FEWEST_PAIRS) {
        _ if pairs.identical == pairs.count => "identical runs",
        None => "too few runs to tell",
        Some(change) if change.is_noise() => "within noise",
        Some(change) if change.value > 0.0 => "clearly higher",
        Some(_) => "clearly lower",
    }
}

fn signed(number: f64) -> String {
    if number.abs() < 0.05 { "0.0".into() } else { format!("{number:+.1}") }
}

fn row(name: &str, pairs: &Pairs, sides: [String; 2], change: Option<Estimate>) -> Vec<Cell> {
    let range = |it: Estimate| format!("{} to {}", signed(it.low), signed(it.high));
    let [before, after] = sides.map(Cell::figure);
    vec![
        Cell::words(name),
        Cell::count(pairs.count),
        before,
        after,
        Cell::figure(change.map_or(NOTHING.into(), |it| signed(it.value))),
        Cell::figure(change.map_or(NOTHING.into(), range)),
        Cell::words(verdict(pairs, change)),
    ]
}

pub fn figures(material: &Material, comparison: &Comparison) -> Vec<Figure> {
    let all = &comparison.pairs.all;
    let wins = wins_changed(all);
    let points = format!("{} points", signed(wins.value));
    let others = measures(material).map(|(label, measure)| {
        let change = &measure(all).change;
        Figure::new(label, signed(change.value()), verdict(all, change.estimate()))
    });
    [Figure::new("Wins", points, verdict(all, Some(wins)))].into_iter().chain(others).collect()
}

pub fn sections(material: &Material, comparison: &Comparison, before: Before) -> Vec<Section> {
    let mut sections = vec![wins(material, comparison)];
    for (label, measure) in measures(material) {
        let rows = comparison.pairs.rows().map(|(clan, pairs)| {
            let Paired { before, after, change } = measure(pairs);
            let sides = [before, after].map(|mean| format!("{:.1}", mean.value()));
            row(&material.clan(clan).0, pairs, sides, change.estimate())
        });
        let title = format!("Change in {}", label.to_lowercase());
        sections
            .push(Section::new(&title, "The mean over all runs, won or not.").table(HEADS, rows));
    }
    sections.extend((!comparison.killers.is_empty()).then(|| killers(comparison)));
    sections.push(flips(material, comparison, before));
    sections
}

fn wins(material: &Material, comparison: &Comparison) -> Section {
    let (mut bars, mut rows) = (Vec::new(), Vec::new());
    for (clan, pairs) in comparison.pairs.rows() {
        let ((name, colour), estimate) = (material.clan(clan), wins_changed(pairs));
        let rate = |flipped| percent(share(pairs.won_both + flipped, pairs.count));
        rows.push(row(&name, pairs, [pairs.lost, pairs.gained].map(rate), Some(estimate)));
        let caption = format!("{}, {}", signed(estimate.value), verdict(pairs, Some(estimate)));
        bars.push(Interval { name, colour, estimate, caption });
    }
    let note = "After minus before, in percentage points, on the same seeds and clans. A change is \
        within noise if its interval holds 0: chance alone could have made it, and only more runs \
        can tell. Even with no real change, about one verdict in twenty is clear by chance.";
    Section::new("Change in wins", note)
        .chart(Chart::Intervals { axis: "Change in percentage points", rows: bars })
        .table(HEADS, rows)
}

fn killers(comparison: &Comparison) -> Section {
    let all = &comparison.pairs.all;
    let mut killers: Vec<_> = comparison.killers.iter().collect();
    killers.sort_by_key(|(_, kills)| Reverse(kills.only_before.abs_diff(kills.only_after)));
    let rows = killers.into_iter().map(|(kind, &Kills { both, only_before, only_after })| {
        let rates = [only_before, only_after].map(|only| percent(share(both + only, all.count)));
        row(kind, all, rates, Some(change_in_rate(only_after, only_before, all.count).in_percent()))
    });
    let note = "The share of all runs that each kind of enemy ended, the largest change first.";
    let heads = HEADS.map(|head| if head == "Clan" { "Kind" } else { head });
    Section::new("Change in killers", note).table(heads, rows)
}

fn flips(material: &Material, comparison: &Comparison, before: Before) -> Section {
    let Comparison { pairs, gained, lost, .. } = comparison;
    let all = &pairs.all;
    let mut note = format!(
        "Of {}, {} turned into wins, {} stopped being wins, and {} ended in the very same state.",
        counted(all.count, "pair"),
        number(all.gained),
        number(all.lost),
        number(all.identical),
    );
    if ((gained.len() + lost.len()) as u64) < all.gained + all.lost {
        note += " The first of each sort are listed; `--json` has them all.";
    }
    let mut section = Section::new("Seeds that flipped", &note);
    let flipped = || gained.iter().chain(lost);
    let Some((example, _)) = flipped().next() else { return section };
    let (entry, seed) = (example.entry(), &example.seed);
    if let Before::Plan(plan) = before {
        section.commands.push((format!("Seed {seed} before"), plan.command_to_record(&entry)));
    }
    section.commands.push((format!("Seed {seed} after"), material.plan.command_to_record(&entry)));
    let end = |run: &Brief| {
        Cell::words(format!("{} on floor {}, turn {}", run.outcome, run.floor, number(run.turns)))
    };
    let rows = flipped().map(|(before, after)| {
        vec![Cell::words(&after.seed), Cell::words(&after.clan), end(before), end(after)]
    });
    section.table(["Seed", "Clan", "Before", "After"], rows)
}
