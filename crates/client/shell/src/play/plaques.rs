//! The plaques on the map's frame, and the one at its top that says where and when.

use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, pos2, vec2};
use rules::text;
use widgets::theme::{GOLD_LIGHT, TEAL};
use widgets::{frame, text, tip};

use super::view::View;
use super::warnings;
use crate::Caption;

/// The room at each end of a plaque.
const PADDING: f32 = 26.0;

/// What the plaques take of the map's top and of its foot.
pub(super) const HEIGHTS: (f32, f32) = (25.0, 34.0);

/// The part of the map that nothing is drawn over, below the warnings that end at the height `top`.
pub(super) fn room_between(map: Rect, top: f32) -> Rect {
    let sides = map.x_range().shrink(frame::BORDER + warnings::GLOW);
    Rect::from_x_y_ranges(sides, top..=map.bottom() - HEIGHTS.1)
}

pub(super) fn show(ui: &mut Ui, map: Rect, view: &View) {
    let seen = view.seen;
    let words = match view.watching {
        true => text!("plaques-floor-watching", floor = seen.floor, floors = seen.floors),
        false if seen.bottomless => {
            text!("plaques-level-turn", floor = seen.floor, turn = seen.turn)
        }
        false if seen.depth() > 0 => text!("plaques-beyond", floor = seen.floor, turn = seen.turn),
        false => {
            text!("plaques-floor-turn", floor = seen.floor, floors = seen.floors, turn = seen.turn)
        }
    };
    let help = text!("plaques-debug-menu-was");
    let unranked =
        seen.unranked.then(|| Caption { words: text!("plaques-unranked"), colour: TEAL, help });
    plaque(ui, "progress", map, map.top() + 10.0, 26.0, |ui, scale| {
        text::heading(&words, 15.0, GOLD_LIGHT).scaled(scale).show_line(ui);
        for caption in view.added.all::<Caption>().iter().chain(&unranked) {
            text::heading(" · ", 15.0, GOLD_LIGHT).scaled(scale).show_line(ui);
            let response =
                text::heading(&caption.words, 15.0, caption.colour).scaled(scale).show_line(ui);
            tip::titled(&response, &caption.words, caption.colour, &[&caption.help]);
        }
    });
}

/// A plaque at the foot of the map.
pub(super) fn at_the_foot(ui: &mut Ui, name: &str, map: Rect, row: impl FnMut(&mut Ui, f32)) {
    plaque(ui, name, map, map.bottom() - 17.0, 28.0, row);
}

/// A row on a plaque that is just wide enough, in the middle of the map's width. It is laid out
/// first only to be measured, and is given the scale at which its words fit.
pub(super) fn plaque(
    ui: &mut Ui,
    name: &str,
    map: Rect,
    y: f32,
    height: f32,
    mut row: impl FnMut(&mut Ui, f32),
) {
    const SMALLEST: f32 = 0.5;
    let centre = pos2(map.center().x, y).round();
    let mut lay_out = |ui: &mut Ui, builder: UiBuilder, width: f32, scale: f32| {
        let rect = Rect::from_center_size(centre, vec2(width, height));
        let mut ui =
            ui.new_child(builder.max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        ui.set_clip_rect(map.expand2(vec2(0.0, height)));
        ui.spacing_mut().item_spacing.x = 5.0 * scale;
        row(&mut ui, scale);
        ui.min_rect().width()
    };
    let mut measure =
        |scale| lay_out(ui, UiBuilder::new().id_salt((name, "size")).invisible(), 0.0, scale);
    let (room, natural) = (map.width() - 2.0 * (PADDING + frame::BORDER), measure(1.0));
    let scale = (room / natural).clamp(SMALLEST, 1.0);
    let measured = if scale < 1.0 { measure(scale) } else { natural };
    let width = (measured.min(room) / 2.0).ceil() * 2.0;
    ui.painter()
        .add(frame::plaque(Rect::from_center_size(centre, vec2(width + 2.0 * PADDING, height))));
    lay_out(ui, UiBuilder::new().id_salt(name), width, scale);
}
