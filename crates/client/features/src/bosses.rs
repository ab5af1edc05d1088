//! Bosses' gauges, and the gate that their keys open.

use bevy::prelude::*;
use rules::{BossPower, GateView, text};
use session::{AddToWindow, Run};
use shell::{BossGauge, Caption, Note};
use widgets::theme::{ICE, PINK};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(gauges).add_to_window(captions).add_to_window(notes);
}

fn gauges(run: &Run, all: &mut Vec<BossGauge>) {
    let bosses = run.seen.enemies().filter(|enemy| enemy.get::<BossPower>().is_some());
    all.extend(bosses.map(|boss| BossGauge {
        unit: boss.id,
        notch: 0,
        help: boss.classification.clone(),
    }));
}

fn state(gate: &GateView) -> rules::Text {
    match gate.keys_missing {
        0 if gate.is_guarded => text!("bosses-guarded"),
        0 => text!("bosses-open"),
        keys => text!("bosses-keys-missing", keys = keys),
    }
}

fn captions(run: &Run, all: &mut Vec<Caption>) {
    all.extend(run.seen.get::<GateView>().map(|gate| Caption {
        words: text!("gate-caption", gate = &gate.name, state = state(gate)),
        colour: if gate.keys_missing == 0 { ICE } else { PINK },
        help: text!("bosses-each-boss-floor"),
    }));
}

fn notes(run: &Run, all: &mut Vec<Note>) {
    let Some(gate) = run.seen.get::<GateView>() else { return };
    for (tile, terrain) in run.seen.map.tiles_where(|it| it.sealed || it.leads > 0) {
        let title = if terrain.sealed { text!("bosses-sealed") } else { gate.name.clone() };
        all.push(Note { tile, title, text: state(gate) });
    }
}
