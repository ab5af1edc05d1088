//! The built-in assets, in typed collections. The first screen waits for them, and for the packs' files.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use presentation::{Ogg, PngFile};
use session::{FilesChanged, Phase, Run, Screen};

use crate::loaders::File;
use crate::stack::Stack;
use crate::{FontFile, sources};

pub(crate) fn plugin(app: &mut App) {
    let collections = LoadingState::new(Loading::Reading)
        .continue_to_state(Loading::Done)
        .on_failure_continue_to_state(Loading::Done)
        .load_collection::<Pictures>()
        .load_collection::<Sounds>()
        .load_collection::<Typefaces>()
        .load_collection::<Shaders>();
    app.init_state::<Loading>().add_loading_state(collections);
    let open = open_first_screen.run_if(in_state(Loading::Done)).run_if(in_state(Screen::Loading));
    app.add_systems(Update, (open.before(Phase::Input), reload));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Loading {
    #[default]
    Reading,
    Done,
}

#[derive(AssetCollection, Resource)]
struct Pictures {
    #[asset(path = "sprites", collection(typed))]
    _sprites: Vec<Handle<File<PngFile>>>,
    #[asset(path = "portraits", collection(typed))]
    _portraits: Vec<Handle<File<PngFile>>>,
    #[asset(path = "icons", collection(typed))]
    _icons: Vec<Handle<File<PngFile>>>,
    #[asset(path = "tiles", collection(typed))]
    _tiles: Vec<Handle<File<PngFile>>>,
    #[asset(path = "pictures", collection(typed))]
    _pictures: Vec<Handle<File<PngFile>>>,
}

#[derive(AssetCollection, Resource)]
struct Sounds {
    #[asset(path = "sounds", collection(typed))]
    _all: Vec<Handle<File<Ogg>>>,
}

#[derive(AssetCollection, Resource)]
struct Shaders {
    #[asset(path = "shaders", collection(typed))]
    _all: Vec<Handle<Shader>>,
}

/// The fonts of the panels.
#[derive(AssetCollection, Resource)]
pub struct Typefaces {
    /// By their paths, such as `fonts/LinBiolinum_R.otf`.
    #[asset(
        paths(
            "fonts/LinBiolinum_R.otf",
            "fonts/LinBiolinum_RB.otf",
            "fonts/LinLibertine_RB.otf",
            "fonts/LinLibertine_RI.otf"
        ),
        collection(typed, mapped)
    )]
    pub files: HashMap<String, Handle<FontFile>>,
}

fn open_first_screen(
    run: Option<Res<Run>>,
    stacks: (Res<Stack<PngFile>>, Res<Stack<Ogg>>),
    mut screen: ResMut<NextState<Screen>>,
) {
    if !stacks.0.is_loading() && !stacks.1.is_loading() {
        screen.set(if run.is_some() { Screen::Playing } else { Screen::MainMenu });
    }
}

/// The checkout's shaders and fonts have no pack's over them, so the server does all that they need.
fn reload(mut changes: MessageReader<FilesChanged>, server: Res<AssetServer>) {
    for path in changes.read().flat_map(|change| &change.paths) {
        if let Some(path) = path
            .strip_prefix(sources::checkout())
            .ok()
            .filter(|it| it.starts_with("shaders") || it.starts_with("fonts"))
        {
            server.reload(path.to_owned());
        }
    }
}
