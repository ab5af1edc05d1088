//! The plaque that says an edit has arrived, or what is being placed.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Order, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::text;
use session::{MapProjection, Screen};
use widgets::theme::{GREEN, TEAL};
use widgets::{Draw, frame, layout, text};

use crate::{Notice, Placing};

pub(super) fn plugin(app: &mut App) {
    let draw = draw.in_set(Draw::Modal).run_if(not(in_state(Screen::Loading)));
    app.add_systems(EguiPrimaryContextPass, draw);
}

/// It lies over the plaque at the top of the map, or else at the top of the window.
fn draw(
    mut contexts: EguiContexts,
    notice: Res<Notice>,
    placing: Option<Res<Placing>>,
    projection: Res<MapProjection>,
) -> Result {
    let words = match (placing, notice.words()) {
        (Some(placing), _) => {
            text::bold(text!("plaque-choose-tile-esc", name = &placing.name), 15.0, TEAL)
        }
        (None, Some(words)) => text::bold(words, 15.0, GREEN),
        (None, None) => return Ok(()),
    };
    let ctx = contexts.ctx_mut()?;
    let room = if projection.area.is_empty() {
        ctx.viewport_rect()
    } else {
        layout::in_points(ctx, projection.area)
    };
    let room = room.with_min_y(1.0);
    let area = Area::new(Id::new("notice")).order(Order::Tooltip).interactable(false);
    area.fade_in(false).fixed_pos(room.center_top()).show(ctx, |ui| {
        let words = words.fitted(ui, room.width() - 48.0);
        let size = vec2((words.clone().layout(ui).size().x + 44.0).round(), 28.0);
        let plaque = Align2::CENTER_TOP.anchor_size(room.center_top().round(), size);
        ui.set_clip_rect(plaque.expand(4.0));
        ui.painter().add(frame::plaque(plaque));
        words.paint(ui, plaque.center(), Align2::CENTER_CENTER);
    });
    Ok(())
}
