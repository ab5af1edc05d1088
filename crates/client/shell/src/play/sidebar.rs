//! The column beside the map. Nothing in it scrolls: the sections above have the heights that they
//! need, and the units in sight fold to fit what is left.

use bevy_egui::egui::{Rect, Ui, vec2};
use widgets::{layout, tip};

use super::view::View;
use super::{character, goals, healing, minimap, panel_bar, reinforcement, sight, statuses};

/// With less height than this, the portrait is small.
const ROOMY: f32 = 660.0;
/// The minimap's share of what the sections above leave, and its limits.
const MINIMAP_SHARE: f32 = 0.44;
const MINIMAP_HEIGHTS: (f32, f32) = (72.0, 200.0);
/// What a hint needs, where the map has no room for one.
const CARD_HEIGHT: f32 = 200.0;

/// Gives the room at its foot that it leaves to cards, if it has no minimap there.
pub(super) fn show(ui: &mut Ui, panel: Rect, view: &mut View) -> Option<Rect> {
    tip::keep_left_of(ui.ctx(), panel);
    let mut room = panel.shrink2(vec2(19.0, 14.0));
    let portrait = if room.height() < ROOMY { 64.0 } else { 96.0 };
    panel_bar::show(ui, &mut room, view);

    let top = &mut layout::region(ui, "character", room);
    top.spacing_mut().item_spacing.y = 3.0;
    character::show(top, portrait, view);
    if view.seen.player.reinforcement.limit > 0 {
        reinforcement::show(top, view);
    }
    view.seen.player.abilities.iter().for_each(|ability| healing::show(top, ability, view));
    room.min.y = top.min_rect().bottom() + 3.0;
    goals::show(ui, &mut room, view);

    // Measured before the statuses, so that it keeps still as they come and go.
    let (least, most) = MINIMAP_HEIGHTS;
    let height = ((room.height() - 2.0 * statuses::ROW) * MINIMAP_SHARE).clamp(least, most).floor();
    if !view.is_terminal() || !view.added.all::<crate::Relic>().is_empty() {
        statuses::relics(ui, &mut room, view);
    }
    statuses::show(ui, &mut room, view);
    let height = if view.is_terminal() { CARD_HEIGHT.min(room.height() * 0.6) } else { height };
    let (units, map) = room.split_top_bottom_at_y(room.bottom() - height);
    sight::show(ui, units.with_max_y(units.bottom() - 3.0), view);
    if !view.is_terminal() || !view.is_ascii {
        minimap::show(ui, map, view);
    }
    (view.is_terminal() && view.is_ascii).then_some(map)
}
