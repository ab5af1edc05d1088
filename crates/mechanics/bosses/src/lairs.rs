//! Which floors have bosses, and where on them they wait.

use combat::Creature;
use content::Number;
use dungeon::{Map, NewFloor, Passage, Tower, TowerRules, Way};
use engine::prelude::*;

use crate::{empower, seal_floor};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<LairRules>()
        .add_stage(NewFloor::BOSSES, place_bosses)
        .add_answer(Passage::CAUTION, warn);
}

/// Where bosses wait.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LairRules {
    /// The bosses from which each floor draws. Each needs the `boss` part.
    pub kinds: Vec<Id<Creature>>,
    /// The floors that have bosses.
    pub floors: Vec<Lair>,
    /// Asked before the first step onto one of these floors.
    warning: Text,
}

/// A floor with bosses.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lair {
    /// Its number.
    pub floor: Count,
    /// The Power of its bosses.
    pub power: Number<1, 100>,
    /// How many different kinds wait there.
    #[serde(default)]
    pub bosses: Count,
}

impl Settings for LairRules {
    const SECTION: &'static str = "lairs";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let key = content.settings::<crate::gate::GateRules>().key;
        let keeps_the_key = |&&kind: &&Id<Creature>| {
            let parts = &content.table()[kind].parts;
            let mut drops = parts.get::<items::Drops>().into_iter().flat_map(|drops| &drops.0);
            parts.get::<crate::power::Boss>().is_some()
                && !drops.any(|&(item, chance)| item == key && chance >= Fraction::ONE)
        };
        self.kinds.iter().find(keeps_the_key).map_or(Ok(()), |kind| {
            Err(text!("boss-keeps-key", kind = kind.as_str(), key = key.as_str()))
        })
    }
}

impl LairRules {
    fn on(&self, floor: u32) -> Option<&Lair> {
        self.floors.iter().find(|lair| lair.floor.unsigned() == floor)
    }
}

fn place_bosses(world: &mut World, new: &mut NewFloor) {
    let (rules, tower) = (world.settings::<LairRules>(), world.settings::<TowerRules>());
    // The last floor has no stairs down, and its gate stands where they would.
    world.resource_mut::<Map>().0.set(new.exit, tower.stairs_down);

    if let Some(lair) = rules.on(new.floor) {
        let mut dice = new.dice("bosses");
        let (mut kinds, mut rooms) = (rules.kinds.clone(), new.rooms.clone());
        dice.shuffle(&mut kinds);
        dice.shuffle(&mut rooms);
        // The first guards the gate itself, if that room is far enough from the entrance.
        rooms.sort_by_key(|room| !room.contains(&new.exit));
        for &kind in kinds.iter().take(lair.bosses.get() as usize) {
            let safe = creatures::safe_starts(world, kind, new.entrance);
            let plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature);
            let fits = |&tile: &Pos| safe(tile) && plain(tile);
            let Some(index) = rooms.iter().position(|room| room.iter().any(fits)) else { break };
            let room = rooms.remove(index);
            let tiles: Vec<Pos> = room.iter().copied().filter(fits).collect();
            drop(safe);
            // A room is used twice only when there is no other.
            rooms.push(room);
            let Some(&tile) = dice.pick(&tiles) else { break };
            let boss = combat::spawn(world, kind, tile, ());
            empower(world, boss, lair.power.unsigned(), Some(&mut dice));
        }
    }
    seal_floor(world);
}

fn warn(world: &World, passage: &mut Passage) {
    let (rules, tower) = (world.settings::<LairRules>(), world.resource::<Tower>());
    let below = tower.floor + 1;
    if passage.way == Way::Down && rules.on(below).is_some() && !tower.has_left(below) {
        passage.caution = Some(rules.warning.clone());
    }
}
