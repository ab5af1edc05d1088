//! Words for the marked ground: a warning to one who stands on it, and what the pointer is over.

use bevy_egui::egui::{Area, Color32, Context, Frame, Id, Order, Rect, Ui, vec2};
use rules::TerrainView;
use session::{MapProjection, omens_on};
use telegraphs::TelegraphView;

use super::{View, peril, plaques};
use crate::kit::text::{self, Text, counted};
use crate::theme::{self, MUTED, ORANGE, RED, RUBY, TEXT, WHITE};

const TOOLTIP_WIDTH: f32 = 260.0;

/// Red for one that lands after the next action.
pub(super) fn colour(omen: &TelegraphView) -> Color32 {
    if omen.turns <= 1 { RED } else { ORANGE }
}

/// Such as "24 damage in 2 turns".
pub(super) fn threat(omen: &TelegraphView) -> String {
    let when = match omen.turns {
        ..=1 => "after your next action".into(),
        turns => format!("in {}", counted(turns, "turn")),
    };
    match omen.damage {
        ..=0 => format!("Lands {when}"),
        damage => format!("{damage} damage {when}"),
    }
}

/// What some terrain does, and the harm of standing on it.
pub(super) fn effects(ui: &mut Ui, terrain: &TerrainView) {
    if terrain.danger > 0 {
        text::bold(format!("{} damage to stand here", terrain.danger), 15.0, RED).show(ui);
    }
    if !terrain.summary.is_empty() {
        text::body(format!("{}.", terrain.summary), 15.0, theme::ICE).show(ui);
    }
}

/// Warns a player who stands in harm's way. `top` is the height on the screen from which there is
/// room. Gives the height at which the words end.
pub(super) fn warning(ui: &mut Ui, map: Rect, top: f32, view: &View) -> f32 {
    let (seen, player) = (view.seen, &view.seen.player.unit);
    let ground = seen.map.terrain(player.pos).filter(|it| it.danger > 0);
    let (name, harm, colour) = match (omens_on(seen, player.pos).first(), ground) {
        _ if player.hp <= 0 => return top,
        (Some(omen), _) => (&omen.look.name, threat(omen), colour(omen)),
        (None, Some(ground)) => {
            (&ground.look.name, format!("{} damage a turn", ground.danger), RED)
        }
        (None, None) => return top,
    };
    peril::glow(ui, map, if colour == RED { RUBY } else { colour });
    let words: Text = text::heading("Move!  ", 18.0, colour)
        .then(text::bold(format!("{name}: "), 17.0, WHITE))
        .then(text::bold(harm, 17.0, colour))
        .fitted(ui, map.width() - 4.0 * plaques::PADDING);
    let centre = map.with_min_y(top).center_top() + vec2(0.0, 20.0);
    plaques::plaque(ui, "omen", centre, 30.0, |ui| _ = words.clone().show_line(ui));
    top + 36.0
}

/// Tells of the omens, signs and harmful terrain under the pointer.
pub(super) fn tooltip(ctx: &Context, map: Rect, projection: &MapProjection, view: &View) {
    let (id, seen) = (Id::new("ground"), view.seen);
    let tile = super::hover::tile(ctx, projection, view);
    let Some(tile) = tile.filter(|&tile| view.inspected != Some(tile)) else { return };

    let omens = omens_on(seen, tile);
    let sign = seen.things.iter().rfind(|thing| thing.sign && thing.pos == tile);
    let terrain = seen.map.terrain(tile).filter(|it| it.danger > 0);
    if omens.is_empty() && sign.is_none() && terrain.is_none() {
        return;
    }
    let area = Area::new(id.with(tile)).order(Order::Tooltip).interactable(false).fade_in(false);
    let beside = super::tile_rect(ctx, projection, tile).right_bottom() + vec2(6.0, 6.0);
    area.fixed_pos(beside).constrain_to(map).show(ctx, |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_max_width(TOOLTIP_WIDTH);
            for omen in &omens {
                text::heading(&omen.look.name, 17.0, WHITE).show(ui);
                text::bold(threat(omen), 15.0, colour(omen)).show(ui);
            }
            if omens.iter().any(|omen| omen.damage > 0) {
                text::body("Before your defences.", 14.0, MUTED).show(ui);
            }
            if let Some(terrain) = terrain {
                text::heading(&terrain.look.name, 17.0, theme::of(&terrain.look)).show(ui);
                effects(ui, terrain);
            }
            if let Some(sign) = sign {
                text::heading(&sign.look.name, 17.0, theme::of(&sign.look)).show(ui);
                text::italic(&sign.look.description, 15.0, TEXT).show(ui);
            }
        });
    });
}
