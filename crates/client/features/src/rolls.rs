//! The figures of a fight by dice.

use ::rolls::ProwessView;
use bevy::prelude::*;
use rules::text;
use session::{AddToWindow, Run};
use shell::{Figure, StatusField};
use widgets::theme::{BLUE, GREEN, PURPLE, TEAL, WHITE};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(figures);
}

pub(crate) fn armour_field(run: &Run) -> Option<StatusField> {
    run.seen.get::<ProwessView>().map(|it| StatusField {
        label: text!("rolls-status-armour"),
        value: it.armour.to_string(),
        colour: WHITE,
        help: text!("rolls-armour-help"),
    })
}

fn figures(run: &Run, all: &mut Vec<Figure>) {
    let Some(it) = run.seen.get::<ProwessView>() else { return };
    let figure =
        |name, value, colour, help, is_chief| Figure { name, value, colour, help, is_chief };
    let (doubt, (least, most)) = (if it.unsure { "?" } else { "" }, it.damage);
    all.extend([
        figure(
            text!("rolls-damage"),
            if least < most {
                format!("{least}–{most}{doubt}")
            } else {
                format!("{most}{doubt}")
            },
            GREEN,
            text!("rolls-damage-help"),
            true,
        ),
        figure(
            text!("rolls-armour"),
            it.armour.to_string(),
            BLUE,
            text!("rolls-armour-help"),
            true,
        ),
        figure(
            text!("rolls-to-hit"),
            format!("{:+}{doubt}", it.to_hit),
            WHITE,
            text!("rolls-to-hit-help"),
            false,
        ),
        figure(
            text!("rolls-save"),
            format!("{}%", it.saves.0),
            TEAL,
            text!("rolls-save-help"),
            false,
        ),
        figure(
            text!("rolls-magic-save"),
            format!("{}%", it.saves.1),
            PURPLE,
            text!("rolls-magic-save-help"),
            false,
        ),
    ]);
}
