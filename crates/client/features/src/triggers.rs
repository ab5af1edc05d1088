//! How near the player's triggers are to firing.

use bevy::prelude::*;
use rules::{Counter, Counters, text};
use session::{AddToWindow, Run};
use shell::Badge;

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(badges);
}

fn badges(run: &Run, all: &mut Vec<Badge>) {
    all.extend(run.seen.player.list::<Counters>().iter().map(badge));
}

fn badge(counter: &Counter) -> Badge {
    let Counter { count, every, rests, .. } = *counter;
    let (figure, summary) = if counter.used {
        (text!("triggers-used-short").into(), text!("triggers-used"))
    } else if rests > 0 {
        (
            text!("triggers-rests-short", turns = rests).into(),
            text!("triggers-rests", turns = rests),
        )
    } else if every > 1 {
        (format!("{count}/{every}"), text!("triggers-counted", count = count, every = every))
    } else {
        (String::new(), text!("triggers-ready"))
    };
    Badge { look: counter.look.clone(), figure, summary }
}
