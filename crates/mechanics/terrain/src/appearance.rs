//! What the player is told of the ground.

use combat::Sheets;
use dungeon::{Appearance, Terrain, Witnessed};
use engine::prelude::*;

use crate::breaking::{Breaks, Smashes};
use crate::doors::Opens;
use crate::elements::Elements;
use crate::fire::{self, Burns, Scorches};
use crate::temporary::Passes;
use crate::water::Water;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(Appearance::PROPERTIES, describe);
}

/// Reports what has happened to some tiles, if the player sees any of them.
pub(crate) fn report(world: &mut World, kind: &'static str, tiles: Vec<Pos>) {
    if !tiles.is_empty() {
        Event::new(kind).over(tiles).show(world);
    }
}

fn describe(world: &World, appearance: &mut Appearance) {
    let terrain = &world.table::<Terrain>()[appearance.terrain];
    let (parts, phrases, player) = (&terrain.parts, &mut appearance.summary, world.player());
    if parts.get::<Opens>().is_some() {
        phrases.push(text!("opens"));
    }
    if let Some(&Scorches(id)) = parts.get() {
        let hazard = &world.table()[id];
        if fire::is_harmed(world, player) {
            let damage = hazard.damage_to(world, player);
            appearance.danger += damage;
            phrases.push(text!("fire-damage", damage = damage));
            phrases
                .extend(hazard.on_hit.map(|dose| text!("fire-leaves", dose = dose.summary(world))));
        } else {
            phrases.push(text!("fire-harmless"));
        }
        phrases.push(text!("fire-spreads"));
    } else if parts.get::<Passes>().is_some() && terrain.opaque {
        phrases.push(text!("steam-hides"));
    }
    if parts.get::<Water>().is_some() {
        let rules = world.settings::<Elements>();
        let name =
            |&id: &Id<combat::Status>| text!("water-ends", status = &world.table()[id].look.name);
        phrases.extend(rules.puts_out.iter().map(name));
        phrases.push(text!("water-conducts"));
        let boils = rules.steam_turns.unsigned();
        phrases.push(text!("water-boils", boils = boils));
    }
    if let Some(burns) = parts.get::<Burns>() {
        phrases.push(text!("burns", turns = burns.turns.unsigned()));
    }
    if let Some(&Breaks(remains)) = parts.get() {
        let by_hand = !terrain.walkable && world.sheet(player).has::<Smashes>();
        let remains = &world.table()[remains].look.name;
        phrases.push(match by_hand {
            true => text!("breaks-by-hand", remains = remains),
            false => text!("breaks-by-force", remains = remains),
        });
    }
}
