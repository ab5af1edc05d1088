//! The charts. Colour never stands alone: each bar has its name, and each line its own marker.

use rules::Colour;

use super::html::{each, escape};
use super::parts::{Chart, Interval, Line, number, round_step};

pub const GOLD: Colour = Colour([0xc9, 0x9a, 0x3c]);
const PURPLE: &str = "#9d66e0";

const WIDTH: f64 = 880.0;
/// The top and bottom of a plot of columns or lines.
const PLOT: (f64, f64) = (22.0, 220.0);
/// The room under a plot for its ticks and the name of its axis.
const FOOT: f64 = 44.0;
const ROW: f64 = 34.0;
/// A longer name would run out of the chart. The table under it has it whole.
const LONGEST_NAME: usize = 14;

/// Circle, square, triangle, diamond, cross and wedge, about their centres.
const MARKERS: [&str; 6] = [
    "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
    "m-4-4h8v8h-8z",
    "m0-6l5.5 10h-11z",
    "m0-6l6 6l-6 6l-6-6z",
    "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
    "m0 6l5.5-10h-11z",
];
const DASHES: [&str; 5] = ["none", "8 4", "2 4", "10 4 2 4", "14 6"];

pub fn draw(chart: &Chart, title: &str) -> String {
    let (axis, (height, body)) = match chart {
        Chart::Intervals { axis, rows } => (axis, intervals(rows)),
        Chart::Columns { axis, columns: counts } => (axis, columns(counts)),
        Chart::Lines { axis, lines: all } => (axis, lines(all)),
    };
    let (title, axis) = (escape(title), tick(WIDTH / 2.0, height - 4.0, "middle", axis));
    format!(
        "<div class=\"scroll\"><svg class=\"chart\" viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" \
        aria-label=\"{title}\">\n{body}{axis}</svg></div>\n"
    )
}

/// A small bar for a cell of a table.
pub fn bar(share: f64) -> String {
    format!(
        "<svg class=\"bar\" width=\"140\" height=\"10\" aria-hidden=\"true\">\
        <rect width=\"{:.1}\" height=\"10\"/></svg>",
        140.0 * share
    )
}

fn intervals(rows: &[Interval]) -> (f64, String) {
    let low = rows.iter().map(|row| row.estimate.low).fold(0.0, f64::min);
    let high = rows.iter().map(|row| row.estimate.high).fold(1.0, f64::max);
    let step = round_step(high - low, 10.0);
    let (first, last) = ((low / step).floor(), (high / step).ceil());
    let captions = rows.iter().map(|row| row.caption.chars().count()).max().unwrap_or_default();
    let (left, right) = (120.0, WIDTH - 30.0 - 7.5 * captions as f64);
    let x = |value: f64| left + (value / step - first) / (last - first) * (right - left);
    let bottom = ROW * rows.len() as f64 + 4.0;
    let grid = each(first as i64..=last as i64, |index| {
        let value = index as f64 * step;
        rule(if index == 0 { "zero" } else { "grid" }, (x(value), 0.0), (x(value), bottom))
            + &tick(x(value), bottom + 16.0, "middle", &value.to_string())
    });
    let bars = each(rows.iter().zip(0..), |(row, index)| {
        let (y, it) = (ROW * (f64::from(index) + 0.5) + 2.0, row.estimate);
        let (from, to) = (x(it.value.min(0.0)), x(it.value.max(0.0)));
        label(left - 12.0, y + 4.5, "end", &shortened(&row.name))
            + &rectangle((from, y - 10.0), (to - from, 20.0), &paint(row.colour))
            + &whisker(x(it.low), x(it.value), x(it.high), y)
            + &label(right + 18.0, y + 4.5, "start", &row.caption)
    });
    (bottom + FOOT, grid + &bars)
}

fn whisker(low: f64, middle: f64, high: f64, y: f64) -> String {
    format!(
        "<path class=\"whisker\" d=\"M{low:.1} {y}H{high:.1}m0-5v10M{low:.1} {y}m0-5v10\"/>\n\
        <circle class=\"whisker\" cx=\"{middle:.1}\" cy=\"{y}\" r=\"2.5\"/>\n"
    )
}

