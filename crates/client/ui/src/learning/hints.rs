//! Keeps the coach abreast of the run.

use bevy::prelude::*;
use guide::{Coach, Hints, HintsSeen};
use session::{Arrived, Phase, Played, Run, Screen, Settings};

pub fn plugin(app: &mut App) {
    let book = Hints::bundled().unwrap_or_else(|problem| {
        error!("hints.ron: {problem}");
        Hints::default()
    });
    app.insert_resource(Coach::new(book))
        .init_resource::<HintsSeen>()
        .add_systems(Update, follow_run.in_set(Phase::Draw).run_if(in_state(Screen::Playing)));
}

fn follow_run(
    run: Res<Run>,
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
    if settings.hints && (run.is_changed() || settings.is_changed() || shown.is_changed()) {
        // Whoever stores the record learns only of real changes.
        let mut now = shown.clone();
        coach.review(&run.seen, &mut now);
        shown.set_if_neq(now);
    }
}
