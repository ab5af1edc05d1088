//! The adapter for bevy_kira_audio: whether there is a device, its units, and its leftovers.

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;
use session::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, send_probe).add_systems(
        Update,
        (
            read_probe.run_if(resource_exists::<Probe>).run_if(not(in_state(Screen::Loading))),
            forget_finished.run_if(resource_exists::<Device>),
        ),
    );
}

/// Present once the first screen is up, if sound can be played.
#[derive(Resource)]
pub struct Device;

/// A silent sound. The plugin does not say whether it has a device, but with none it leaves every
/// request in its queue for ever.
#[derive(Resource)]
struct Probe(Handle<AudioInstance>);

/// A volume setting in decibels. Squaring it makes the steps sound about even.
pub fn decibels(percent: i32) -> f32 {
    (40.0 * (percent as f32 / 100.0).log10()).max(Decibels::SILENCE.0)
}

fn send_probe(mut commands: Commands, audio: Res<Audio>, mut sources: ResMut<Assets<AudioSource>>) {
    let frames = [Frame::ZERO].into();
    let sound = StaticSoundData { sample_rate: 24_000, frames, settings: default(), slice: None };
    commands.insert_resource(Probe(audio.play(sources.add(AudioSource { sound })).handle()));
}

fn read_probe(mut commands: Commands, audio: Res<Audio>, probe: Res<Probe>) {
    if audio.state(&probe.0) != PlaybackState::Queued {
        commands.remove_resource::<Probe>();
        commands.insert_resource(Device);
    }
}

/// The plugin's handles to what it plays are not counted, so it never frees them.
fn forget_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished = instances.iter().filter(|(_, it)| it.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}
