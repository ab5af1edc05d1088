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

/// Such as "3 turns".
pub(crate) fn turns(count: u32) -> String {
    format!("{count} turn{}", if count == 1 { "" } else { "s" })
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
        phrases.push("Opens for whoever walks through".into());
    }
    if let Some(&Scorches(id)) = parts.get() {
        let hazard = &world.table()[id];
        if fire::is_harmed(world, player) {
            let damage = hazard.damage_to(world, player);
            appearance.danger += damage;
            phrases.push(
                format!("{damage} damage if you end an action in it, which nothing blocks").into(),
            );
            phrases.extend(
                hazard.on_hit.map(|dose| format!("Leaves {}", dose.summary(world))).map(Text::from),
            );
        } else {
            phrases.push("It does not harm you".into());
        }
        phrases.push("Each turn it spreads to what burns on its four sides".into());
    } else if parts.get::<Passes>().is_some() && terrain.opaque {
        phrases.push("Blocks sight until it clears".into());
    }
    if parts.get::<Water>().is_some() {
        let rules = world.settings::<Elements>();
        let name =
            |&id: &Id<combat::Status>| Text::from(format!("Ends {}", world.table()[id].look.name));
        phrases.extend(rules.puts_out.iter().map(name));
        phrases.push("Carries lightning to everyone in it".into());
        let boils = turns(rules.steam_turns.unsigned());
        phrases.push(format!("A fire technique boils it for {boils}").into());
    }
    if let Some(burns) = parts.get::<Burns>() {
        phrases.push(format!("Burns for {}", turns(burns.turns.unsigned())).into());
    }
    if let Some(&Breaks(remains)) = parts.get() {
        let by_hand = !terrain.walkable && world.sheet(player).has::<Smashes>();
        let cause = if by_hand { "Walking into it" } else { "A forceful technique" };
        phrases.push(
            format!("{cause} breaks it, and leaves {}", world.table()[remains].look.name).into(),
        );
    }
}
