//! The column beside the map, and the order of its sections.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{View, character, minimap, reinforcement, sight, techniques};
use crate::kit::{layout, tip};

const LEAST_MINIMAP: f32 = 104.0;
const MOST_MINIMAP: f32 = 200.0;

pub(super) fn show(ui: &mut Ui, panel: Rect, view: &mut View) {
    tip::keep_left_of(ui.ctx(), panel);
    let inside = panel.shrink2(vec2(19.0, 18.0));
    // The scrollbar lies in the margin, so that nothing shifts when it appears.
    let with_bar = inside.with_max_x(inside.right() + ui.spacing().scroll.allocated_width());
    layout::scroll("sidebar").show(&mut layout::region(ui, "sidebar", with_bar), |ui| {
        ui.set_width(inside.width());
        let top = ui.cursor().top();
        character::show(ui, view);
        reinforcement::show(ui, view);
        techniques::show(ui, view);
        sight::show(ui, view);

        // The minimap keeps to the foot, and gives way to a crowd before anything must scroll.
        let spare = (inside.height() - (ui.cursor().top() - top)).floor();
        let height = spare.clamp(LEAST_MINIMAP, MOST_MINIMAP);
        ui.add_space((spare - height).max(0.0));
        minimap::show(ui, height, view);
    });
}
