//! What `cargo measure` and `cargo screenshots` need from the game. With `CURSEDRL_FRAMES` set,
//! frames are drawn without pause, and each prints a line that names its screen. Set to `stepped`,
//! each also lasts a fixed time and then waits for a line on standard input.

use std::io;
use std::io::Write;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::RequestRedraw;
use session::Screen;

const STEP: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    let Some(mode) = std::env::var_os("CURSEDRL_FRAMES") else { return };
    app.add_systems(Last, announce);
    if mode == "stepped" {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP))
            .add_systems(Last, wait_for_a_line.after(announce));
    }
}

fn announce(screen: Res<State<Screen>>, mut redraw: MessageWriter<RequestRedraw>) {
    // A reader that has gone is no reason to stop.
    _ = writeln!(io::stdout(), "{:?}", screen.get());
    redraw.write(RequestRedraw);
}

fn wait_for_a_line(mut exit: MessageWriter<AppExit>) {
    if !matches!(io::stdin().read_line(&mut String::new()), Ok(1..)) {
        exit.write(AppExit::Success);
    }
}
