//! The column beside the map, and the order of its sections.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{
    View, calls, character, hunger, minimap, panel_bar, reinforcement, sight, situation, techniques,
};
use crate::kit::{layout, tip};

const LEAST_MINIMAP: f32 = 104.0;
const MOST_MINIMAP: f32 = 200.0;
/// The height that the abilities leave to the other sections.
const OTHER_SECTIONS: f32 = 484.0;

pub(super) fn show(ui: &mut Ui, panel: Rect, view: &mut View) {
    tip::keep_left_of(ui.ctx(), panel);
    let inside = panel.shrink2(vec2(19.0, 16.0));
    let (inside, foot) = inside.split_top_bottom_at_y(inside.bottom() - panel_bar::HEIGHT);
    panel_bar::show(ui, foot, view);
    // Measured before the calls, which would otherwise reshape the abilities as they come and go.
    let ability_room = inside.height() - OTHER_SECTIONS - hunger::height(view);
    let inside = calls::show(ui, inside.with_max_y(inside.bottom() - 4.0), view);
    // The scrollbar lies in the margin, so that nothing shifts when it appears.
    let with_bar = inside.with_max_x(inside.right() + ui.spacing().scroll.allocated_width());
    layout::scroll("sidebar").show(&mut layout::region(ui, "sidebar", with_bar), |ui| {
        ui.set_width(inside.width());
        let top = ui.cursor().top();
        character::show(ui, view);
        situation::show(ui, view);
        reinforcement::show(ui, view);
        techniques::show(ui, ability_room, view);
        sight::show(ui, view);

        // The minimap keeps to the foot, and gives way to a crowd before anything must scroll.
        let spare = (inside.height() - (ui.cursor().top() - top)).floor();
        let height = spare.clamp(LEAST_MINIMAP, MOST_MINIMAP);
        ui.add_space((spare - height).max(0.0));
        minimap::show(ui, height, view);
    });
}
