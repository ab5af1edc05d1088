//! Plays the sounds of each command one after another, and the interface's cues at once.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_kira_audio::prelude::*;
use presentation::Sound;
use rules::{BossPower, Event, Pos, UnitId};
use session::{Arrived, Cue, Entered, Played, Run, Settings};

use crate::library::{Library, Listener};
use crate::{Audible, ConfigFile, device};

pub fn plugin(app: &mut App) {
    let hear_run = (hear_turns, hear_entrances, hear_voices).chain().run_if(resource_exists::<Run>);
    app.init_resource::<Effects>()
        .add_systems(Update, (load, hear_run, hear_cues, fetch, play).chain().in_set(Audible));
}

/// The time between the sounds of one command, so that a blow and its answer can be told apart.
const SPACING: Duration = Duration::from_millis(80);
/// A file does not start again within this time.
const LEAST_GAP: Duration = Duration::from_millis(45);
/// A sound this many tiles to one side is as far to that side as any.
const EARSHOT: i32 = 6;
const WIDEST_PAN: f32 = 0.45;
/// A creature that comes into sight is heard after the sounds of the command.
const GREETING_DELAY: Duration = Duration::from_millis(240);
/// This many occasional sounds stay decoded.
const OCCASIONS_KEPT: usize = 16;

#[derive(Resource, Default)]
struct Effects {
    /// When each file may start again.
    free_at: BTreeMap<String, Duration>,
    waiting: Vec<Waiting>,
    /// The occasional files that are decoded, the oldest first.
    occasions: VecDeque<String>,
    /// From 0 to 1: where the last sound's pitch lay in its range.
    stray: f32,
}

struct Waiting {
    sound: Sound,
    due: Duration,
    pan: f32,
}

fn load(book: Res<ConfigFile>, mut library: ResMut<Library>) {
    if book.is_changed() {
        let common = book.effects().filter(|sound| !sound.is_occasional());
        library.want(Listener::Effects, common.map(|sound| &sound.file));
    }
}

/// Has the occasional sounds that are about to play decoded.
fn fetch(mut effects: ResMut<Effects>, mut library: ResMut<Library>) {
    let Effects { waiting, occasions, .. } = &mut *effects;
    // Any more would push each other out before they were decoded.
    let wanted = waiting.iter().filter(|it| it.sound.is_occasional()).take(OCCASIONS_KEPT);
    for Waiting { sound, .. } in wanted {
        if !occasions.contains(&sound.file) {
            occasions.drain(..occasions.len().saturating_sub(OCCASIONS_KEPT - 1));
            occasions.push_back(sound.file.clone());
            library.want(Listener::Occasions, occasions.iter());
        }
    }
}

fn hear_turns(
    mut played: MessageReader<Played>,
    book: Res<ConfigFile>,
    run: Res<Run>,
    time: Res<Time>,
    mut effects: ResMut<Effects>,
) {
    for Played(report) in played.read() {
        for ((event, sound), place) in book.choose(&report.events).into_iter().zip(0..) {
            let (due, pan) =
                (time.elapsed() + SPACING * place, pan(event, run.seen.player.unit.pos));
            effects.waiting.push(Waiting { sound: sound.clone(), due, pan });
        }
    }
}

/// The rules have no event for the first sight of a boss or a named curse, so the window makes one.
fn hear_entrances(
    mut arrivals: MessageReader<Arrived>,
    mut horrors: MessageReader<Entered>,
    book: Res<ConfigFile>,
    run: Res<Run>,
    mut met: Local<BTreeSet<UnitId>>,
    mut effects: ResMut<Effects>,
) {
    if is_fresh_start(&mut arrivals, &run) {
        met.clear();
    }
    let bosses = run.seen.enemies().filter(|unit| unit.get::<BossPower>().is_some());
    let mut entrances: Vec<Event> = horrors.read().map(Entered::event).collect();
    if bosses.filter(|boss| met.insert(boss.id)).count() > 0 {
        entrances.push(Event::new("boss_seen"));
    }
    for (_, sound) in book.choose(&entrances) {
        effects.waiting.push(Waiting { sound: sound.clone(), due: Duration::ZERO, pan: 0.0 });
    }
}

/// Each kind of creature is heard when it is first seen on a floor.
fn hear_voices(
    mut arrivals: MessageReader<Arrived>,
    book: Res<ConfigFile>,
    run: Res<Run>,
    time: Res<Time>,
    mut met: Local<BTreeSet<String>>,
    mut effects: ResMut<Effects>,
) {
    if is_fresh_start(&mut arrivals, &run) {
        met.clear();
    }
    let kinds = run.seen.units.iter().map(|unit| unit.kind.as_str());
    let new = kinds.filter(|&kind| !met.contains(kind) && met.insert(kind.to_owned()));
    // The event that brought it into sight may be in the same voice.
    let is_unheard = |sound: &&Sound| effects.waiting.iter().all(|it| it.sound.file != sound.file);
    if let Some(sound) = book.greeting(new).filter(is_unheard) {
        let due = time.elapsed() + GREETING_DELAY;
        effects.waiting.push(Waiting { sound: sound.clone(), due, pan: 0.0 });
    }
}

/// Every jump in a recording is an arrival, and must not announce the same creatures again.
fn is_fresh_start(arrivals: &mut MessageReader<Arrived>, run: &Run) -> bool {
    arrivals.read().count() > 0 && (!run.is_recorded() || run.seen.turn == 0)
}

fn pan(event: &Event, listener: Pos) -> f32 {
    let unit = event.target.as_ref().or(event.actor.as_ref());
    let aside = unit.map_or(0, |unit| unit.pos.x - listener.x);
    WIDEST_PAN * aside.clamp(-EARSHOT, EARSHOT) as f32 / EARSHOT as f32
}

fn hear_cues(mut cues: MessageReader<Cue>, book: Res<ConfigFile>, mut effects: ResMut<Effects>) {
    for sound in cues.read().filter_map(|cue| book.cue(&format!("{cue:?}"))) {
        effects.waiting.push(Waiting { sound: sound.clone(), due: Duration::ZERO, pan: 0.0 });
    }
}

fn play(
    audio: Res<Audio>,
    library: Res<Library>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut effects: ResMut<Effects>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (Effects { free_at, waiting, stray, .. }, now) = (&mut *effects, time.elapsed());
    let is_pending = |sound: &Sound| sound.is_occasional() && library.is_decoding(&sound.file);
    let is_ready = |it: &mut Waiting| it.due <= now && !is_pending(&it.sound);
    for Waiting { sound, pan, .. } in waiting.extract_if(.., is_ready) {
        let Some(source) = library.get(&sound.file) else { continue };
        if settings.effects == 0 || free_at.get(&sound.file).is_some_and(|&free| now < free) {
            continue;
        }
        free_at.insert(sound.file, now + LEAST_GAP);
        // Steps of the golden ratio never fall into a pattern.
        *stray = (*stray + 0.618_034).fract();
        let semitones = sound.vary * (*stray * 2.0 - 1.0);
        audio
            .play(source.clone())
            .with_volume(device::decibels(settings.effects) + sound.gain)
            .with_playback_rate(f64::from(semitones / 12.0).exp2())
            .with_panning(pan);
    }
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}
