//! Announced attacks, as marks on the ground.

use std::collections::BTreeMap;

use ::telegraphs::{TelegraphView, Telegraphs};
use bevy::prelude::*;
use rules::{Pos, text};
use session::{AddToWindow, Mark};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(|run, all| {
        let mut attacks = Vec::from_iter(run.seen.list::<Telegraphs>());
        attacks.sort_by_key(|attack| (attack.turns, -attack.damage));
        all.extend(overlaps(&attacks));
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

/// Marks for the tiles on which several attacks land after the next action. They come first, so
/// that a warning gives the sum.
fn overlaps(attacks: &[&TelegraphView]) -> Vec<Mark> {
    let mut on_tile = BTreeMap::<Pos, Vec<usize>>::new();
    for (index, attack) in
        attacks.iter().enumerate().filter(|(_, it)| it.turns <= 1 && it.damage > 0)
    {
        attack.tiles.iter().for_each(|&tile| on_tile.entry(tile).or_default().push(index));
    }
    let mut shared = BTreeMap::<Vec<usize>, Vec<Pos>>::new();
    for (tile, which) in on_tile.into_iter().filter(|it| it.1.len() > 1) {
        shared.entry(which).or_default().push(tile);
    }
    let mark = |(which, tiles): (Vec<usize>, Vec<Pos>)| {
        let damage = which.iter().map(|&it| attacks[it].damage).fold(0, i32::saturating_add);
        let name = text!("telegraphs-several", count = which.len() as u32);
        let imminent = text!("telegraphs-land-there-together", name = &name, damage = damage);
        let threat = text!("telegraphs-damage-after-next", damage = damage);
        Mark { name, tiles, threat, imminent: Some(imminent) }
    };
    shared.into_iter().map(mark).collect()
}
