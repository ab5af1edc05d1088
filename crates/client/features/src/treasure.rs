//! Coins, and what they add to the score.

use ::treasure::{Cashed, Coins};
use bevy::prelude::*;
use rules::text;
use session::{AddToWindow, Run};
use shell::{Counter, EndFigure};
use widgets::theme::{GOLD_LIGHT, TEAL, YELLOW};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(counters).add_to_window(figures);
}

/// None where they are shown as gold.
pub(crate) fn coins(seen: &rules::Observation) -> Option<u32> {
    seen.player.get::<Coins>().filter(|_| seen.get::<hoards::Gold>().is_none()).map(|it| it.0)
}

fn counters(run: &Run, all: &mut Vec<Counter>) {
    let Some(coins) = coins(&run.seen) else { return };
    let help = text!("treasure-score-earned-points", score = run.seen.score());
    all.push(Counter { words: text!("treasure-coins", coins = coins), colour: YELLOW, help });
}

fn figures(Run { seen, .. }: &Run, all: &mut Vec<EndFigure>) {
    let Some(coins) = coins(seen) else { return };
    let coins = seen.player.get::<::treasure::Traded>().map_or(coins, |it| it.found);
    let cashed = seen.player.get::<Cashed>().map_or(0, |it| it.0);
    let figures = [
        (text!("treasure-coins-2"), coins, YELLOW),
        (text!("treasure-pack-cashed"), cashed, TEAL),
        (text!("treasure-score"), seen.score(), GOLD_LIGHT),
    ];
    all.extend(figures.map(|(label, value, colour)| EndFigure { label, value, colour }));
}
