//! `sounds.ron`: the music, and what events and the interface sound like.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use content::{Definition, Schema, Settings};
use rules::{Event, Party, Side};
use serde::Deserialize;

use crate::{ConfigFile, Layers, bounds};

/// The most sounds that one command makes.
const SOUNDS_A_TURN: usize = 3;
/// What `on` calls the first sight of a kind of creature, for which the rules have no event.
const MET: &str = "met";

/// What things sound like. A file is named by its path under `sounds/`, without `.ogg`.
#[content::documented]
#[derive(Clone, Default, PartialEq)]
pub struct Sounds {
    /// The music.
    pub music: Pieces,
    /// By the name of something that the interface does.
    pub cues: BTreeMap<String, Sound>,
    /// The first entry that fits an event is used.
    pub events: Vec<Entry>,
}

impl ConfigFile for Sounds {
    const FILE: &'static str = "sounds.ron";

    fn describe(schema: &mut Schema) {
        schema.add_settings::<Pieces>();
        schema.add_section::<Sound>();
        schema.add_section::<Entry>();
    }

    fn gather(layers: &Layers) -> Self {
        Self {
            music: layers.settings(),
            cues: layers.entries().collect(),
            events: layers.newest_first(),
        }
    }
}

/// The file of each piece of music.
#[content::documented]
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pieces {
    /// Outside the tower.
    pub menu: String,
    /// At the School; `menu` if left out.
    #[serde(default)]
    pub school: Option<String>,
    /// Inside the tower.
    pub exploration: String,
    /// While a boss is near.
    pub boss: String,
    /// While a named curse is fought.
    pub horror: String,
    /// In place of `exploration`, by the id of the territory.
    pub territories: BTreeMap<String, String>,
    /// In place of `exploration`, by the id of the land.
    #[serde(default)]
    pub lands: BTreeMap<String, String>,
    /// In place of `horror`, by the id of the creature.
    #[serde(default)]
    pub horrors: BTreeMap<String, String>,
}

impl Pieces {
    /// The piece for a floor on which nothing great is being fought.
    pub fn of_place(&self, territory: Option<&str>, land: Option<&str>) -> &String {
        let own = territory.and_then(|id| self.territories.get(id));
        own.or_else(|| self.lands.get(land?)).unwrap_or(&self.exploration)
    }

    /// Every piece.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        let general = [&self.menu, &self.exploration, &self.boss, &self.horror];
        let own =
            [&self.territories, &self.lands, &self.horrors].into_iter().flat_map(BTreeMap::values);
        general.into_iter().chain(&self.school).chain(own)
    }
}

/// The sounds of events. An event plays the first entry that fits it, and a pack's new entries are
/// tried first.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// The kinds of event. `met` is the first sight, on a floor, of a kind of creature that `about`
    /// names.
    pub on: Vec<String>,
    /// The ids of their subjects; any, if left out.
    #[serde(default)]
    pub about: Vec<String>,
    /// All must hold: `by_player`, `on_player`, or a number of the event that is not 0. `!`
    /// negates.
    #[serde(default)]
    pub when: Vec<String>,
    /// A command plays only its three highest-ranked sounds.
    pub rank: u8,
    /// What is heard.
    pub play: Sound,
}

/// A file, and how to play it. In `cues`, these are the sounds of the interface, by name.
#[content::documented(shared)]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    /// Its path under `sounds/`, without `.ogg`. One in a folder is decoded only when it is wanted.
    pub file: String,
    /// Decibels to add.
    #[serde(default, deserialize_with = "bounds::number::<{ -60 }, 12, _>")]
    pub gain: f32,
    /// The most semitones by which its pitch strays, so that repeats differ.
    #[serde(default, deserialize_with = "bounds::number::<0, 12, _>")]
    pub vary: f32,
}

impl Sound {
    /// Whether it is decoded only when it is wanted, as one in a folder of its own is.
    pub fn is_occasional(&self) -> bool {
        self.file.contains('/')
    }
}

impl Settings for Pieces {
    const SECTION: &'static str = "music";
}

impl Definition for Entry {
    const SECTION: &'static str = "events";
    const NOUN: &'static str = "sound";
}

impl Definition for Sound {
    const SECTION: &'static str = "cues";
    const NOUN: &'static str = "cue";
}

impl Sounds {
    /// The sound of something that the interface did.
    pub fn cue(&self, name: &str) -> Option<&Sound> {
        self.cues.get(&name.to_lowercase())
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

    /// The highest-ranked voice among these kinds of creature, which have just come into sight.
    pub fn greeting<'a>(&self, kinds: impl IntoIterator<Item = &'a str>) -> Option<&Sound> {
        let voices = || self.events.iter().filter(|entry| entry.on.iter().any(|it| it == MET));
        let voice = |kind| {
            voices()
                .find(|entry| entry.about.iter().any(|id| id == content::Renamed::as_written(kind)))
        };
        kinds.into_iter().filter_map(voice).max_by_key(|entry| entry.rank).map(|entry| &entry.play)
    }

    /// Every sound but the music. A file may come more than once.
    pub fn effects(&self) -> impl Iterator<Item = &Sound> {
        self.cues.values().chain(self.events.iter().map(|entry| &entry.play))
    }
}

impl Entry {
    fn fits(&self, event: &Event) -> bool {
        let subject =
            event.subject.as_ref().map(|subject| content::Renamed::as_written(subject.id));
        self.on.iter().any(|kind| kind == event.kind)
            && (self.about.is_empty() || self.about.iter().any(|id| subject == Some(id)))
            && self.when.iter().all(|condition| holds(condition, event))
    }
}

fn holds(condition: &str, event: &Event) -> bool {
    let is_player = |unit: &Option<Party>| unit.as_ref().is_some_and(|it| it.side == Side::Player);
    let is_so = match condition.strip_prefix('!').unwrap_or(condition) {
        "by_player" => is_player(&event.actor),
        "on_player" => is_player(&event.target),
        name => event.value(name) != 0,
    };
    is_so != condition.starts_with('!')
}
