//! The clock of auras and domains. It stops soon after the player does, so that an idle game sleeps.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use session::{Arrived, Intent, Modals};

use crate::Draw;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, tick.in_set(Draw::React));
}

/// How long the pulse outlasts the last input. It slows to a halt in the last of these seconds.
const WAKEFUL_SECONDS: f32 = 5.0;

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

    /// Asks for another frame, even if the clock has stopped.
    pub fn redraw(&mut self) {
        self.redraw.write(RequestRedraw);
    }
}

fn tick(
    time: Res<Time>,
    modals: Res<Modals>,
    mut intents: MessageReader<Intent>,
    mut arrivals: MessageReader<Arrived>,
    mut clock: ResMut<Clock>,
) {
    if intents.read().count() + arrivals.read().count() > 0 && modals.0.is_empty() {
        clock.left = WAKEFUL_SECONDS;
    }
    clock.seconds = (clock.seconds + time.delta_secs() * clock.left.min(1.0)) % PERIOD;
    clock.left = (clock.left - time.delta_secs()).max(0.0);
}
