//! A screen of the least size, with the game's fonts, to click on in tests.

use bevy_egui::egui::Ui;
use egui_kittest::Harness;

/// Draws `contents` until it has settled.
pub fn showing<S>(
    state: S,
    mut contents: impl FnMut(&mut Ui, &mut S) + 'static,
) -> Harness<'static, S> {
    let mut dressed = false;
    let frame = move |ui: &mut Ui, state: &mut S| {
        // New fonts arrive with the next frame.
        if std::mem::replace(&mut dressed, true) {
            contents(ui, state);
        } else {
            ui.ctx().set_fonts(crate::fonts::bundled());
            crate::theme::apply(ui.ctx());
        }
    };
    let mut screen = Harness::builder().with_size([1024.0, 600.0]).build_ui_state(frame, state);
    screen.run_steps(3);
    screen
}
