//! The sound files, abreast of the [`Folders`], and the decoded copies of those that are wanted.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::window::RequestRedraw;
use bevy_kira_audio::prelude::{AudioSource, StaticSoundData};
use presentation::{AssetIndex, Ogg};
use rules::Problem;
use session::{Faults, FilesChanged, Folders};

use crate::decode;

pub fn plugin(app: &mut App) {
    // Files are checked with no device too, so that a fault is told on any machine.
    let refresh = refresh.run_if(run_once.or_eager(on_message::<FilesChanged>));
    app.init_resource::<Library>().add_systems(PreUpdate, (refresh, collect).chain());
}

/// Who wants a sound kept decoded.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Listener {
    Effects,
    /// The [occasional](presentation::Sound::is_occasional) effects that were heard lately.
    Occasions,
    Music,
}

/// Every map here is by the shelf's names, such as `sounds/music/menu`.
#[derive(Resource, Default)]
pub struct Library {
    shelf: AssetIndex<Ogg>,
    files: BTreeMap<String, Ogg>,
    wanted: BTreeMap<Listener, BTreeSet<String>>,
    decoding: BTreeMap<String, Task<Option<StaticSoundData>>>,
    /// The last good version of each.
    decoded: BTreeMap<String, Handle<AudioSource>>,
    /// Files that are whole, but which the decoder refuses.
    undecodable: BTreeSet<String>,
}

impl Library {
    /// A file that `sounds.ron` names, once it is decoded. An edit gives it a new handle.
    pub fn get(&self, file: &str) -> Option<&Handle<AudioSource>> {
        self.decoded.get(&name_of(file))
    }

    /// Whether such a file is on its way.
    pub fn is_decoding(&self, file: &str) -> bool {
        self.decoding.contains_key(&name_of(file))
    }

    /// Replaces the files that one listener wants. Decoded sound is large, so the others go.
    pub fn want<'a>(&mut self, listener: Listener, files: impl IntoIterator<Item = &'a String>) {
        self.wanted.insert(listener, files.into_iter().map(|file| name_of(file)).collect());
        let wanted: BTreeSet<_> = self.wanted.values().flatten().cloned().collect();
        self.decoded.retain(|name, _| wanted.contains(name));
        self.decoding.retain(|name, _| wanted.contains(name));
        for name in wanted {
            if !self.decoded.contains_key(&name) && !self.decoding.contains_key(&name) {
                self.begin_decoding(name);
            }
        }
    }

    fn begin_decoding(&mut self, name: String) {
        if let Some(ogg) = self.files.get(&name).cloned() {
            let task = AsyncComputeTaskPool::get().spawn(async move { decode(&ogg).ok() });
            self.decoding.insert(name, task);
        }
    }

    fn report(&self, faults: &mut Faults) {
        let refused = self.undecodable.iter().filter_map(|name| self.shelf.source(name));
        let message = "the sound cannot be decoded: export it again as Ogg Vorbis";
        let refused = refused.map(|path| Problem::at(&path.display().to_string(), "", 0, message));
        let problems = self.shelf.problems().chain(self.shelf.strays()).chain(refused);
        faults.set("sounds", problems.collect());
    }
}

fn name_of(file: &str) -> String {
    format!("sounds/{}", file.to_lowercase())
}

fn refresh(
    mut changes: MessageReader<FilesChanged>,
    folders: Res<Folders>,
    mut library: ResMut<Library>,
    mut faults: ResMut<Faults>,
) {
    let touched: Vec<_> = changes.read().flat_map(|it| it.paths.clone()).collect();
    let mut changed = Vec::new();
    library.shelf.refresh(&folders.0, &touched, |name, ogg| changed.push((name.to_owned(), ogg)));
    for (name, ogg) in changed {
        library.undecodable.remove(&name);
        library.decoding.remove(&name);
        let Some(ogg) = ogg else {
            library.files.remove(&name);
            library.decoded.remove(&name);
            continue;
        };
        library.files.insert(name.clone(), ogg);
        if library.wanted.values().any(|names| names.contains(&name)) {
            library.begin_decoding(name);
        }
    }
    library.report(&mut faults);
}

fn collect(
    mut library: ResMut<Library>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut faults: ResMut<Faults>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (name, mut task) in std::mem::take(&mut library.decoding) {
        redraw.write(RequestRedraw);
        match check_ready(&mut task) {
            None => _ = library.decoding.insert(name, task),
            Some(Some(sound)) => {
                library.decoded.insert(name, sources.add(AudioSource { sound }));
            }
            Some(None) => {
                library.undecodable.insert(name);
                library.report(&mut faults);
            }
        }
    }
}
