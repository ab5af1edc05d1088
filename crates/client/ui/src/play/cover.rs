//! What a card over the map would hide, so that it can take the place that hides the least.

use bevy_egui::egui::{Context, Rect};
use rules::{Observation, Pos, UnitView};
use session::{Aiming, MapProjection};
use telegraphs::Telegraphs;

/// How far inside the map's edge the markers of those beyond it are.
const MARKERS: f32 = 26.0;

/// What a card hides. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hidden {
    player: bool,
    /// Units, and the markers of those beyond the edge.
    units: usize,
    /// Marked tiles and those of the aim.
    tiles: usize,
}

impl Hidden {
    pub fn has_a_unit(self) -> bool {
        self.player || self.units > 0
    }
}

/// The places on the screen that no card should cover.
pub struct Cover {
    /// The map's part of the screen.
    pub map: Rect,
    player: Rect,
    units: Vec<Rect>,
    tiles: Vec<Rect>,
}

impl Cover {
    pub fn new(
        ctx: &Context,
        projection: &MapProjection,
        seen: &Observation,
        aiming: Option<&Aiming>,
    ) -> Self {
        let point = |at: bevy::math::Vec2| bevy_egui::egui::pos2(at.x, at.y) / ctx.zoom_factor();
        let map = Rect::from_min_max(point(projection.area.min), point(projection.area.max));
        let tile = |&pos: &Pos| super::tile_rect(ctx, projection, pos);
        let inner = map.shrink(MARKERS.min(map.size().min_elem() / 2.0));
        let or_marker = |rect: Rect| rect.translate(inner.clamp(rect.center()) - rect.center());
        let marked = seen.list::<Telegraphs>().iter().flat_map(|attack| &attack.tiles);
        let aimed =
            aiming.and_then(|it| it.quote.as_ref().ok()).into_iter().flat_map(|it| &it.tiles);
        Self {
            map,
            player: tile(&seen.player.unit.pos),
            units: seen.units.iter().flat_map(UnitView::tiles).map(tile).map(or_marker).collect(),
            tiles: marked.chain(aimed).map(tile).collect(),
        }
    }

    pub fn by(&self, card: Rect) -> Hidden {
        let count = |all: &[Rect]| all.iter().filter(|&&it| card.intersects(it)).count();
        let player = card.intersects(self.player);
        Hidden { player, units: count(&self.units), tiles: count(&self.tiles) }
    }
}
