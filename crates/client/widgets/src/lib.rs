//! The obsidian-and-gold widgets that every screen is built from, and the adapter for egui.
//!
//! egui may run its pass twice in a frame, so a screen never changes the run: it reads it and sends
//! [`session::Intent`]s.

pub mod ability;
mod backend;
pub mod bar;
pub mod button;
pub mod card;
mod click;
pub mod clipboard;
pub mod focus;
pub mod fonts;
pub mod frame;
pub mod item;
pub mod layout;
pub mod listing;
mod navigation;
mod palette;
pub mod picture;
mod repaint;
mod resting;
mod shader;
pub mod stat;
pub mod sums;
pub mod text;
pub mod theme;
pub mod tip;

use bevy::prelude::*;

pub use backend::{Draw, SMALLEST_SIZE, zoom_factor};

static TEXT: rules::TextFile =
    rules::TextFile::new("widgets", include_str!("../../../../assets/text/en/widgets.ftl"));

/// Adds egui, its camera and its fonts.
pub fn renderer(app: &mut App) {
    app.add_plugins((
        backend::plugin,
        repaint::plugin,
        shader::plugin,
        palette::plugin,
        fonts::plugin,
        picture::plugin,
    ));
}

/// Adds all that needs no renderer.
pub fn plugin(app: &mut App) {
    app.add_plugins((backend::passes, navigation::plugin, clipboard::plugin, click::plugin));
}
