//! The list of keys, made from the real bindings.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Intent, KeyHelp, KeyHelpLine, Modal};

use crate::backend::Draw;
use crate::kit::{button, frame, layout, text};
use crate::theme::TEXT;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(super::on_top(Modal::Controls)),
    );
}

const KEYS_WIDTH: f32 = 176.0;

fn draw(
    mut contexts: EguiContexts,
    help: Res<KeyHelp>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, "Controls", 900.0, |ui| {
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 28.0;
            ui.columns_const(|[left, right]| {
                let mut placed = 0;
                for group in help.0.chunk_by(|a, b| a.group == b.group) {
                    let fits_left = 2 * placed + group.len() <= help.0.len();
                    section(if fits_left { left } else { right }, group);
                    placed += group.len();
                }
            });
        });
        ui.add_space(6.0);
        if ui.vertical_centered(|ui| button::primary(ui, "Close", 200.0)).inner.clicked() {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn section(ui: &mut Ui, lines: &[KeyHelpLine]) {
    let Some(first) = lines.first() else { return };
    frame::section(ui, &first.group);
    for line in lines {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
            let caps = Layout::left_to_right(Align::Min).with_main_wrap(true);
            ui.allocate_ui_with_layout(vec2(KEYS_WIDTH, button::CAP), caps, |ui| {
                ui.set_width(KEYS_WIDTH);
                for key in &line.keys {
                    button::key_cap(ui, key, true);
                }
            });
            ui.vertical(|ui| {
                ui.add_space(1.0);
                text::body(&line.action, 15.0, TEXT).show(ui);
            });
        });
    }
    ui.add_space(6.0);
}
