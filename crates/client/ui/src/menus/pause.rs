//! The pause menu, which asks before it throws a run away.

use bevy::prelude::*;
use bevy_egui::egui::Context;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Intent, Modal, Modals, Run, Screen};

use crate::backend::Draw;
use crate::kit::{button, layout, text};
use crate::theme::{MUTED, TEXT};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(super::on_top(Modal::Pause)),
    );
}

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
    modals: Res<Modals>,
    mut leaving: Local<Option<Intent>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    if modals.is_changed() {
        *leaving = None;
    }
    let ctx = contexts.ctx_mut()?;
    if let Some(exit) = leaving.clone() {
        match confirm(ctx, &run) {
            Some(true) => _ = intents.write(exit),
            Some(false) => *leaving = None,
            None => {}
        }
        return Ok(());
    }
    layout::modal(ctx, "Paused", WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        if button::primary(ui, "Resume", WIDTH).clicked() {
            intents.write(Intent::Back);
        }
        for (label, panel) in [("Sound", Modal::Sound)].into_iter().chain(super::PANELS) {
            if button::plain(ui, label, WIDTH).clicked() {
                intents.write(Intent::Open(panel));
            }
        }
        let nothing_to_lose = run.seen.turn == 0 || run.is_over();
        for (label, exit) in EXITS {
            match button::plain(ui, label, WIDTH).clicked() {
                true if nothing_to_lose => _ = intents.write(exit),
                true => *leaving = Some(exit),
                false => {}
            }
        }
        text::body(format!("Seed {}", run.seen.seed), 14.0, MUTED).show_centred(ui);
    });
    Ok(())
}

/// Asks whether to give up the run, and gives the answer once there is one.
fn confirm(ctx: &Context, run: &Run) -> Option<bool> {
    let mut answer = None;
    layout::modal(ctx, "Abandon this run?", 408.0, |ui| {
        let (name, floor) = (&run.seen.player.unit.look.name, run.seen.floor);
        let warning = format!("{name} has reached floor {floor}. The run cannot be resumed.");
        text::body(warning, 16.0, TEXT).show_centred(ui);
        ui.add_space(12.0);
        ui.horizontal(|ui| {
            // The second half of a double click on the menu must not give the answer.
            let abandon = button::plain(ui, "Abandon", 200.0);
            if abandon.clicked() && !abandon.double_clicked() {
                answer = Some(true);
            }
            if button::primary(ui, "Stay", 200.0).clicked() {
                answer = Some(false);
            }
        });
    });
    answer
}
