//! The pause menu's panel of volumes.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::label;
use session::{Cue, Intent, Layer, Modal, Settings, modal};
use widgets::{Draw, button, layout};

use crate::dials;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Modal).run_if(modal::on_top(SOUND)));
}

/// The volumes alone.
pub const SOUND: Modal = Modal::new("sound", Layer::Menu);

fn draw(
    mut contexts: EguiContexts,
    mut settings: ResMut<Settings>,
    mut cues: MessageWriter<Cue>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut wanted = *settings;
    layout::modal(contexts.ctx_mut()?, label!("sound"), 380.0, |ui| {
        volumes(ui, &mut wanted);
        ui.add_space(10.0);
        if ui.vertical_centered(|ui| button::close(ui, label!("sound-done"), 200.0)).inner.clicked()
        {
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
    dials::volume(ui, label!("sound-music"), &mut settings.music);
    dials::volume(ui, label!("sound-effects"), &mut settings.effects);
}
