//! The words and the picture of an item, which are the same wherever it is shown.

use bevy_egui::egui::{Align2, Color32, Rect, Shape, Ui, Vec2, vec2};
use rules::{ItemView, text};

use crate::picture::Pictures;
use crate::text::Text;
use crate::theme::{EDGE, GOLD_LIGHT, ICE, INK, OBSIDIAN, ORANGE, WHITE, YELLOW};
use crate::{frame, layout, text, theme};

/// Its name, and how many there are.
pub fn title(item: &ItemView, size: f32) -> Text {
    let count = if item.count > 1 { format!("  ×{}", item.count) } else { String::new() };
    text::heading(item.title(), size, WHITE).then(text::bold(count, size - 1.0, GOLD_LIGHT))
}

/// What it does, as far as the player knows.
pub fn summary(item: &ItemView) -> String {
    match (item.unknown, item.slot.is_some()) {
        (false, _) => item.summary.clone().into(),
        (true, _) if !item.summary.is_empty() => {
            text!("item-unknown", summary = &item.summary).into()
        }
        (true, true) => text!("item-unknown-putting-names").into(),
        (true, false) => text!("item-unknown-using-one").into(),
    }
}

/// The colour of its [`summary`].
pub fn ink(item: &ItemView) -> Color32 {
    match (item.unknown, item.harmful) {
        (true, _) => YELLOW,
        (false, true) => ORANGE,
        (false, false) => ICE,
    }
}

/// Its icon in a box, with its count, its charges, and a sign if it is unknown or harmful.
pub fn paint(ui: &mut Ui, rect: Rect, item: &ItemView, edge: Color32, pictures: &Pictures) {
    // Lighter than the panel, so that black lacquer and ebony show.
    let glow = [0.9, 0.25].map(|share| theme::mix(OBSIDIAN, EDGE, share));
    ui.painter().add(frame::well(rect, INK, edge));
    let way = bevy_egui::egui::Direction::TopDown;
    ui.painter().add(Shape::gradient_rect(rect.shrink(1.0), way, glow));
    let scale = (rect.width() / 32.0).floor().max(1.0);
    let picture = Rect::from_center_size(rect.center(), Vec2::splat(32.0 * scale));
    pictures.icon(&mut layout::region(ui, &item.id, picture), &item.look, scale);

    let badge = |words: String, ink, corner: Align2| {
        let words = text::bold(words, 14.0, ink);
        let size = words.clone().layout(ui).size() + vec2(6.0, -2.0);
        let plate = corner.align_size_within_rect(size, rect.shrink(1.0));
        ui.painter().rect_filled(plate, 2.0, INK);
        words.paint(ui, plate.center(), Align2::CENTER_CENTER);
    };
    if item.count > 1 {
        badge(format!("×{}", item.count), GOLD_LIGHT, Align2::RIGHT_BOTTOM);
    }
    if let Some(uses) = item.uses.filter(|&uses| uses > 1) {
        badge(uses.to_string(), ICE, Align2::LEFT_BOTTOM);
    }
    if item.unknown || item.harmful {
        badge(if item.unknown { "?" } else { "!" }.into(), ink(item), Align2::RIGHT_TOP);
    }
}
