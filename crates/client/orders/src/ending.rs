//! The pause between a run's last blow and its summary.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use session::{Intent, Phase, Run, Screen};

/// Long enough to see what happened, and for a hammered key to stop.
const BEAT: Duration = Duration::from_millis(1400);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, leave_finished_run.before(Phase::Input));
}

fn leave_finished_run(
    screen: Res<State<Screen>>,
    run: Option<Res<Run>>,
    time: Res<Time>,
    mut ended_at: Local<Option<Duration>>,
    mut intents: MessageWriter<Intent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if *screen.get() != Screen::Playing
        || !run.is_some_and(|run| run.is_over() && !run.is_recorded())
    {
        *ended_at = None;
    } else if time.elapsed() >= *ended_at.get_or_insert(time.elapsed()) + BEAT {
        intents.write(Intent::Show(Screen::GameOver));
    } else {
        redraw.write(RequestRedraw);
    }
}
