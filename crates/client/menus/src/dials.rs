//! The rows of the Settings screen: a volume, a percentage and a switch.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Direction, Layout, Margin, Rect, Sense, Shape, Ui, pos2,
    vec2,
};
use rules::label;
use session::Settings;
use widgets::card::Card;
use widgets::theme::{FAINT, GOLD, GOLD_DARK, GOLD_LIGHT, INK, MUTED, TEXT, WHITE};
use widgets::{button, frame, layout, text};

/// A volume is a multiple of this many percent.
const NOTCH: i32 = 5;
const KNOB: f32 = 9.0;

/// A volume, to be stepped or dragged.
pub fn volume(ui: &mut Ui, name: &str, percent: &mut i32) {
    stepped(ui, name, percent, Settings::VOLUMES, NOTCH, None);
    let size = vec2(ui.available_width(), 2.5 * KNOB);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB, 6.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = ((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0);
        *percent = (share * 100.0 / NOTCH as f32).round() as i32 * NOTCH;
    }
    let lit = response.hovered() || response.dragged();
    paint_slider(ui, rail, *percent, if lit { WHITE } else { GOLD_LIGHT });
    response.on_hover_cursor(CursorIcon::PointingHand);
}

fn paint_slider(ui: &Ui, rail: Rect, percent: i32, colour: Color32) {
    let x = (rail.left() + rail.width() * percent as f32 / 100.0).round();
    let (knob, filled) = (pos2(x, rail.center().y), rail.with_max_x(x));
    ui.painter().extend([
        frame::well(rail.expand(1.0), INK, GOLD_DARK),
        Shape::gradient_rect(filled, Direction::LeftToRight, [GOLD_DARK, GOLD]),
        frame::diamond(knob, KNOB + 2.0, INK),
        frame::diamond(knob, KNOB, colour),
        frame::diamond(knob, KNOB * 0.4, GOLD_DARK),
    ]);
}

/// A percentage between − and +. `no_more` is a reason why it cannot rise even within its range.
pub fn stepped(
    ui: &mut Ui,
    name: &str,
    percent: &mut i32,
    range: RangeInclusive<i32>,
    step: i32,
    no_more: Option<&str>,
) {
    let (row, _) = layout::strip(ui, 26.0);
    text::bold(name, 16.0, TEXT).paint(ui, row.left_center(), Align2::LEFT_CENTER);
    layout::region(ui, name, row).with_layout(Layout::right_to_left(Align::Center), |ui| {
        let highest = (*percent >= *range.end()).then_some(label!("dials-highest-setting"));
        if button::square(ui, "+", highest.or(no_more)).clicked() {
            *percent += step;
        }
        let (gap, _) = ui.allocate_exact_size(vec2(42.0, button::CAP), Sense::hover());
        let reading = match *percent {
            0 => text::bold(label!("dials-off"), 16.0, FAINT),
            percent => text::bold(format!("{percent}%"), 16.0, GOLD_LIGHT),
        };
        reading.paint(ui, gap.center(), Align2::CENTER_CENTER);
        let lowest = (*percent <= *range.start()).then_some(label!("dials-lowest-setting"));
        if button::square(ui, "−", lowest).clicked() {
            *percent -= step;
        }
    });
}

/// Something that is on or off, with what it does.
pub fn switch(ui: &mut Ui, name: &str, effect: &str, on: &mut bool) {
    let card = Card { padding: Margin::symmetric(12, 5), ..Card::new(name, GOLD, *on) };
    let response = card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (state, colour) =
            if *on { (label!("dials-on"), GOLD_LIGHT) } else { (label!("dials-off"), FAINT) };
        layout::ends(ui, text::bold(name, 16.0, TEXT), text::bold(state, 16.0, colour));
        text::body(effect, 14.0, MUTED).show(ui);
    });
    *on ^= response.clicked();
}
