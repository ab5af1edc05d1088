//! The clock of auras and domains. It stops soon after the player, so that an idle game sleeps.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use session::{Animation, Arrived, Intent, Modals, Settings};
use viewer::Viewer;

use crate::Draw;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, tick.in_set(Draw::React));
}

/// How long the pulse outlasts the last input. It slows to a halt in the last of these seconds.
const WAKEFUL_SECONDS: f32 = 5.0;

/// Real time that passes in a greater step than this was spent asleep.
const LONGEST_FRAME: f32 = 0.5;

/// The clock starts over after this long, before a shader's numbers grow coarse.
const PERIOD: f32 = 3600.0;

#[derive(Resource, Default)]
struct Clock {
    seconds: f32,
    left: f32,
}

/// The time of whatever pulses.
#[derive(SystemParam)]
pub struct Pulse<'w> {
    clock: Res<'w, Clock>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Pulse<'_> {
    /// Reads the clock, which keeps frames coming for as long as it runs.
    pub fn seconds(&mut self) -> f32 {
        if self.clock.left > 0.0 {
            self.redraw();
        }
        self.clock.seconds
    }

    /// Reads the clock for something that is not worth a frame of its own.
    pub fn glance(&self) -> f32 {
        self.clock.seconds
    }

    /// Asks for another frame, even if the clock has stopped.
    pub fn redraw(&mut self) {
        self.redraw.write(RequestRedraw);
    }
}

fn tick(
    time: Res<Time<Animation>>,
    real: Res<Time<Real>>,
    modals: Res<Modals>,
    settings: Res<Settings>,
    window: Single<&Window>,
    viewer: Option<Res<Viewer>>,
    mut intents: MessageReader<Intent>,
    mut arrivals: MessageReader<Arrived>,
    mut clock: ResMut<Clock>,
) {
    let stirred = intents.read().count() + arrivals.read().count() > 0;
    if (stirred || viewer.is_some_and(|viewer| viewer.is_playing())) && modals.0.is_empty() {
        clock.left = WAKEFUL_SECONDS;
    } else if !window.focused {
        clock.left = 0.0;
    }
    if settings.reduced_motion {
        clock.left = 0.0;
    }
    clock.seconds = (clock.seconds + time.delta_secs() * clock.left.min(1.0)) % PERIOD;
    // In real time, so that a machine too slow for the game's clock gets its rest as soon.
    clock.left = (clock.left - real.delta_secs().min(LONGEST_FRAME)).max(0.0);
}
