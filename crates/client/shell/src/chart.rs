//! Drawing a [`Chart`]: columns of cards, with lines from each to those that it leads to.

use bevy_egui::egui::{Align2, Id, Margin, Rect, Shape, Stroke, Ui, pos2, vec2};
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{EDGE, GOLD_LIGHT, ICE, MUTED, ORANGE, RED, TEXT, WHITE};
use widgets::{button, frame, layout, text, theme};

use crate::{Chart, Stop};

/// The width of a modal that holds one.
pub const WIDTH: f32 = 960.0;
/// The room for the lines between two columns.
const GUTTER: f32 = 40.0;
const HEADING: f32 = 24.0;
const GAP: f32 = 6.0;
const MOST_DANGER: i32 = 5;

/// Draws it, and gives the option of the place that was clicked.
pub fn show(ui: &mut Ui, chart: &Chart, pictures: &Pictures) -> Option<usize> {
    text::italic(&chart.note, 16.0, MUTED).show_centred(ui);
    // All take the height that the tallest had in the last frame.
    let id = Id::new(("chart", chart.note.as_str()));
    let height: f32 = ui.data(|it| it.get_temp(id)).unwrap_or(0.0);
    let rows = chart.columns.iter().map(|it| it.1.len()).max().unwrap_or(0) as f32;
    let (area, _) = layout::strip(ui, HEADING + rows * (height + GAP));
    let place = |column: usize, row: usize| {
        let strip = layout::column(area, column, chart.columns.len(), GUTTER);
        let spare = rows - chart.columns.get(column).map_or(0, |it| it.1.len()) as f32;
        let top = strip.top() + HEADING + (row as f32 + spare / 2.0) * (height + GAP);
        Rect::from_min_size(pos2(strip.left(), top), vec2(strip.width(), height))
    };
    let (mut chosen, mut tallest) = (None, 0.0_f32);
    for (column, (heading, stops)) in chart.columns.iter().enumerate() {
        let top = pos2(place(column, 0).center().x, area.top());
        text::bold(heading, 16.0, GOLD_LIGHT).paint(ui, top, Align2::CENTER_TOP);
        let next = chart.columns.get(column + 1).map_or(&[][..], |it| &it.1);
        for (row, stop) in stops.iter().enumerate() {
            for (way, to) in stop.ways.iter().filter_map(|&way| Some((way, next.get(way)?))) {
                let stroke = match (stop.is_taken && to.is_taken, stop.is_open && to.is_open) {
                    (true, _) => Stroke::new(3.0, GOLD_LIGHT),
                    (false, true) => Stroke::new(2.0, MUTED),
                    (false, false) => Stroke::new(1.0, EDGE),
                };
                let ends =
                    [place(column, row).right_center(), place(column + 1, way).left_center()];
                ui.painter().add(Shape::line_segment(ends, stroke));
            }
            let ui = &mut layout::region(ui, &format!("stop {column} {row}"), place(column, row));
            let card = Card {
                available: stop.is_open,
                padding: PADDING,
                ..Card::new(&stop.look.name, theme::of(&stop.look), stop.is_taken)
            };
            let response = card.show(ui, |ui| {
                let used = ui
                    .vertical(|ui| face(ui, stop, chart.is_asked, pictures))
                    .response
                    .rect
                    .height()
                    + PADDING.sum().y;
                tallest = tallest.max(used);
                ui.add_space((height - used - ui.spacing().item_spacing.y).max(0.0));
            });
            chosen = chosen.or(stop.option.filter(|_| response.clicked()));
        }
    }
    if tallest != height {
        ui.data_mut(|it| it.insert_temp(id, tallest));
        ui.ctx().request_repaint();
    }
    chosen
}

const PADDING: Margin = Margin::symmetric(8, 6);

fn face(ui: &mut Ui, stop: &Stop, has_key: bool, pictures: &Pictures) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let side = |ui: &mut Ui| {
        ui.vertical(|ui| {
            pictures.icon(ui, &stop.look, 1.0);
            stop.option
                .filter(|_| has_key)
                .map(|it| button::key_cap(ui, &(it + 1).to_string(), true))
        })
    };
    layout::beside(ui, side, |ui| {
        text::heading(&stop.look.name, 17.0, if stop.is_open { WHITE } else { MUTED }).show(ui);
        let (strip, _) = layout::strip(ui, 12.0);
        let label = text::body(rules::label!("chart-danger"), 13.0, MUTED);
        label.paint(
            ui,
            strip.left_center() + vec2(14.0 * MOST_DANGER as f32 + 4.0, 0.0),
            Align2::LEFT_CENTER,
        );
        for pip in 0..MOST_DANGER {
            let centre = strip.left_center() + vec2(6.0 + 14.0 * pip as f32, 0.0);
            let (radius, fill) = if pip < stop.danger { (6.0, RED) } else { (3.0, EDGE) };
            ui.painter().add(frame::diamond(centre, radius, fill));
        }
        text::body(&stop.note, 14.0, if stop.is_open { ORANGE } else { TEXT }).show(ui);
        text::body(&stop.look.description, 14.0, if stop.is_open { ICE } else { TEXT }).show(ui);
    });
}
