//! Frames are drawn only while something changes. Whatever animates sends [`RequestRedraw`].

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::{Faults, FilesChanged, Intent, Played, Screen};

/// A change takes a few frames to pass through the panels, the camera and the renderer.
const FRAMES_AFTER_INPUT: u32 = 3;

/// A new screen also waits for its shaders and textures.
const FRAMES_AFTER_NEW_SCREEN: u32 = 20;

/// The clock counts a sleep as no more than this, or it would swallow the animation or the delay
/// that the waking key begins.
const LONGEST_STEP: Duration = Duration::from_millis(50);

pub(crate) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(4));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP))
        .add_systems(Last, stay_awake);
}

fn stay_awake(
    screen: Res<State<Screen>>,
    mut window_events: MessageReader<WindowEvent>,
    mut intents: MessageReader<Intent>,
    mut files: MessageReader<FilesChanged>,
    faults: Res<Faults>,
    mut played: MessageReader<Played>,
    mut frames_left: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if window_events.read().count() + intents.read().count() + played.read().count() > 0 {
        *frames_left = FRAMES_AFTER_INPUT.max(*frames_left);
    }
    let edited = files.read().count() > 0 || faults.is_changed();
    if edited || screen.is_changed() || *screen.get() == Screen::Loading {
        *frames_left = FRAMES_AFTER_NEW_SCREEN;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}
