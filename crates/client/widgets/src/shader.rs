//! A lighter shader in place of bevy_egui's.

use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;

/// Must follow bevy_egui's plugin.
pub fn plugin(app: &mut App) {
    let Some(mut shaders) = app.world_mut().get_resource_mut::<Assets<Shader>>() else { return };
    let shader = Shader::from_wgsl(include_str!("shader.wgsl"), file!());
    // Inserting under a fixed id cannot fail.
    _ = shaders.insert(&EGUI_SHADER_HANDLE, shader);
}
