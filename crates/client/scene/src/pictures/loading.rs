//! Reads every picture before the first screen. One that cannot be read is left out.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use session::{Art, Run, Screen};

use super::source::picture_names;

pub fn plugin(app: &mut App) {
    app.init_state::<Loading>()
        .add_loading_state(
            LoadingState::new(Loading::Reading)
                .continue_to_state(Loading::Done)
                .on_failure_continue_to_state(Loading::Salvaging)
                .load_collection::<Pictures>(),
        )
        .add_systems(Update, salvage.run_if(in_state(Loading::Salvaging)))
        .add_systems(OnEnter(Loading::Done), open_first_screen);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Loading {
    #[default]
    Reading,
    /// A file was damaged, and the others are still being read.
    Salvaging,
    Done,
}

/// The pictures that were read.
#[derive(Resource)]
struct Pictures(Art);

impl AssetCollection for Pictures {
    fn load(world: &mut World) -> Vec<UntypedHandle> {
        let server = world.resource::<AssetServer>();
        let load = |name| server.load::<Image>(format!("{name}.png")).untyped();
        picture_names().into_iter().map(load).collect()
    }

    fn create(world: &mut World) -> Self {
        let server = world.resource::<AssetServer>();
        Self(Art(requested(server).filter(|(_, image)| server.is_loaded(image)).collect()))
    }
}

fn requested(server: &AssetServer) -> impl Iterator<Item = (String, Handle<Image>)> {
    picture_names().into_iter().filter_map(|name| {
        let image = server.get_handle(format!("{name}.png"))?;
        Some((name, image))
    })
}

fn salvage(world: &mut World) {
    let server = world.resource::<AssetServer>();
    if !requested(server).any(|(_, image)| server.load_state(&image).is_loading()) {
        let pictures = Pictures::create(world);
        world.insert_resource(pictures);
        world.resource_mut::<NextState<Loading>>().set(Loading::Done);
    }
}

fn open_first_screen(
    mut pictures: ResMut<Pictures>,
    run: Option<Res<Run>>,
    mut art: ResMut<Art>,
    mut screen: ResMut<NextState<Screen>>,
) {
    *art = std::mem::take(&mut pictures.0);
    screen.set(if run.is_some() { Screen::Playing } else { Screen::MainMenu });
}
