//! A territory's name and title card, and the gauges of its curse.

use ::territories::{RESOLVE, TerritoryView};
use bevy::prelude::*;
use rules::text;
use session::{AddToWindow, Arrived, Phase, Played, Run, Screen};
use shell::{Announcement, BossGauge, Caption};
use widgets::theme;
use widgets::theme::WHITE;

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Phase::Draw).run_if(in_state(Screen::Playing)));
    app.add_to_window(gauges).add_to_window(|run, all| {
        all.extend(run.seen.get().map(|TerritoryView { look, .. }| Caption {
            words: look.name.clone(),
            colour: theme::mix(theme::of(look), WHITE, 0.3),
            help: look.description.clone(),
        }));
    });
}

/// A notch for each turn that its resolve will last. A boss may have resolve too.
fn gauges(run: &Run, all: &mut Vec<BossGauge>) {
    for enemy in run.seen.enemies() {
        let (unit, notch) = (enemy.id, enemy.qualities.get(&RESOLVE));
        if notch > 0 {
            all.push(BossGauge {
                unit,
                notch,
                help: text!("territories-resolve-loses-most", notch = notch),
            });
        } else if enemy.unique {
            all.push(BossGauge { unit, notch, help: enemy.classification.clone() });
        }
    }
}

fn announce(
    run: Res<Run>,
    mut arrivals: MessageReader<Arrived>,
    mut played: MessageReader<Played>,
    mut announcements: MessageWriter<Announcement>,
) {
    let begins_here = arrivals.read().count() > 0 && run.seen.turn == 0;
    let events = played.read().flat_map(|Played(report)| &report.events);
    let entries = events
        .filter(|event| event.kind == "territory_entered" && event.value("first") != 0)
        .count();
    if let Some(TerritoryView { look, .. }) = run.seen.get().filter(|_| begins_here || entries > 0)
    {
        announcements.write(Announcement {
            look: look.clone(),
            kind: text!("territories-floor", floor = run.seen.floor),
        });
    }
}
