//! The adapter for bevy_egui: its camera, its input, its scale and the order of drawing.

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraOutputMode;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::upscaling::upscaling;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_resource::BlendState;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Event, Key, Modifiers, Order};
use bevy_egui::render::{egui_pass, prepare_egui_pass};
use bevy_egui::{
    EguiContext, EguiContexts, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet,
    EguiPreUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
};
use session::{MapViewport, Modals};

use crate::{fonts, theme};

pub fn plugin(app: &mut App) {
    // Choosing a texture for each pixel is slow in software, and saves little with so few.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        // Or letters that egui has just drawn into its font texture are missing for a frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PreStartup, spawn_camera)
        .add_systems(
            PreUpdate,
            (filter_input, fit_scale)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        );
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(PanelsOnly, (prepare_egui_pass, egui_pass, upscaling).chain());
    }
}

/// Orders the egui pass, which ends by saying what input it has taken.
pub fn passes(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (Draw::Screen, Draw::Cards, Draw::Modal).chain())
        .add_systems(EguiPrimaryContextPass, claim_input.after(Draw::Modal));
}

/// What the interface's camera runs. Bevy's own passes would clear a depth buffer for nothing.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct PanelsOnly;

/// The layers of the egui pass, back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// Whatever fills the window.
    Screen,
    /// The cards beside the fight.
    Cards,
    /// What covers both.
    Modal,
}

/// The size that the screens are designed for. A larger window scales them up.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// The least size that holds every screen. A smaller window scales them down.
pub const SMALLEST_SIZE: Vec2 = Vec2::new(1024.0, 600.0);

fn spawn_camera(mut commands: Commands, mut settings: ResMut<EguiGlobalSettings>) {
    settings.auto_create_primary_context = false;
    let mut context = EguiContext::default();
    context.get_mut().set_fonts(fonts::bundled());
    theme::apply(context.get_mut());
    // A press that wakes the window carries the time at which it fell asleep, and would seem too
    // long to be a click.
    context.get_mut().options_mut(|it| it.input_options.max_click_duration = f64::INFINITY);
    // A second camera would otherwise be blended onto the window, though it is the whole picture.
    let blend_state = Some(BlendState::REPLACE);
    let output_mode = CameraOutputMode::Write { blend_state, clear_color: ClearColorConfig::None };
    commands.spawn((
        Name::new("Interface camera"),
        Camera2d,
        Camera { order: 1, clear_color: ClearColorConfig::None, output_mode, ..default() },
        Msaa::Off,
        session::shared_picture(),
        CameraRenderGraph::new(PanelsOnly),
        RenderLayers::none(),
        context,
        PrimaryEguiContext,
    ));
}

fn filter_input(
    egui: Single<(&mut EguiInput, &mut EguiContext), With<PrimaryEguiContext>>,
    mut held: Local<Modifiers>,
) {
    let (mut input, mut context) = egui.into_inner();
    let typing = context.get_mut().text_edit_focused();
    input.events.retain(|event| match event {
        // bevy_egui sends this every frame, and any event makes egui ask for another frame.
        Event::ModifiersChanged(now) => std::mem::replace(&mut *held, *now) != *now,
        // These keys belong to the game, and would otherwise move egui's focus.
        Event::Key { key: Key::Tab | Key::ArrowUp | Key::ArrowDown, .. } => false,
        Event::Key { key: Key::ArrowLeft | Key::ArrowRight, .. } => typing,
        _ => true,
    });
}

fn fit_scale(
    settings: Res<session::Settings>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
) {
    context.get_mut().set_zoom_factor(zoom_factor(&window, &settings));
}

/// The window's logical pixels for each point of the interface.
pub fn zoom_factor(window: &Window, settings: &session::Settings) -> f32 {
    let pixels = window.physical_size().as_vec2();
    let native = window.scale_factor();
    // Quarter steps keep hairlines and pixel art even.
    let designed = ((pixels / DESIGN_SIZE).min_element() * 4.0).floor() / 4.0;
    let largest = ((pixels / SMALLEST_SIZE).min_element() * 20.0).floor() / 20.0;
    let wanted = designed.max(native).min(largest) * settings.interface_scale as f32 / 100.0;
    let pixels_per_point = wanted.min(largest).max(0.5);
    pixels_per_point / native
}

/// Tells the map and the controls which input is not theirs.
fn claim_input(
    mut contexts: EguiContexts,
    modals: Res<Modals>,
    mut viewport: ResMut<MapViewport>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let layer = ctx.pointer_latest_pos().and_then(|pos| ctx.layer_id_at(pos));
    let over_panel = layer.is_some_and(|layer| layer.order != Order::Background);
    let over_button = ctx.pointer_latest_pos().is_some_and(|pos| crate::focus::covers(ctx, pos));
    let pointer = over_panel || over_button || ctx.dragged_id().is_some() || !modals.0.is_empty();
    let keyboard = ctx.text_edit_focused();
    if (viewport.pointer_taken, viewport.keyboard_taken) != (pointer, keyboard) {
        viewport.pointer_taken = pointer;
        viewport.keyboard_taken = keyboard;
    }
    Ok(())
}
