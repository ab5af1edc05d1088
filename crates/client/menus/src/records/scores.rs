//! The score table's panel.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Align2, Color32, Layout, Rangef, Rect, Shape, Stroke, Ui, UiBuilder, pos2, vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{label, text};
use session::{Intent, Lobby, Modals, Phase, SaveState, modal};
use storage::{Ending, Score};
use widgets::text::Text;
use widgets::theme::{
    GOLD, GOLD_DARK, GOLD_LIGHT, GREEN, INK, MUTED, OBSIDIAN, RED, TEAL, TEXT, WHITE,
};
use widgets::{Draw, button, focus, frame, layout, text, theme};

use super::report::Reading;
use super::table::{Column, Row, Table};
use super::{REPORT, SCORES};
use crate::rulesets;

pub fn plugin(app: &mut App) {
    app.init_resource::<Table>().add_systems(Update, fetch.in_set(Phase::Draw)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(modal::on_top(SCORES)),
    );
}

const WIDTH: f32 = 1140.0;
const TALLEST: f32 = 640.0;
const HEADER: f32 = 28.0;
const ROW: f32 = 36.0;
/// The room kept for the scroll bar.
const BAR: f32 = 12.0;
const PADDING: f32 = 5.0;

/// Each column with its title and its share of the width.
fn columns() -> [(Column, &'static str, f32); 11] {
    [
        (Column::Place, label!("scores-place"), 66.0),
        (Column::Name, label!("scores-name"), 112.0),
        (Column::Clan, label!("scores-clan"), 60.0),
        (Column::Ruleset, label!("scores-ruleset"), 68.0),
        (Column::Seed, label!("scores-seed"), 152.0),
        (Column::Floor, label!("scores-floor"), 54.0),
        (Column::Grade, label!("scores-grade"), 60.0),
        (Column::Points, label!("scores-points"), 62.0),
        (Column::Turns, label!("scores-turns"), 58.0),
        (Column::Ending, label!("scores-how-ended"), 168.0),
        (Column::Date, label!("scores-date"), 80.0),
    ]
}

fn fetch(
    modals: Res<Modals>,
    lobby: Res<Lobby>,
    save_state: Option<Res<SaveState>>,
    mut table: ResMut<Table>,
    mut was_open: Local<bool>,
) {
    let open = modals.0.contains(&SCORES);
    if !std::mem::replace(&mut *was_open, open) && open {
        let mut scores = super::ask(save_state.as_deref(), |store| store.scores());
        scores.iter_mut().flatten().for_each(|score| score.reword(lobby.all()));
        table.fill(scores);
        let latest = latest(save_state.as_deref());
        table.seeking = table.rows.iter().position(|row| Some(row.score.number) == latest);
    }
}

/// The number of the run that has just ended.
fn latest(save_state: Option<&SaveState>) -> Option<i64> {
    Some(save_state?.finished.as_ref()?.number)
}

fn draw(
    mut contexts: EguiContexts,
    save_state: Option<Res<SaveState>>,
    mut table: ResMut<Table>,
    mut reading: ResMut<Reading>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, label!("scores"), WIDTH, |ui| {
        let body = super::body(ui, TALLEST);
        // Before the rows, so that Tab need not pass them all.
        let size = vec2(body.width(), button::HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let close = if table.rows.is_empty() { button::close } else { button::plain };
            if close(ui, label!("scores-close"), 200.0).clicked() {
                intents.write(Intent::Back);
            }
            if !table.rows.is_empty() {
                let foot = pos2(body.left(), ui.max_rect().center().y);
                totals(&table.rows).paint(ui, foot, Align2::LEFT_CENTER);
            }
        });
        if let Some(why) = &table.failure {
            return super::vacancy(ui, body, label!("scores-scores-cannot-read"), why);
        } else if table.rows.is_empty() {
            let promise = label!("scores-every-run-ends");
            return super::vacancy(ui, body, label!("scores-no-run-ended"), promise);
        }
        let (top, rest) = body.split_top_bottom_at_y(body.top() + HEADER);
        header(ui, top.with_max_x(top.right() - BAR), &mut table);
        let ui = &mut layout::region(ui, "rows", rest.with_min_y(rest.top() + 4.0));
        if let Some(score) = rows(ui, &mut table, latest(save_state.as_deref())) {
            *reading = Reading::of(score, save_state.as_deref());
            intents.write(Intent::Open(REPORT));
        }
    });
    Ok(())
}

fn totals(rows: &[Row]) -> Text {
    let won = rows.iter().filter(|row| row.score.outcome == Ending::Won).count();
    let help = label!("scores-choose-run-its");
    text::bold(text!("scores-runs-won", count = rows.len(), won = won), 15.0, TEXT)
        .then(text::body(help, 15.0, MUTED))
}

