//! The sound files, and the decoded copies of those that are wanted.

use std::collections::{BTreeMap, BTreeSet};

use assets::Replaced;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::window::RequestRedraw;
use bevy_kira_audio::prelude::{AudioSource, StaticSoundData};
use presentation::Ogg;
use session::{Faults, Phase};
use std::path::PathBuf;

use crate::decode;

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_systems(Update, (refresh, collect).chain().before(Phase::Input));
}

/// Who wants a sound kept decoded.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Listener {
    Effects,
    /// The [occasional](presentation::Sound::is_occasional) effects that were heard lately.
    Occasions,
    Music,
}

/// Every map here is by names such as `sounds/music/menu`.
#[derive(Resource, Default)]
pub struct Library {
    files: BTreeMap<String, (Ogg, PathBuf)>,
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
        if let Some((ogg, _)) = self.files.get(&name).cloned() {
            let task = AsyncComputeTaskPool::get().spawn(async move { decode(&ogg).ok() });
            self.decoding.insert(name, task);
        }
    }

    fn report(&self, faults: &mut Faults) {
        let refused = self.undecodable.iter().filter_map(|name| self.files.get(name));
        let problems =
            refused.map(|(_, path)| presentation::problem(path, rules::text!("undecodable")));
        faults.set("decoding", problems.collect());
    }
}

fn name_of(file: &str) -> String {
    format!("sounds/{}", file.to_lowercase())
}

fn refresh(
    mut changes: MessageReader<Replaced<Ogg>>,
    mut library: ResMut<Library>,
    mut faults: ResMut<Faults>,
) {
    if changes.is_empty() {
        return;
    }
    for Replaced { name, value } in changes.read() {
        let (name, ogg) = (name.clone(), value.clone());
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
