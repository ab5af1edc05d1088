//! The click of every button.

use bevy::prelude::*;
use bevy_egui::egui::output::OutputEvent;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::Cue;

use crate::Draw;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, click.after(Draw::Modal));
}

/// Every button reports its clicks to egui for screen readers, so none needs to know of sound.
fn click(mut contexts: EguiContexts, mut cues: MessageWriter<Cue>) -> Result {
    let is_click = |event: &OutputEvent| {
        matches!(
            event,
            OutputEvent::Clicked(_) | OutputEvent::DoubleClicked(_) | OutputEvent::TripleClicked(_)
        )
    };
    if contexts.ctx_mut()?.output(|output| output.events.iter().any(is_click)) {
        cues.write(Cue::Click);
    }
    Ok(())
}
