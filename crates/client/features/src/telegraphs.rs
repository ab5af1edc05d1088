//! Announced attacks, as marks on the ground.

use ::telegraphs::{TelegraphView, Telegraphs};
use bevy::prelude::*;
use rules::text;
use session::{AddToWindow, Mark};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(|run, all| {
        let mut attacks = Vec::from_iter(run.seen.list::<Telegraphs>());
        attacks.sort_by_key(|attack| (attack.turns, -attack.damage));
        all.extend(attacks.into_iter().map(mark));
    });
}

fn mark(attack: &TelegraphView) -> Mark {
    let (name, turns, damage) = (&attack.look.name, attack.turns, attack.damage);
    let threat = match (turns <= 1, damage > 0) {
        (true, true) => text!("telegraphs-damage-after-next", damage = damage),
        (true, false) => text!("telegraphs-lands-after-next"),
        (false, true) => text!("telegraphs-damage-turns", damage = damage, turns = turns),
        (false, false) => text!("telegraphs-lands-turns", turns = turns),
    };
    let imminent = (turns <= 1).then(|| match damage {
        1.. => text!("telegraphs-lands-there-as", name = name, damage = damage),
        _ => text!("telegraphs-lands-there-as-soon", name = name),
    });
    Mark { name: name.clone(), tiles: attack.tiles.to_vec(), threat, imminent }
}
