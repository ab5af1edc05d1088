//! The side of the map where speech and hints stand, one under another. The camera keeps the fight
//! out of it.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Rect, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::Observation;
use session::{MapViewport, Screen};
use widgets::{Draw, layout};

pub(super) fn plugin(app: &mut App) {
    let tell =
        tell_the_camera.after(Draw::Cards).before(Draw::Modal).run_if(in_state(Screen::Playing));
    app.init_resource::<Column>().add_systems(EguiPrimaryContextPass, tell);
}

const WIDTH: f32 = 268.0;
/// No card covers what is within this many tiles of the player.
const NEAR: i32 = 3;
const GAP: f32 = 6.0;

/// Gives cards their places. A system in [`Draw::Cards`] adds one in each frame that it is to show.
#[derive(Resource)]
pub struct Column {
    map: Rect,
    /// The part of the map between the bands at its top and its foot.
    clear: Rect,
    beside_inspection: Rect,
    on_the_right: bool,
    /// The place of the cards, if that is off the map.
    pub(super) dock: Option<Rect>,

    /// The height that this frame's cards have taken.
    used: f32,
}

impl Default for Column {
    fn default() -> Self {
        let none = Rect::NOTHING;
        Self {
            map: none,
            clear: none,
            beside_inspection: none,
            on_the_right: false,
            dock: None,
            used: 0.0,
        }
    }
}

impl Column {
    /// Begins a frame. While it is empty, it changes to the side away from the enemies and the finds.
    pub(super) fn begin(
        &mut self,
        seen: &Observation,
        map: Rect,
        clear: Rect,
        beside_inspection: Rect,
    ) {
        if self.used == 0.0 {
            let here = seen.player.unit.pos.x;
            let enemies = seen.enemies().map(|enemy| enemy.pos.x - here).sum::<i32>();
            let landmarks = seen.map.tiles_where(|it| it.feature).map(|(tile, _)| tile);
            let finds = seen.things.iter().map(|it| it.pos).chain(landmarks);
            let finds = finds.filter(|&it| seen.map.is_visible(it) && (it.x - here).abs() > NEAR);
            self.on_the_right =
                (enemies, finds.map(|it| (it.x - here).signum()).sum::<i32>()) < (0, 0);
        }
        *self = Self { map, clear, beside_inspection, used: 0.0, ..*self };
    }

    fn room(&self) -> Rect {
        if let Some(dock) = self.dock {
            return dock.with_min_y(dock.top() + self.used);
        }
        let left =
            if self.on_the_right { self.map.right() - GAP - WIDTH } else { self.map.left() + GAP };
        Rect::from_x_y_ranges(
            left..=left + WIDTH,
            self.clear.top() + GAP + self.used..=self.clear.bottom(),
        )
    }

    /// The part of `area` that its cards leave free.
    pub(super) fn beside(&self, area: Rect) -> Rect {
        match (self.used > 0.0 && self.dock.is_none(), self.on_the_right) {
            (false, _) => area,
            (true, true) => area.with_max_x(self.room().left() - GAP),
            (true, false) => area.with_min_x(self.room().right() + GAP),
        }
    }

    /// Adds a card under the others, if there is room for it. `contents` is first called only to
    /// be measured.
    pub fn add<R>(
        &mut self,
        ctx: &Context,
        name: &str,
        mut contents: impl FnMut(&mut Ui) -> R,
    ) -> Option<R> {
        let (screen, room) = (&mut layout::screen(ctx, name), self.room());
        let mut trial =
            screen.new_child(UiBuilder::new().id_salt("size").max_rect(room).invisible());
        contents(&mut trial);
        let height = trial.min_rect().height();
        if height > room.height() {
            return None;
        }
        self.used += height + GAP;
        Some(contents(&mut layout::region(screen, "card", room)))
    }
}

fn tell_the_camera(
    mut contexts: EguiContexts,
    column: Res<Column>,
    mut viewport: ResMut<MapViewport>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let in_pixels = |rect: Rect| {
        let Rect { min, max } = rect.intersect(ctx.viewport_rect()) * ctx.zoom_factor();
        bevy::math::Rect::new(min.x, min.y, max.x, max.y)
    };
    let clear = column.beside(column.clear);
    let rects = [column.map, clear, clear.intersect(column.beside_inspection)].map(in_pixels);
    if [viewport.rect, viewport.clear, viewport.beside_inspection] != rects {
        [viewport.rect, viewport.clear, viewport.beside_inspection] = rects;
        viewport.has_cards = column.used > 0.0;
        ctx.request_repaint();
    }
    Ok(())
}
