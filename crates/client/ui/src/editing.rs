//! What a designer is told while editing: the faults in the files, and that an edit has arrived.

mod banner;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Context, Id, Order, Rect, pos2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Faults, MapProjection, Modals, Notice, Placing, Screen};

use crate::backend::Draw;
use crate::kit::{frame, text};
use crate::play::below_warnings;
use crate::theme::{GREEN, MUTED, TEAL, TEXT};

pub fn plugin(app: &mut App) {
    let draw = draw.in_set(Draw::Modal).run_if(not(in_state(Screen::Loading)));
    app.add_systems(EguiPrimaryContextPass, draw);
}

/// What the floor's plaque takes of the map's top.
const PLAQUE: f32 = 26.0;
/// What is left clear above the middle of the map, where the player stands.
const CLEARANCE: f32 = 40.0;

const BELOW_BANNER: &str = "below the banner";

/// The height on the screen at which the banner ended when it was last drawn; 0 without it.
pub fn below_banner(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp(Id::new(BELOW_BANNER))).unwrap_or(0.0)
}

fn draw(
    mut contexts: EguiContexts,
    (faults, notice, placing): (Res<Faults>, Res<Notice>, Option<Res<Placing>>),
    (projection, modals): (Res<MapProjection>, Res<Modals>),
    mut banner: Local<banner::Banner>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut room = room(ctx, &projection, !modals.0.is_empty());
    let below = banner.show(ctx, room, &faults).map_or(0.0, |taken| taken.bottom() + 4.0);
    ctx.data_mut(|data| data.insert_temp(Id::new(BELOW_BANNER), below));
    room.min.y = room.min.y.max(below);
    let words = match (placing, notice.words()) {
        (Some(placing), _) => text::body("Choose a tile for ", 15.0, TEXT)
            .then(text::bold(&placing.name, 15.0, TEAL))
            .then(text::body("  ·  Esc when done", 15.0, MUTED)),
        (None, Some(words)) => text::bold(words, 15.0, GREEN),
        (None, None) => return Ok(()),
    };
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

/// The top of the map, or else of the window, down to short of its middle.
fn room(ctx: &Context, projection: &MapProjection, covered: bool) -> Rect {
    let point = |logical: Vec2| pos2(logical.x, logical.y) / ctx.zoom_factor();
    let map = Rect::from_min_max(point(projection.area.min), point(projection.area.max));
    let (area, top) = match projection.area.is_empty() || covered {
        true => (ctx.viewport_rect(), 4.0),
        false => (map, below_warnings(ctx).max(map.top() + PLAQUE)),
    };
    Rect::from_x_y_ranges(area.x_range().shrink(8.0), top..=area.center().y - CLEARANCE)
}
