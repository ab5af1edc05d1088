//! Bevy's own plugins, and the window with its title.

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::asset::AssetMetaCheck;
use bevy::log::{DEFAULT_FILTER, Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::WindowMode;
use bevy::winit::WinitPlugin;
use rules::text;
use session::{Phase, Run, Screen, Settings};

use crate::graphics::Graphics;
use crate::unable::Display;

pub fn plugin(app: &mut App) {
    let window =
        Window { title: text!("title").into(), resolution: (1280, 720).into(), ..default() };
    // winit warns of each setting that a plain X server lacks.
    let filter = format!("{DEFAULT_FILTER},winit=error");
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin { level: Level::WARN, filter, ..default() })
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .set(ImagePlugin::default_nearest())
            .add_before::<WinitPlugin>(Display)
            .disable::<WinitPlugin>()
            .add_before::<RenderPlugin>(Graphics)
            .disable::<RenderPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>(),
    );
    app.add_systems(Update, show_progress_in_title.in_set(Phase::Draw));
    app.add_systems(Update, fill_screen.run_if(resource_changed::<Settings>));
}

fn fill_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn show_progress_in_title(
    screen: Res<State<Screen>>,
    run: Option<Res<Run>>,
    mut window: Single<&mut Window>,
) {
    let title = match run.as_ref().map(|run| &run.seen) {
        Some(seen) if matches!(screen.get(), Screen::Playing | Screen::GameOver) => {
            let name = &seen.player.unit.look.name;
            text!("title-in-play", name = name, floor = seen.floor, turn = seen.turn)
        }
        _ => text!("title"),
    };
    if window.title != title {
        window.title = title.into();
    }
}