fn columns(counts: &[(String, u64)]) -> (f64, String) {
    let (top, bottom) = PLOT;
    let most = counts.iter().map(|(_, count)| *count).fold(1, u64::max) as f64;
    let slot = (WIDTH / counts.len() as f64).min(90.0);
    let left = (WIDTH - slot * counts.len() as f64) / 2.0;
    let body = each(counts.iter().zip(0..), |((name, count), index)| {
        let middle = left + slot * (f64::from(index) + 0.5);
        let height = *count as f64 / most * (bottom - top);
        let column = (*count > 0).then(|| {
            rectangle((middle - slot * 0.4, bottom - height), (slot * 0.8, height), PURPLE)
                + &label(middle, bottom - height - 6.0, "middle", &number(*count))
        });
        column.unwrap_or_default() + &tick(middle, bottom + 16.0, "middle", name)
    });
    (bottom + FOOT, body + &rule("zero", (0.0, bottom), (WIDTH, bottom)))
}

fn lines(lines: &[Line]) -> (f64, String) {
    let (left, right, top) = (50.0, WIDTH - 180.0, PLOT.0);
    let bottom = PLOT.1.max(top + 24.0 * lines.len() as f64);
    let count = lines.iter().map(|line| line.values.len()).max().unwrap_or_default();
    let x = |index: usize| left + index as f64 / (count.max(2) - 1) as f64 * (right - left);
    let y = |percent: f64| bottom - percent / 100.0 * (bottom - top);
    let grid = each([0.0, 25.0, 50.0, 75.0, 100.0], |percent| {
        rule("grid", (left, y(percent)), (right, y(percent)))
            + &tick(left - 12.0, y(percent) + 4.0, "end", &format!("{percent}%"))
    });
    let ticks =
        each(0..count, |index| tick(x(index), bottom + 20.0, "middle", &(index + 1).to_string()));
    let drawn = each(lines.iter().enumerate(), |(style, line)| {
        let points: Vec<_> =
            line.values.iter().enumerate().map(|(at, it)| (x(at), y(*it))).collect();
        let key = top + 24.0 * style as f64 + 8.0;
        let sample = [(right + 24.0, key), (right + 64.0, key)];
        trace(&points, &points, line.colour, style)
            + &trace(&sample, &[(right + 44.0, key)], line.colour, style)
            + &label(right + 72.0, key + 4.5, "start", &shortened(&line.name))
    });
    (bottom + FOOT, grid + &ticks + &drawn)
}

fn trace(points: &[(f64, f64)], marked: &[(f64, f64)], colour: Colour, style: usize) -> String {
    let (colour, dashes) = (paint(colour), DASHES[style % DASHES.len()]);
    let points = each(points, |(x, y)| format!("{x:.1},{y:.1} "));
    let markers =
        each(marked, |(x, y)| format!("M{x:.1} {y:.1}{}", MARKERS[style % MARKERS.len()]));
    format!(
        "<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\" \
        stroke-dasharray=\"{dashes}\"/>\n<path d=\"{markers}\" fill=\"{colour}\"/>\n"
    )
}

/// A clan's colour, lightened if it would be lost on the dark page.
fn paint(Colour(channels): Colour) -> String {
    let lift = 0xb0u8.saturating_sub(channels.into_iter().max().unwrap_or_default());
    Colour(channels.map(|channel| channel + lift)).into()
}

fn shortened(name: &str) -> String {
    match name.chars().count() > LONGEST_NAME {
        true => name.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
        false => name.into(),
    }
}

fn rectangle((x, y): (f64, f64), (width, height): (f64, f64), fill: &str) -> String {
    format!(
        "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"2\" \
        fill=\"{fill}\"/>\n"
    )
}

fn rule(class: &str, (x1, y1): (f64, f64), (x2, y2): (f64, f64)) -> String {
    format!("<path class=\"{class}\" d=\"M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}\"/>\n")
}

fn label(x: f64, y: f64, anchor: &str, text: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{}</text>\n", escape(text))
}

fn tick(x: f64, y: f64, anchor: &str, text: &str) -> String {
    label(x, y, anchor, text).replacen("<text", "<text class=\"axis\"", 1)
}
