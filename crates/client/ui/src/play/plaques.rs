//! The plaques on the map's frame that say where and when, and what is coming.

use bevy_egui::egui::{Align, Layout, Pos2, Rect, Ui, UiBuilder, vec2};
use domains::Domains;
use rules::Side;
use territories::TerritoryView;

use super::View;
use crate::kit::{frame, text, tip};
use crate::theme::{self, GOLD_LIGHT, RED, WHITE};

/// The room at each end of a plaque.
pub(super) const PADDING: f32 = 30.0;

/// What the plaques take of the map's top and, while they prompt, of its foot.
pub(super) const HEIGHTS: (f32, f32) = (24.0, 36.0);

/// The part of the map between the plaques, and below the warnings that end at the height `top`.
pub(super) fn room_between(map: Rect, top: f32) -> Rect {
    map.with_min_y(top.max(map.top() + HEIGHTS.0)).with_max_y(map.bottom() - HEIGHTS.1)
}

pub(super) fn show(ui: &mut Ui, map: Rect, view: &View) {
    let seen = view.seen;
    plaque(ui, "progress", map.center_top() + vec2(0.0, 10.0), 26.0, |ui| {
        let when = if view.watching { "Watching".into() } else { format!("Turn {}", seen.turn) };
        let words = format!("Floor {} of {}   ·   {when}", seen.floor, seen.floors);
        if let Some(TerritoryView { look, .. }) = seen.get::<TerritoryView>() {
            let name = text::heading(&look.name, 15.0, theme::mix(theme::of(look), WHITE, 0.3));
            tip::about(&name.fitted(ui, map.width() * 0.4).show_line(ui), look, "");
            text::heading("  ·  ", 15.0, GOLD_LIGHT).show_line(ui);
        }
        text::heading(words, 15.0, GOLD_LIGHT).show_line(ui);
    });
}

/// Gives notice, at the top of `room`, of a domain that is about to open, and says where it ends.
pub(super) fn domain_warning(ui: &mut Ui, room: Rect, view: &View) -> f32 {
    let domains = view.seen.list::<Domains>().iter();
    let coming: Vec<_> = domains.filter(|it| it.announced && it.side == Side::Enemy).collect();
    let warning = match coming[..] {
        [] => return room.top(),
        [only] => {
            text::heading(&only.look.name, 18.0, theme::mix(theme::of(&only.look), WHITE, 0.3))
                .then(text::bold(" opens next turn!", 17.0, RED))
        }
        _ => text::bold(format!("{} domains open next turn!", coming.len()), 17.0, RED),
    };
    plaque(ui, "domain", room.center_top() + vec2(0.0, 20.0), 30.0, |ui| {
        warning.clone().show_line(ui);
    });
    room.top() + 36.0
}

/// A row on a plaque that is just wide enough. It is laid out twice, first only to be measured.
pub(super) fn plaque(
    ui: &mut Ui,
    name: &str,
    centre: Pos2,
    height: f32,
    mut row: impl FnMut(&mut Ui),
) {
    let mut lay_out = |ui: &mut Ui, builder: UiBuilder, width: f32| {
        let rect = Rect::from_center_size(centre.round(), vec2(width, height));
        let mut ui =
            ui.new_child(builder.max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        ui.spacing_mut().item_spacing.x = 5.0;
        row(&mut ui);
        ui.min_rect().width()
    };
    let measured = lay_out(ui, UiBuilder::new().id_salt((name, "size")).invisible(), 0.0);
    let width = (measured / 2.0).ceil() * 2.0;
    let size = vec2(width + 2.0 * PADDING, height);
    ui.painter().add(frame::plaque(Rect::from_center_size(centre.round(), size)));
    lay_out(ui, UiBuilder::new().id_salt(name), width);
}
