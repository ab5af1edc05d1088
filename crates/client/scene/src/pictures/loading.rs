//! Holds the first screen back until the shaders have been read.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use session::{Run, Screen};

pub fn plugin(app: &mut App) {
    app.init_state::<Loading>()
        .add_loading_state(
            LoadingState::new(Loading::Reading)
                .continue_to_state(Loading::Done)
                .on_failure_continue_to_state(Loading::Done)
                .load_collection::<Shaders>(),
        )
        .add_systems(OnEnter(Loading::Done), open_first_screen);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Loading {
    #[default]
    Reading,
    Done,
}

/// Keeps the map's shaders loaded.
#[derive(AssetCollection, Resource)]
struct Shaders {
    #[asset(path = "shaders/terrain.wgsl")]
    _terrain: Handle<Shader>,
    #[asset(path = "shaders/sprite.wgsl")]
    _sprite: Handle<Shader>,
    #[asset(path = "shaders/shape.wgsl")]
    _shape: Handle<Shader>,
    #[asset(path = "shaders/ascii.wgsl")]
    _ascii: Handle<Shader>,
}

fn open_first_screen(run: Option<Res<Run>>, mut screen: ResMut<NextState<Screen>>) {
    screen.set(if run.is_some() { Screen::Playing } else { Screen::MainMenu });
}
