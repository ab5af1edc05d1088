//! Chooses the music, and fades from one piece into the next. Decoded music is large, so a piece
//! is in memory only while it is heard.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_kira_audio::prelude::*;
use lands::LandView;
use rules::{BossPower, Side, UnitId};
use session::{Arrived, Played, Run, Screen, Settings};
use territories::TerritoryView;

use crate::library::{Library, Listener};
use crate::{Audible, ConfigFile, device};

pub fn plugin(app: &mut App) {
    let watch_bosses = watch_bosses.run_if(resource_exists::<Run>);
    app.add_audio_channel::<Music>()
        .init_resource::<Music>()
        .add_systems(Update, (set_volume, watch_bosses, choose, start).chain().in_set(Audible));
}

// The fades are in decibels, where straight ones would leave a hole between two pieces.
const FADE_IN: AudioTween = AudioTween::new(FADE, AudioEasing::OutPowi(4));
const FADE_OUT: AudioTween = AudioTween::new(FADE, AudioEasing::InPowi(3));
const FADE: Duration = Duration::from_millis(2500);

/// A boss's music outlasts the sight of it by this many turns, so that a corner does not end it.
const BOSS_MEMORY: u64 = 10;
/// A named curse may only be watching. It is being fought once one of these happens in its sight.
const VIOLENCE: [&str; 2] = ["hit", "omen"];

#[derive(Resource, Default)]
struct Music {
    /// The file that plays, or soon will.
    piece: Option<String>,
    /// What is heard now.
    playing: Option<AssetId<AudioSource>>,
    /// The boss that was last in view, and the turn.
    boss: Option<(UnitId, u64)>,
    /// The same for the named curse that is being fought.
    horror: Option<(UnitId, u64)>,
    /// Its kind.
    horror_kind: String,
}

fn set_volume(settings: Res<Settings>, channel: Res<AudioChannel<Music>>) {
    // Not a run condition, which would notice the first value before there is a device.
    if settings.is_changed() {
        channel
            .set_volume(device::decibels(settings.music))
            .linear_fade_in(Duration::from_millis(80));
    }
}

fn watch_bosses(
    run: Res<Run>,
    mut played: MessageReader<Played>,
    mut arrivals: MessageReader<Arrived>,
    mut music: ResMut<Music>,
) {
    let events: Vec<_> = played.read().flat_map(|it| &it.0.events).collect();
    let deaths = events.iter().filter(|event| event.kind == "died");
    let dead: Vec<_> = deaths.filter_map(|event| Some(event.target.as_ref()?.id)).collect();
    let (arrived, turn) = (arrivals.read().count() > 0, run.seen.turn);
    let is_recent = |(unit, seen_at): &(UnitId, u64)| {
        !arrived && !dead.contains(unit) && turn <= seen_at + BOSS_MEMORY
    };
    let in_view = run.seen.enemies().find(|unit| unit.get::<BossPower>().is_some());
    music.boss = in_view.map(|boss| (boss.id, turn)).or(music.boss.filter(is_recent));

    let is_calm = |id| run.seen.units.iter().any(|it| it.id == id && it.side != Side::Enemy);
    let fought = music.horror.filter(|it| is_recent(it) && !is_calm(it.0));
    let is_fight = fought.is_some() || events.iter().any(|event| VIOLENCE.contains(&event.kind));
    let in_view = run.seen.enemies().find(|unit| unit.unique && is_fight);
    in_view.inspect(|horror| music.horror_kind.clone_from(&horror.kind));
    music.horror = in_view.map(|horror| (horror.id, turn)).or(fought);
}

fn choose(
    screen: Res<State<Screen>>,
    run: Option<Res<Run>>,
    book: Res<ConfigFile>,
    mut library: ResMut<Library>,
    mut music: ResMut<Music>,
) {
    let territory = run.as_ref().and_then(|run| run.seen.get::<TerritoryView>());
    let land = run.as_ref().and_then(|run| LandView::shown(&run.seen));
    let wanted = match screen.get() {
        // The last blow and its tune are heard alone.
        Screen::Playing if run.as_ref().is_some_and(|run| run.is_over()) => None,
        Screen::Playing if music.boss.is_some() => Some(&book.music.boss),
        Screen::Playing if music.horror.is_some() => {
            Some(book.music.horrors.get(&music.horror_kind).unwrap_or(&book.music.horror))
        }
        Screen::Playing => Some(book.music.of_place(territory.map(|it| it.id.as_str()), land)),
        Screen::School => Some(book.music.school.as_ref().unwrap_or(&book.music.menu)),
        _ => Some(&book.music.menu),
    };
    if music.piece.as_ref() != wanted {
        music.piece = wanted.cloned();
        library.want(Listener::Music, wanted);
    }
}

/// Fades into another piece, or into another version of this one, once that is decoded.
fn start(
    library: Res<Library>,
    channel: Res<AudioChannel<Music>>,
    mut music: ResMut<Music>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if music.piece.as_ref().is_some_and(|file| library.is_decoding(file)) {
        redraw.write(RequestRedraw);
        return;
    }
    let source = music.piece.as_ref().and_then(|file| library.get(file));
    if music.playing != source.map(Handle::id) {
        music.playing = source.map(Handle::id);
        channel.stop().fade_out(FADE_OUT);
        if let Some(source) = source {
            channel.play(source.clone()).looped().fade_in(FADE_IN);
        }
        redraw.write(RequestRedraw);
    }
}