/// Each column's title, and where it lies in a row.
fn spans(row: Rect) -> [(Column, &'static str, Rangef); 11] {
    let scale = row.width() / columns().iter().map(|(.., share)| share).sum::<f32>();
    let mut right = row.left();
    columns().map(|(column, title, share)| {
        let left = right;
        right += share * scale;
        (column, title, Rangef::new(left.round(), right.round()))
    })
}

fn header(ui: &mut Ui, area: Rect, table: &mut Table) {
    ui.painter().hline(area.x_range(), area.bottom() - 0.5, Stroke::new(1.0, GOLD_DARK));
    for (column, title, span) in spans(area) {
        let rect = Rect::from_x_y_ranges(span, area.y_range());
        let ui = &mut layout::region(ui, title, rect);
        let (_, response) =
            button::clickable(ui, rect.size(), &text!("scores-sort", title = title), true);
        if response.clicked() {
            table.sort_by(column);
        }
        let colour = match (response.hovered(), table.column == column) {
            (true, _) => WHITE,
            (false, true) => GOLD_LIGHT,
            (false, false) => GOLD,
        };
        let start = rect.left_center() + vec2(PADDING, 0.0);
        let label = text::bold(title, 14.0, colour).paint(ui, start, Align2::LEFT_CENTER);
        if table.column == column {
            let middle = label.right_center() + vec2(7.0, 0.0);
            let way = if table.descending { 1.0 } else { -1.0 };
            let arrow = [vec2(-4.0, -3.0), vec2(4.0, -3.0), vec2(0.0, 4.0)];
            let arrow = arrow.map(|corner| middle + corner * way);
            ui.painter().add(Shape::convex_polygon(arrow.into(), colour, Stroke::NONE));
        }
    }
}

/// Draws the rows in view, and gives the run that was chosen.
fn rows(ui: &mut Ui, table: &mut Table, latest: Option<i64>) -> Option<Score> {
    let (size, count) = (vec2(ui.available_width() - BAR, ROW), table.rows.len());
    let mut area = layout::scroll("scores").animated(false);
    if let Some(index) = table.seeking.take() {
        let height = ui.available_height();
        let centred = (index as f32 + 0.5) * ROW - height / 2.0;
        area = area.vertical_scroll_offset(centred.min(count as f32 * ROW - height).max(0.0));
    }
    let mut chosen = None;
    area.show_viewport(ui, |ui, view| {
        ui.set_height(count as f32 * ROW);
        // The rows just out of sight are there for the focus ring to move on to.
        let first = ((view.top() / ROW) as usize).saturating_sub(2);
        let shown = (view.height() / ROW) as usize + 6;
        let rect = ui.max_rect().with_min_y(ui.max_rect().top() + first as f32 * ROW);
        ui.scope_builder(UiBuilder::new().max_rect(rect), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.skip_ahead_auto_ids(first);
            let near = || table.rows.iter().enumerate().skip(first).take(shown);
            let latest_index =
                near().find(|(_, row)| latest == Some(row.score.number)).map(|(index, _)| index);
            for (index, row) in near() {
                let (rect, response) = button::clickable(ui, size, &row.score.summary(), true);
                // The ring begins on the run that has just ended, or else on the first in view.
                if latest_index.map_or(ui.clip_rect().contains(rect.center_top()), |it| it == index)
                {
                    focus::prefer(&response);
                }
                let base = if index % 2 == 0 { OBSIDIAN } else { theme::mix(INK, OBSIDIAN, 0.4) };
                let fill = theme::mix(base, GOLD, if response.hovered() { 0.16 } else { 0.0 });
                let edge = if latest_index == Some(index) { GOLD } else { fill };
                ui.painter().add(frame::well(rect, fill, edge));
                cells(ui, rect, row);
                if response.clicked() {
                    chosen = Some(row.score.clone());
                }
            }
        });
    });
    chosen
}

fn cells(ui: &Ui, rect: Rect, row: &Row) {
    for (column, _, span) in spans(rect) {
        let lines = cell(column, row);
        let top = rect.center().y - 7.5 * (lines.len() - 1) as f32;
        for (index, line) in lines.into_iter().enumerate() {
            let start = pos2(span.min + PADDING, top + 15.0 * index as f32);
            line.fitted(ui, span.span() - PADDING - 3.0).paint(ui, start, Align2::LEFT_CENTER);
        }
    }
}

/// One line of text, or two.
fn cell(column: Column, row: &Row) -> Vec<Text> {
    let score = &row.score;
    let plain = |words: &str, colour: Color32| text::body(words, 14.0, colour);
    let strong = |words: &str, colour: Color32| text::bold(words, 16.0, colour);
    vec![match column {
        Column::Place => match row.place {
            Some(place) => strong(&place.to_string(), if place <= 3 { GOLD_LIGHT } else { MUTED }),
            None => text::body(label!("scores-unranked"), 13.0, TEAL),
        },
        Column::Name => strong(&score.name, WHITE),
        Column::Clan => plain(&score.clan_name, TEXT),
        Column::Ruleset => {
            plain(&super::capitalised(&score.table()), rulesets::colour(&score.ruleset))
        }
        Column::Seed if score.daily => {
            plain(&score.seed, MUTED).then(text::bold(label!("scores-daily-run"), 14.0, GOLD_LIGHT))
        }
        Column::Seed => plain(&score.seed, MUTED),
        Column::Floor => strong(&score.floor.to_string(), TEXT),
        Column::Grade => plain(&super::capitalised(&score.grade), TEXT),
        Column::Points => strong(&score.score.to_string(), GOLD_LIGHT),
        Column::Turns => plain(&score.turns.to_string(), TEXT),
        Column::Ending => match score.outcome {
            Ending::Dead => return slain_by(&score.cause),
            Ending::Won => strong(&score.how_it_ended(), GREEN),
            Ending::Abandoned | Ending::Playing => plain(&score.how_it_ended(), MUTED),
        },
        Column::Date => plain(&score.date, MUTED),
    }]
}

/// Two lines. A long cause begins on the first.
fn slain_by(cause: &str) -> Vec<Text> {
    const LINE: usize = 26;
    let fits = |&gap: &usize| cause.len() > LINE && cause.len() - gap <= LINE;
    let gap = cause.match_indices(' ').map(|(gap, _)| gap).find(fits);
    let (start, end) = cause.split_at(gap.unwrap_or(0));
    let first = text::body(label!("scores-slain"), 13.0, MUTED).then(text::body(start, 13.0, RED));
    vec![first, text::body(end.trim_start(), 13.0, RED)]
}
