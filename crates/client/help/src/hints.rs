//! Keeps the coach abreast of the run.

use assist::Plan;
use bevy::prelude::*;
use controls::HintInput;
use guide::{Coach, Hints, HintsSeen};
use orders::Walking;
use session::{Arrived, Current, Phase, Played, Run, Screen, Settings};

pub fn plugin(app: &mut App) {
    app.add_plugins(session::follow::<Hints>);
    app.add_systems(
        Update,
        adopt_hints.run_if(resource_changed::<Current<Hints>>).before(Phase::Draw),
    );
    app.insert_resource(Coach::new(default())).init_resource::<HintsSeen>().add_systems(
        Update,
        (obey_keys, follow_run)
            .chain()
            .in_set(Phase::Draw)
            .run_if(in_state(Screen::Playing))
            .run_if(not(resource_exists::<viewer::Viewer>)),
    );
}

fn adopt_hints(book: Res<Current<Hints>>, mut coach: ResMut<Coach>, mut shown: ResMut<HintsSeen>) {
    coach.adopt(book.0.clone());
    // So that the hints are reviewed without waiting for a turn.
    shown.set_changed();
}

fn obey_keys(
    run: Res<Run>,
    mut inputs: MessageReader<HintInput>,
    mut settings: ResMut<Settings>,
    mut coach: ResMut<Coach>,
    mut shown: ResMut<HintsSeen>,
) {
    for input in inputs.read() {
        match input {
            HintInput::Dismiss if settings.hints => coach.dismiss(run.seen.turn, &mut shown),
            HintInput::Dismiss => {}
            HintInput::Switch => settings.hints = !settings.hints,
        }
    }
}

fn follow_run(
    run: Res<Run>,
    walking: Option<Res<Walking>>,
    settings: Res<Settings>,
    mut played: MessageReader<Played>,
    mut arrivals: MessageReader<Arrived>,
    mut coach: ResMut<Coach>,
    mut shown: ResMut<HintsSeen>,
) {
    if arrivals.read().count() > 0 && run.seen.turn == 0 {
        coach.start_over();
    }
    played.read().for_each(|Played(report)| coach.hear(report));
    match walking.map(|walking| walking.plan()) {
        Some(Plan::Explore) => coach.note("explored"),
        Some(Plan::Rest) => coach.note("rested"),
        _ => {}
    }
    if settings.hints && (run.is_changed() || settings.is_changed() || shown.is_changed()) {
        // Whoever stores the record learns only of real changes.
        let mut now = shown.clone();
        coach.review(&run.seen, &mut now);
        shown.set_if_neq(now);
    }
}
