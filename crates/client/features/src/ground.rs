//! The rule of the ground underfoot, and the turns until it changes.

use ::ground::Countdown;
use ::lands::LandView;
use bevy::prelude::*;
use rules::text;
use session::{AddToWindow, Run};
use shell::{Badge, Caption, Warning};
use widgets::theme::{self, ORANGE, WHITE};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(countdown).add_to_window(underfoot).add_to_window(gust);
}

fn countdown(run: &Run, all: &mut Vec<Caption>) {
    let rule = run.seen.get::<LandView>().map(|it| it.land.rule.clone()).unwrap_or_default();
    all.extend(Countdown::of(&run.seen).map(|it| Caption {
        words: match it.turns {
            0 => text!("ground-countdown-now", name = &it.to.name),
            turns => text!("ground-countdown", name = &it.to.name, turns = turns),
        },
        colour: if it.turns <= 1 { ORANGE } else { theme::mix(theme::of(it.to), WHITE, 0.5) },
        help: text!("ground-countdown-help", rule = &rule),
    }));
}

fn underfoot(run: &Run, all: &mut Vec<Badge>) {
    let terrain = run.seen.map.terrain(run.seen.player.unit.pos);
    all.extend(terrain.filter(|it| it.sprite && !it.summary.is_empty()).map(|it| Badge {
        look: it.look.clone(),
        figure: String::new(),
        summary: text!("ground-underfoot", rule = it.summary.as_sentence()),
    }));
}

/// Ground that does damage has the shell's own warning.
fn gust(run: &Run, all: &mut Vec<Warning>) {
    let now = Countdown::of(&run.seen).filter(|it| it.turns == 0);
    let here = run.seen.map.terrain(run.seen.player.unit.pos).filter(|it| it.danger == 0);
    all.extend(now.zip(here).filter(|(now, here)| *now.to == here.look).map(|(_, here)| Warning {
        words: text!("ground-move", name = &here.look.name),
        colour: ORANGE,
        glows: true,
        help: here.summary.as_sentence(),
    }));
}
