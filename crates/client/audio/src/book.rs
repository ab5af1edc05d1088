//! The entries of `assets/sounds.ron`, whose opening comment explains each field.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::{Event, Party, Side};
use serde::Deserialize;
use session::Cue;

use crate::device::Device;

pub fn plugin(app: &mut App) {
    app.init_asset::<BookFile>().register_asset_loader(BookLoader).add_systems(
        Update,
        read.run_if(resource_exists::<Device>).run_if(not(resource_exists::<Book>)),
    );
}

/// The most sounds that one command makes.
const SOUNDS_A_TURN: usize = 3;

/// What everything sounds like.
#[derive(Resource, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    /// The music.
    pub music: Pieces,
    /// By the name of a [`Cue`].
    pub cues: BTreeMap<String, Sound>,
    /// The first entry that fits an event is used.
    pub events: Vec<Entry>,
}

/// The name of the file for each piece of music.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pieces {
    /// Outside the tower.
    pub menu: String,
    /// Inside it.
    pub exploration: String,
    /// While a boss is near.
    pub boss: String,
}

/// The sound of some events.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Their kinds.
    pub on: Vec<String>,
    /// The ids of their subjects. Empty means any.
    #[serde(default)]
    pub about: Vec<String>,
    #[serde(default)]
    when: Vec<String>,
    rank: u8,
    /// What is heard.
    pub play: Sound,
}

/// A file, and how to play it.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    /// Its path under `assets/sounds/`, without the extension.
    pub file: String,
    /// Added to the volume, in decibels.
    #[serde(default)]
    pub gain: f32,
    /// The most semitones by which the pitch strays, either way.
    #[serde(default)]
    pub vary: f32,
}

impl Book {
    /// The sound of something that the interface did.
    pub fn cue(&self, cue: Cue) -> Option<&Sound> {
        self.cues.get(&format!("{cue:?}"))
    }

    /// The few events of a command that matter most, each with a different sound, in order.
    pub fn choose<'a>(&self, events: &'a [Event]) -> Vec<(&'a Event, &Sound)> {
        let entry = |event| self.events.iter().find(|entry| entry.fits(event));
        let numbered = events.iter().enumerate();
        let mut heard: Vec<_> = numbered.filter_map(|(at, it)| Some((at, entry(it)?))).collect();
        heard.sort_by_key(|(_, entry)| Reverse(entry.rank));

        let mut chosen: Vec<(usize, &Sound)> = Vec::new();
        for (at, Entry { play, .. }) in heard {
            if chosen.len() < SOUNDS_A_TURN && chosen.iter().all(|(_, it)| it.file != play.file) {
                chosen.push((at, play));
            }
        }
        chosen.sort_by_key(|&(at, _)| at);
        chosen.into_iter().map(|(at, sound)| (&events[at], sound)).collect()
    }

    /// Every sound but the music. A file may come more than once.
    pub fn effects(&self) -> impl Iterator<Item = &Sound> {
        self.cues.values().chain(self.events.iter().map(|entry| &entry.play))
    }
}

impl Entry {
    fn fits(&self, event: &Event) -> bool {
        let subject = event.subject.as_ref().map(|subject| subject.id);
        self.on.iter().any(|kind| kind == event.kind)
            && (self.about.is_empty() || self.about.iter().any(|id| subject == Some(id)))
            && self.when.iter().all(|condition| holds(condition, event))
    }
}

fn holds(condition: &str, event: &Event) -> bool {
    let is_player = |unit: &Option<Party>| unit.as_ref().is_some_and(|it| it.side == Side::Player);
    match (condition.strip_prefix('!'), condition) {
        (Some(opposite), _) => !holds(opposite, event),
        (None, "by_player") => is_player(&event.actor),
        (None, "on_player") => is_player(&event.target),
        (None, name) => event.value(name) != 0,
    }
}

/// The asset path of a file that the book names.
pub fn path(file: &str) -> String {
    // In an asset's path, `#` would begin a label and `://` end a source.
    format!("sounds/{}.ogg", file.replace(['#', ':'], "_"))
}

#[derive(Asset, TypePath)]
struct BookFile(Book);

#[derive(TypePath)]
struct BookLoader;

impl AssetLoader for BookLoader {
    type Asset = BookFile;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<BookFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        ron::de::from_bytes(&bytes).map(BookFile).map_err(io::Error::other)
    }
}

/// A file that cannot be read is reported by the asset server, and the game stays silent.
fn read(
    mut commands: Commands,
    server: Res<AssetServer>,
    files: Res<Assets<BookFile>>,
    mut file: Local<Option<Handle<BookFile>>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let file = file.get_or_insert_with(|| server.load("sounds.ron")).id();
    if let Some(BookFile(book)) = files.get(file) {
        commands.insert_resource(book.clone());
    }
    if !server.load_state(file).is_failed() {
        redraw.write(RequestRedraw);
    }
}
