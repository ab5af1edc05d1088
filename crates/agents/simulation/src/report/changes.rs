//! What differs between the two sides of a comparison, and whether chance could explain it.

use std::cmp::Reverse;

use rules::{Text, text};

use super::Material;
use super::parts::{Cell, Chart, Figure, Interval, NOTHING, Section, number, percent, range};
use crate::Before;
use crate::baseline::Brief;
use crate::comparison::{Comparison, Kills, Paired, Pairs};
use crate::statistics::{Estimate, change_in_rate, share};

/// With fewer pairs than this, an interval is not to be trusted.
const FEWEST_PAIRS: u64 = 10;

fn heads(first: Text) -> [Text; 7] {
    [
        first,
        text!("column-pairs"),
        text!("column-before"),
        text!("column-after"),
        text!("column-change"),
        text!("column-95-interval"),
        text!("column-verdict"),
    ]
}

/// Something that is measured in each run, with its label and the title of its section.
type Measure = (Text, Text, fn(&Pairs) -> &Paired);

fn measures(material: &Material) -> [Measure; 2] {
    let first: Measure = match material.is_fight() {
        true => (text!("health-left"), text!("change-in-health"), |pairs| &pairs.health),
        false => (text!("last-floor"), text!("change-in-floor"), |pairs| &pairs.floor),
    };
    [first, (text!("turns"), text!("change-in-turns"), |pairs| &pairs.turns)]
}

fn wins_changed(pairs: &Pairs) -> Estimate {
    change_in_rate(pairs.gained, pairs.lost, pairs.count).in_percent()
}

fn verdict(pairs: &Pairs, change: Option<Estimate>) -> Text {
    match change.filter(|_| pairs.count >= FEWEST_PAIRS) {
        _ if pairs.identical == pairs.count => text!("verdict-identical"),
        None => text!("verdict-too-few"),
        Some(change) if change.is_noise() => text!("verdict-noise"),
        Some(change) if change.value > 0.0 => text!("verdict-higher"),
        Some(_) => text!("verdict-lower"),
    }
}

fn signed(number: f64) -> String {
    if number.abs() < 0.05 { "0.0".into() } else { format!("{number:+.1}") }
}

fn row(name: &str, pairs: &Pairs, sides: [String; 2], change: Option<Estimate>) -> Vec<Cell> {
    let interval = |it: Estimate| range(signed(it.low), signed(it.high));
    let [before, after] = sides.map(Cell::figure);
    vec![
        Cell::words(name),
        Cell::count(pairs.count),
        before,
        after,
        Cell::figure(change.map_or(NOTHING.into(), |it| signed(it.value))),
        Cell::figure(change.map_or(NOTHING.into(), interval)),
        Cell::words(verdict(pairs, change)),
    ]
}

pub fn figures(material: &Material, comparison: &Comparison) -> Vec<Figure> {
    let all = &comparison.pairs.all;
    let wins = wins_changed(all);
    let points = text!("percentage-points", change = signed(wins.value)).into();
    let others = measures(material).map(|(label, _, measure)| {
        let change = &measure(all).change;
        Figure::new(label, signed(change.value()), verdict(all, change.estimate()))
    });
    [Figure::new(text!("wins"), points, verdict(all, Some(wins)))]
        .into_iter()
        .chain(others)
        .collect()
}

pub fn sections(material: &Material, comparison: &Comparison, before: Before) -> Vec<Section> {
    let mut sections = vec![wins(material, comparison)];
    for (_, title, measure) in measures(material) {
        let rows = comparison.pairs.rows().map(|(clan, pairs)| {
            let Paired { before, after, change } = measure(pairs);
            let sides = [before, after].map(|mean| format!("{:.1}", mean.value()));
            row(&material.clan(clan).0, pairs, sides, change.estimate())
        });
        sections.push(
            Section::new(title, text!("change-note")).table(heads(text!("column-clan")), rows),
        );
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
        let caption = text!(
            "change-caption",
            change = signed(estimate.value),
            verdict = verdict(pairs, Some(estimate))
        )
        .into();
        bars.push(Interval { name, colour, estimate, caption });
    }
    let note = text!("change-in-wins-note");
    Section::new(text!("change-in-wins"), note)
        .chart(Chart::Intervals { axis: text!("change-in-wins-axis"), rows: bars })
        .table(heads(text!("column-clan")), rows)
}

fn killers(comparison: &Comparison) -> Section {
    let all = &comparison.pairs.all;
    let mut killers: Vec<_> = comparison.killers.iter().collect();
    killers.sort_by_key(|(_, kills)| Reverse(kills.only_before.abs_diff(kills.only_after)));
    let rows = killers.into_iter().map(|(kind, &Kills { both, only_before, only_after })| {
        let rates = [only_before, only_after].map(|only| percent(share(both + only, all.count)));
        row(kind, all, rates, Some(change_in_rate(only_after, only_before, all.count).in_percent()))
    });
    let note = text!("change-in-killers-note");
    Section::new(text!("change-in-killers"), note).table(heads(text!("column-kind")), rows)
}

fn flips(material: &Material, comparison: &Comparison, before: Before) -> Section {
    let Comparison { pairs, gained, lost, .. } = comparison;
    let all = &pairs.all;
    let note = text!(
        "flips-note",
        count = all.count,
        shown = number(all.count),
        gained = number(all.gained),
        lost = number(all.lost),
        identical = number(all.identical)
    );
    let is_cut = ((gained.len() + lost.len()) as u64) < all.gained + all.lost;
    let more = is_cut.then(|| text!("flips-listed"));
    let mut section =
        Section::new(text!("flips"), Text::sentences([note, more.unwrap_or_default()]));
    let flipped = || gained.iter().chain(lost);
    let Some((example, _)) = flipped().next() else { return section };
    let (entry, seed) = (example.entry(), &example.seed);
    if let Before::Plan(plan) = before {
        section.commands.push((text!("seed-before", seed = seed), plan.command_to_record(&entry)));
    }
    section
        .commands
        .push((text!("seed-after", seed = seed), material.plan.command_to_record(&entry)));
    let end = |run: &Brief| {
        Cell::words(text!(
            "run-end",
            fate = run.outcome,
            floor = run.floor,
            turn = number(run.turns)
        ))
    };
    let rows = flipped().map(|(before, after)| {
        vec![Cell::words(&after.seed), Cell::words(&after.clan), end(before), end(after)]
    });
    section.table(
        [text!("column-seed"), text!("column-clan"), text!("column-before"), text!("column-after")],
        rows,
    )
}
