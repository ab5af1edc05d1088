//! Who won, how far the others got, and how long it took.

use std::iter::once;

use rules::{Text, text};

use super::Material;
use super::parts::{
    Cell, Chart, Interval, Line, Section, Style, median, number, percent, quantile, range,
    round_step,
};
use crate::statistics::{Spread, share, wilson};
use crate::totals::Runs;

/// The most columns in a histogram.
const BINS: f64 = 16.0;

pub fn sections(material: &Material) -> Vec<Section> {
    let second = if material.is_fight() { health(material) } else { Some(survival(material)) };
    once(wins(material)).chain(second).chain([length(material)]).collect()
}

fn wins(material: &Material) -> Section {
    let (mut bars, mut rows) = (Vec::new(), Vec::new());
    for (clan, runs) in material.totals.runs.rows() {
        let ((name, colour), wins) = (material.clan(clan), wilson(runs.wins, runs.count()));
        rows.push(vec![
            Cell::words(&name),
            Cell::count(runs.count()),
            Cell::count(runs.wins),
            Cell::count(runs.death_floors.count()),
            Cell::figure(percent(wins.value)),
            Cell::figure(range(percent(wins.low), percent(wins.high))),
            match material.is_fight() {
                true => Cell::count(runs.left),
                false => Cell::figure(format!("{:.1}", runs.deepest.mean())),
            },
        ]);
        let caption = percent(wins.value);
        bars.push(Interval { name, colour, estimate: wins.in_percent(), caption });
    }
    let (title, last) = match material.is_fight() {
        true => (text!("wins"), text!("column-left-by-the-stairs")),
        false => (text!("wins-by-clan"), text!("column-mean-floor")),
    };
    let note = text!("wins-note");
    Section::new(title, note)
        .chart(Chart::Intervals { axis: text!("wins-axis"), rows: bars })
        .table(
            [
                text!("column-clan"),
                text!("column-runs"),
                text!("column-won"),
                text!("column-died"),
                text!("column-win-rate"),
                text!("column-95-interval"),
                last,
            ],
            rows,
        )
}

fn survival(material: &Material) -> Section {
    let floors = 1..=u64::from(material.totals.floors);
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for (clan, runs) in material.totals.runs.rows() {
        let (name, colour) = material.clan(clan);
        let reached = |floor| 100.0 * share(runs.deepest.within(floor..), runs.count());
        let values: Vec<f64> = floors.clone().map(reached).collect();
        let cells = values.iter().map(|it| Cell::new(format!("{it:.0}"), Style::Heat(it / 100.0)));
        rows.push(once(Cell::words(&name)).chain(cells).collect());
        lines.extend(clan.map(|_| Line { name, colour, values }));
    }
    Section::new(text!("survival"), text!("survival-note"))
        .chart(Chart::Lines { axis: text!("column-floor"), lines })
        .table(once(text!("column-floor").into()).chain(floors.map(number)), rows)
}

fn health(material: &Material) -> Option<Section> {
    let health = &material.totals.runs.all.health_of_wins;
    let note = text!("health-left-note", most = material.totals.max_hp);
    (health.count() > 0).then(|| {
        Section::new(text!("health-left"), note)
            .chart(histogram(text!("health-axis"), health))
            .table(spread_heads(), [spread_cells(health)])
    })
}

fn length(material: &Material) -> Section {
    let row = |(clan, runs): (_, &Runs)| {
        let (name, wins) = (material.clan(clan).0, Cell::figure(median(&runs.turns_of_wins)));
        once(Cell::words(name)).chain(spread_cells(&runs.turns)).chain([wins]).collect()
    };
    let runs = &material.totals.runs;
    let title = if material.is_fight() { text!("length-of-fight") } else { text!("length-of-run") };
    Section::new(title, text!("length-note"))
        .chart(histogram(text!("turns"), &runs.all.turns))
        .table(
            once(text!("column-clan")).chain(spread_heads()).chain([text!("column-median-win")]),
            runs.rows().map(row),
        )
}

fn spread_heads() -> [Text; 6] {
    [
        text!("column-least"),
        text!("column-10-up-to"),
        text!("column-median"),
        text!("column-90-up-to"),
        text!("column-most"),
        text!("column-mean"),
    ]
}

fn spread_cells(spread: &Spread) -> Vec<Cell> {
    let quantiles = [0.0, 0.1, 0.5, 0.9, 1.0].map(|share| quantile(spread, share));
    let mean = match spread.mean() {
        mean @ ..100.0 => format!("{mean:.1}"),
        mean => number(mean.round() as u64),
    };
    quantiles.into_iter().chain([mean]).map(Cell::figure).collect()
}

fn histogram(axis: Text, spread: &Spread) -> Chart {
    let [least, most] = [0.0, 1.0].map(|share| spread.quantile(share).unwrap_or_default());
    let step = round_step((most - least) as f64, BINS) as u64;
    let column = |bin: u64| {
        let label = number(bin * step) + if step > 1 { "+" } else { "" };
        (label, spread.within(bin * step..(bin + 1) * step))
    };
    Chart::Columns { axis, columns: (least / step..=most / step).map(column).collect() }
}
