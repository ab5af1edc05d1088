//! Kinds of unit, and the factions that they fight for.

use std::sync::Arc;

use bevy_ecs::bundle::Bundle;
use engine::Position;
use engine::prelude::*;

use crate::{Energy, Sheets, Wounds, gain_energy, refresh};

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Creature>()
        .add_section::<Faction>()
        .save_component::<Kind>("kind")
        .save_component::<Allegiance>("allegiance");
}

/// Every kind of unit: clans, enemies, bosses and summons. Its parts decide which it is.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// Its name, lore and pictures. A clan's name is the character's surname.
    pub look: Arc<Look>,
    /// The line under its name, such as "Grade 4 Cursed Spirit".
    pub classification: Text,
    /// Whom it fights for. A summon takes its master's instead.
    pub faction: Id<Faction>,
    /// Its numbers, behaviour and everything else.
    pub parts: Parts,
}

impl Definition for Creature {
    const SECTION: &'static str = "creatures";
    const NOUN: &'static str = "creature";

    fn holder(has: &dyn Fn(&str) -> bool) -> Holder {
        // One that fights by dice has no clan, and is the player's if it has a pack.
        if has("clan") || (has("fighter") && has("carries")) {
            Holder::Clan
        } else {
            Holder::Creature
        }
    }
}

/// Units that fight together.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faction {
    /// What its members are to the player.
    pub side: Side,
    /// The factions that its members attack.
    pub foes: Vec<Id<Faction>>,
}

impl Definition for Faction {
    const SECTION: &'static str = "factions";
    const NOUN: &'static str = "faction";

    fn check(&self, _: &Content) -> Result<(), Text> {
        (self.side != Side::Player).then_some(()).ok_or(text!("bad-faction-side"))
    }
}

/// What a unit is.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub struct Kind(pub Id<Creature>);

/// A faction that replaces the one of the unit's kind.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Allegiance(pub Id<Faction>);

/// Whether one unit would attack the other.
pub fn hostile(world: &World, unit: Entity, other: Entity) -> bool {
    world.sheet(unit).opposes(world.sheet(other))
}

/// Work done on a new unit that has its sheet, before it fills its energy and takes its tiles.
pub struct Spawned(pub Entity);

impl Spawned {
    /// The unit grows to suit its floor.
    pub const SCALE: i32 = 0;
    /// Mechanics give the unit their state.
    pub const PREPARE: i32 = 40;
    /// A scripted encounter with the unit begins.
    pub const SCRIPT: i32 = 160;
}

/// Puts a new unit on an open tile, unhurt and with full energy.
pub fn spawn(world: &mut World, kind: Id<Creature>, pos: Pos, extra: impl Bundle) -> Entity {
    let unit = engine::enrol(world, (Position(pos), Kind(kind), Wounds(0), Energy(0), extra));
    refresh(world, unit);
    run_stages(world, Spawned(unit));
    gain_energy(world, unit, i32::MAX);
    crate::bulk::spread(world, unit, kind);
    dungeon::occupy(world, unit);
    unit
}
