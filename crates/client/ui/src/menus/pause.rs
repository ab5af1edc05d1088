//! The pause menu.

use bevy::prelude::*;

use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Intent, Modal, Run, SaveState, Screen};

use crate::backend::Draw;
use crate::kit::{button, layout, text};
use crate::theme::{MUTED, ORANGE};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(super::on_top(Modal::Pause)),
    );
}

/// The two panels to browse, side by side.
const BOOKS: [(&str, Intent); 2] =
    [("Manual", Intent::Open(Modal::Manual)), ("Archive", Intent::Open(Modal::Archive))];
/// The ways out of a run.
const EXITS: [(&str, Intent); 3] = [
    ("New Game", Intent::Show(Screen::Creation)),
    ("Main Menu", Intent::Show(Screen::MainMenu)),
    ("Quit", Intent::Quit),
];
const WIDTH: f32 = 280.0;

fn draw(
    mut contexts: EguiContexts,
    run: Res<Run>,
    save_state: Option<Res<SaveState>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    layout::modal(ctx, "Paused", WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        if button::primary(ui, "Resume", WIDTH).clicked() {
            intents.write(Intent::Back);
        }
        if button::plain(ui, "Sound", WIDTH).clicked() {
            intents.write(Intent::Open(Modal::Sound));
        }
        intents.write_batch(super::pair(ui, WIDTH, BOOKS));
        for (label, panel) in [("Settings", Modal::Settings), ("Controls", Modal::Controls)] {
            if button::plain(ui, label, WIDTH).clicked() {
                intents.write(Intent::Open(panel));
            }
        }
        for (label, exit) in EXITS {
            if button::plain(ui, label, WIDTH).clicked() {
                intents.write(exit);
            }
        }
        match save_state.as_ref().map(|save_state| save_state.why_unsaved()) {
            Some(None) => text::body("The run is saved as you play.", 14.0, MUTED).show_centred(ui),
            _ => text::bold("Quitting loses what is not saved.", 14.0, ORANGE).show_centred(ui),
        };
        text::body(format!("Seed {}", run.seen.seed), 14.0, MUTED).show_centred(ui);
    });
    Ok(())
}
