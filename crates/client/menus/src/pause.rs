//! The pause menu.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{label, text};
use session::{Intent, Modal, Run, SaveState, Screen, modal};
use widgets::theme::{MUTED, ORANGE};
use widgets::{Draw, button, layout, text};

use crate::{ARCHIVE, SOUND, rows};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(modal::on_top(Modal::PAUSE)),
    );
}

/// The two panels to browse, side by side.
fn books() -> [(&'static str, Intent); 2] {
    [
        (label!("pause-manual"), Intent::Open(Modal::MANUAL)),
        (label!("pause-archive"), Intent::Open(ARCHIVE)),
    ]
}

/// The ways out of a run.
fn exits() -> [(&'static str, Intent); 3] {
    [
        (label!("pause-new-game"), Intent::Show(Screen::Creation)),
        (label!("pause-main-menu"), Intent::Show(Screen::MainMenu)),
        (label!("pause-quit"), Intent::Quit),
    ]
}

const WIDTH: f32 = 280.0;

fn draw(
    mut contexts: EguiContexts,
    run: Res<Run>,
    save_state: Option<Res<SaveState>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    layout::modal(ctx, label!("pause-paused"), WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        if button::close(ui, label!("pause-resume"), WIDTH).clicked() {
            intents.write(Intent::Back);
        }
        if button::plain(ui, label!("pause-sound"), WIDTH).clicked() {
            intents.write(Intent::Open(SOUND));
        }
        intents.write_batch(rows::pair(ui, WIDTH, books()));
        for (label, panel) in [
            (label!("pause-settings"), Modal::SETTINGS),
            (label!("pause-controls"), Modal::CONTROLS),
        ] {
            if button::plain(ui, label, WIDTH).clicked() {
                intents.write(Intent::Open(panel));
            }
        }
        let [new_game, main_menu, quit] = exits();
        for (label, exit) in [new_game, main_menu] {
            if button::plain(ui, label, WIDTH).clicked() {
                intents.write(exit);
            }
        }
        let saved = save_state.as_ref().filter(|it| it.why_unsaved().is_none() && !run.is_over());
        match saved.and_then(|it| it.followed()) {
            Some(id) => {
                let give_up = (label!("pause-give-up"), orders::continuing::abandon(id));
                let asked = rows::pair(ui, WIDTH, [quit, give_up]);
                // The run is put away first, as it is when it is given up from the list.
                let is_given_up = matches!(asked, Some(Intent::Do(_)));
                intents.write_batch(is_given_up.then_some(Intent::Show(Screen::MainMenu)));
                intents.write_batch(asked);
            }
            None => {
                _ = intents
                    .write_batch(button::plain(ui, quit.0, WIDTH).clicked().then_some(quit.1))
            }
        }
        match save_state.as_ref().map(|save_state| save_state.why_unsaved()) {
            Some(None) => text::body(label!("pause-run-saved-as"), 14.0, MUTED).show_centred(ui),
            _ => text::bold(label!("pause-quitting-loses-what"), 14.0, ORANGE).show_centred(ui),
        };
        text::body(text!("pause-seed", seed = run.seen.seed.to_string()), 14.0, MUTED)
            .show_centred(ui);
    });
    Ok(())
}
