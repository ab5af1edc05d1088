//! Sets a report in the game's own type, with its map on a grid.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use rules::{label, text};
use storage::{Ending, ReportLine, RunReport, Score};
use widgets::theme::{BLUE, EDGE, FAINT, GOLD_LIGHT, GREEN, MUTED, PINK, RED, TEXT, VOID, WHITE};
use widgets::{frame, layout, stat, text};

const SIZE: f32 = 15.0;
/// The room for one sign of the map, unless the map is too wide for that.
const CELL: Vec2 = vec2(12.0, 15.0);

pub fn show(ui: &mut Ui, score: &Score, report: &RunReport) {
    ui.set_max_width(ui.available_width() - 8.0);
    head(ui, score);
    ui.spacing_mut().item_spacing.y = 2.0;
    for section in &report.sections {
        ui.add_space(8.0);
        frame::section(ui, &section.title());
        if !section.map.is_empty() {
            grid(ui, &section.map);
        }
        section.lines().iter().for_each(|line| entry(ui, line));
    }
}

/// What the summary says, at a glance.
fn head(ui: &mut Ui, score: &Score) {
    let colour = match score.outcome {
        Ending::Won => GREEN,
        Ending::Dead => RED,
        Ending::Abandoned | Ending::Playing => MUTED,
    };
    let name = text::heading(format!("{} {}", score.name, score.clan_name), 28.0, WHITE);
    let ending = text::italic(score.how_it_ended(), 20.0, colour);
    layout::ends(ui, name, ending.fitted(ui, ui.available_width() / 2.0));
    let Score { seed, ruleset, date, .. } = score;
    text::body(
        text!("report-heading", seed = seed, ruleset = ruleset, date = date, ranked = score.ranked),
        SIZE,
        MUTED,
    )
    .show(ui);
    stat::tiles(ui, |[floor, grade, points, turns]| {
        stat::tile(floor, label!("report-text-floor"), &score.floor.to_string(), BLUE);
        stat::tile(
            grade,
            label!("report-text-grade"),
            &super::capitalised(if score.grade.is_empty() { "–" } else { &score.grade }),
            PINK,
        );
        stat::tile(points, label!("report-text-points"), &score.score.to_string(), GOLD_LIGHT);
        stat::tile(turns, label!("report-text-turns"), &score.turns.to_string(), WHITE);
    });
}

fn entry(ui: &mut Ui, ReportLine { margin: mark, text: words }: &ReportLine) {
    if mark.is_empty() {
        text::body(words, SIZE, TEXT).show(ui);
        return;
    }
    let margin = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(vec2(46.0, SIZE));
        text::bold(mark, SIZE, GOLD_LIGHT).paint(ui, rect.right_top(), Align2::RIGHT_TOP);
    };
    layout::beside(ui, margin, |ui| _ = text::body(words, SIZE, TEXT).show(ui));
}

fn grid(ui: &mut Ui, rows: &[String]) {
    let indents = rows.iter().map(|row| row.chars().take_while(|&sign| sign == ' ').count());
    let indent = indents.min().unwrap_or(0);
    let columns = rows.iter().map(|row| row.chars().count() - indent).max().unwrap_or(0) as f32;
    let scale = (ui.available_width() / (columns + 2.0) / CELL.x).min(1.0);
    let cell = (CELL * scale).floor();
    let size = cell * vec2(columns, rows.len() as f32);
    let (area, _) = layout::strip(ui, size.y + 2.0 * cell.y);
    ui.painter().add(frame::well(area, VOID, EDGE));
    let origin = (area.center() - size / 2.0).round();
    for (y, row) in rows.iter().enumerate() {
        for (x, sign) in row.chars().skip(indent).enumerate().filter(|&(_, sign)| sign != ' ') {
            let rect = Rect::from_min_size(origin + cell * vec2(x as f32, y as f32), cell);
            if ui.is_rect_visible(rect) {
                let sign = text::bold(sign, cell.y.max(1.0), colour_of(sign));
                sign.paint(ui, rect.center(), Align2::CENTER_CENTER);
            }
        }
    }
}

fn colour_of(sign: char) -> Color32 {
    match sign {
        '#' | '.' => FAINT,
        '@' => WHITE,
        _ => GOLD_LIGHT,
    }
}
