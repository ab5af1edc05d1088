//! Which of the files with one name is in use: the topmost that has ever been sound. So a broken
//! file leaves its last good version in use, or else the one beneath it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::asset::{AssetLoadFailedEvent, AssetPath};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use presentation::{Listing, Medium, Ogg, PngFile};
use rules::Problem;
use session::{Faults, FilesChanged, Folders};

use crate::loaders::File;
use crate::sources;

pub(crate) fn plugin<M: Keep>(app: &mut App) {
    app.insert_resource(Stack::<M> { names: default(), strays: Vec::new() })
        .add_message::<Replaced<M>>();
    let list = list::<M>.run_if(resource_changed::<Folders>.or_eager(on_message::<FilesChanged>));
    let wanted = on_message::<AssetEvent<File<M>>>
        .or_eager(on_message::<AssetLoadFailedEvent<File<M>>>)
        .or_eager(resource_changed::<Stack<M>>);
    app.add_systems(PreUpdate, (list, take::<M>.run_if(wanted), stay_awake::<M>).chain());
}

/// A medium that is cheap to clone.
pub(crate) trait Keep: Medium + Clone {
    /// The owner of its faults.
    const OWNER: &str;
}

impl Keep for Ogg {
    const OWNER: &str = "sounds";
}

impl Keep for PngFile {
    const OWNER: &str = "pictures";
}

/// A name stands for another picture or sound, or for none. It is sent in [`PreUpdate`].
#[derive(Message)]
pub struct Replaced<T: Send + Sync + 'static> {
    /// Its path in lower case with no extension: `sprites/ronin`.
    pub name: String,
    /// What it stands for now, and the file of that.
    pub value: Option<(T, PathBuf)>,
}

/// Every file of one medium.
#[derive(Resource)]
pub(crate) struct Stack<M: Keep> {
    names: BTreeMap<String, Files<M>>,
    strays: Vec<Problem>,
}

/// The files with one name, the lowest first.
struct Files<M: Keep> {
    layers: Vec<Layer<M>>,
    has_changed: bool,
}

struct Layer<M: Keep> {
    /// As a problem names it.
    file: PathBuf,
    handle: Handle<File<M>>,
    last_good: Option<M>,
    problem: Option<Problem>,
    is_loading: bool,
}

impl<M: Keep> Stack<M> {
    pub fn is_loading(&self) -> bool {
        self.names.values().flat_map(|it| &it.layers).any(|layer| layer.is_loading)
    }
}

/// The files under each name, with their paths for the server.
fn find<M: Medium>(
    folders: &[PathBuf],
) -> (BTreeMap<String, Vec<(PathBuf, AssetPath<'static>)>>, Vec<Problem>) {
    let (Listing { files, strays }, checkout) = (Listing::of::<M>(folders), sources::checkout());
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for file in files {
        let layers = found.entry(file.name.clone()).or_default();
        let built_in = AssetPath::from_path_buf(file.within.clone());
        match file.folder {
            None => layers.push((file.within, built_in)),
            // The default source reads it in place of its built-in twin.
            Some(index)
                if folders[index] == checkout
                    && layers.first().is_some_and(|it| it.1 == built_in) =>
            {
                layers[0].0 = checkout.join(file.within);
            }
            Some(index) => layers.push((
                folders[index].join(&file.within),
                sources::in_folder(&folders[index], &file.within),
            )),
        }
    }
    (found, strays)
}

/// Has the server load the files that are new, and load again those that were written.
fn list<M: Keep>(
    mut changes: MessageReader<FilesChanged>,
    folders: Res<Folders>,
    server: Res<AssetServer>,
    mut stack: ResMut<Stack<M>>,
) {
    let touched = std::collections::BTreeSet::from_iter(changes.read().flat_map(|it| &it.paths));
    let (mut found, strays) = find::<M>(&folders.0);
    stack.strays = strays;
    for name in stack.names.keys() {
        found.entry(name.clone()).or_default();
    }
    for (name, wanted) in found {
        let files =
            stack.names.entry(name).or_insert(Files { layers: Vec::new(), has_changed: false });
        let mut old = std::mem::take(&mut files.layers);
        // The order of the packs may have changed.
        files.has_changed |= !old.iter().map(|it| &it.file).eq(wanted.iter().map(|it| &it.0))
            && old.len() == wanted.len();
        for (file, path) in wanted {
            let Some(at) = old.iter().position(|it| it.handle.path() == Some(&path)) else {
                files.layers.push(Layer {
                    file,
                    handle: server.load(path),
                    last_good: None,
                    problem: None,
                    is_loading: true,
                });
                continue;
            };
            let mut layer = old.remove(at);
            if touched.contains(&file) || layer.file != file {
                server.reload(path);
                (layer.file, layer.is_loading) = (file, true);
            }
            files.layers.push(layer);
        }
        files.has_changed |= !old.is_empty();
    }
}

/// Takes in what has been loaded, and tells of each name that it changes.
fn take<M: Keep>(
    mut failures: MessageReader<AssetLoadFailedEvent<File<M>>>,
    mut loaded: ResMut<Assets<File<M>>>,
    (mut stack, mut faults): (ResMut<Stack<M>>, ResMut<Faults>),
    mut changes: MessageWriter<Replaced<M>>,
) {
    let failures = BTreeMap::from_iter(failures.read().map(|it| (it.id, it.error.to_string())));
    let Stack { names, strays } = stack.bypass_change_detection();
    for (name, files) in names.iter_mut() {
        for layer in &mut files.layers {
            let failure = || {
                failures
                    .get(&layer.handle.id())
                    .map(|why| M::read(Err(std::io::Error::other(why.clone()))))
            };
            let Some(read) =
                loaded.get_mut_untracked(&layer.handle).and_then(|it| it.0.take()).or_else(failure)
            else {
                continue;
            };
            layer.is_loading = false;
            layer.problem = read.as_ref().err().map(|why| presentation::problem(&layer.file, why));
            if let Ok(value) = read {
                (layer.last_good, files.has_changed) = (Some(value), true);
            }
        }
        if std::mem::take(&mut files.has_changed) {
            let value = files
                .layers
                .iter()
                .rev()
                .find_map(|it| Some((it.last_good.clone()?, it.file.clone())));
            changes.write(Replaced { name: name.clone(), value });
        }
    }
    names.retain(|_, files| !files.layers.is_empty());
    let problems = names.values().flat_map(|it| &it.layers).filter_map(|it| it.problem.clone());
    faults.set(M::OWNER, problems.chain(strays.iter().cloned()).collect());
}

/// A load ends on another thread, which cannot wake the window.
fn stay_awake<M: Keep>(
    stack: Res<Stack<M>>,
    mut is_waiting: Local<bool>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    *is_waiting = (*is_waiting || stack.is_changed()) && stack.is_loading();
    if *is_waiting {
        redraw.write(RequestRedraw);
    }
}
