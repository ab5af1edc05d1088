//! The stone of a player who has died, with their epitaph cut into it.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use shell::Epitaph;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, WHITE};
use widgets::{frame, layout, text};

/// The part of the picture that is shown, in its own pixels.
const SHOWN: Rect = Rect::from_min_max(pos2(170.0, 10.0), pos2(470.0, 350.0));
/// The blank face of the stone.
const FACE: Rect = Rect::from_min_max(pos2(222.0, 80.0), pos2(418.0, 310.0));
const PICTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(640.0, 360.0));
/// The line that is the name.
const NAME: usize = 1;

pub fn show(ui: &mut Ui, Epitaph(lines): &Epitaph, pictures: &Pictures, height: f32) {
    let scale = height / SHOWN.height();
    let (_, area) = ui.allocate_space(SHOWN.size() * scale);
    let placed = |part: Rect| {
        Rect::from_min_size(area.min + (part.min - SHOWN.min) * scale, part.size() * scale)
    };
    let ui = &mut layout::region(ui, "tombstone", area);
    ui.set_clip_rect(area);
    pictures.cover(ui, placed(PICTURE), "pictures/tombstone", Color32::WHITE);
    let face = placed(FACE);
    for (index, line) in lines.iter().enumerate() {
        let (size, ink) = if index == NAME { (34.0, GOLD_LIGHT) } else { (22.0, WHITE) };
        let at = face.center_top()
            + vec2(0.0, face.height() * (index as f32 + 0.5) / lines.len() as f32);
        let cut = text::heading(line, size * scale, ink).fitted(ui, face.width());
        let rect = cut.paint(ui, at, Align2::CENTER_CENTER);
        layout::caption(ui, rect, line);
    }
    ui.painter().add(frame::border(area));
}
