//! The pause menu's panel of volumes.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Cue, Intent, Modal, Settings};

use super::dials;
use crate::backend::Draw;
use crate::kit::{button, layout};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(super::on_top(Modal::Sound)),
    );
}

fn draw(
    mut contexts: EguiContexts,
    mut settings: ResMut<Settings>,
    mut cues: MessageWriter<Cue>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut wanted = *settings;
    layout::modal(contexts.ctx_mut()?, "Sound", 380.0, |ui| {
        volumes(ui, &mut wanted);
        ui.add_space(10.0);
        if ui.vertical_centered(|ui| button::primary(ui, "Done", 200.0)).inner.clicked() {
            intents.write(Intent::Back);
        }
    });
    if wanted.effects != settings.effects {
        cues.write(Cue::Sample);
    }
    settings.set_if_neq(wanted.clamped());
    Ok(())
}

/// The dials, which Settings shows too.
pub(super) fn volumes(ui: &mut Ui, settings: &mut Settings) {
    dials::volume(ui, "Music", &mut settings.music);
    dials::volume(ui, "Effects", &mut settings.effects);
}
