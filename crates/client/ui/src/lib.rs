//! The menus, character creation and the panels around the map, drawn with egui.
//!
//! egui may run its pass twice in a frame, so the screens never change the run: they read it and
//! send [`session::Intent`]s.

mod backend;
mod clipboard;
mod creation;
mod editing;
mod fonts;
mod kit;
mod learning;
mod menus;
mod navigation;
mod pachinko;
mod palette;
mod panels;
mod play;
mod records;
mod repaint;
mod shader;
#[cfg(test)]
mod test_screen;
#[cfg(test)]
mod tests;
mod theme;

use bevy::prelude::*;

static TEXT: rules::TextFile =
    rules::TextFile::new("window", include_str!("../../../../assets/text/en/window.ftl"));

/// Adds egui, its camera and every screen.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        backend::plugin,
        repaint::plugin,
        shader::plugin,
        palette::plugin,
        fonts::plugin,
        kit::picture::plugin,
        screens,
    ));
}

/// All that needs no renderer.
fn screens(app: &mut App) {
    app.add_plugins((
        backend::passes,
        navigation::plugin,
        clipboard::plugin,
        menus::plugin,
        records::plugin,
        creation::plugin,
        play::plugin,
        learning::plugin,
        panels::plugin,
        pachinko::plugin,
        editing::plugin,
    ));
}
