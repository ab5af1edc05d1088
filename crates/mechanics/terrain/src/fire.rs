//! Fire: it takes what burns, a tile a turn, and hurts whoever stands in it.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Delivery, Explained, Hit, SafeTile, Sheets, add_explained};
use content::Number;
use dungeon::{Ignition, Terrain};
use engine::Subject;
use engine::prelude::*;
use telegraphs::Hazard;

use crate::appearance::report;
use crate::elements::{Elements, part_at};
use crate::temporary::{self, Cover};
use crate::water;

const AVOID_FIRE: i32 = SafeTile::HAZARDS + 1;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Fireproof>(app);
    add_effect::<Ignite>(app, "Ignite");
    app.add_part::<Burns>()
        .add_part::<Scorches>()
        .add_stage(Ignition::TERRAIN, |world, Ignition(tiles)| ignite(world, tiles, 0))
        .add_answer(AVOID_FIRE, |world, footing: &mut SafeTile| {
            footing.safe &= !is_fire(world, footing.tile)
        });
}

/// On terrain: fire takes it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Burns {
    /// How long it burns.
    pub turns: Count,
    /// What is left.
    pub to: Id<Terrain>,
}

impl Part for Burns {
    const NAME: &'static str = "burns";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// On terrain: it is fire, which spreads, and deals this hazard's damage and status each turn.
/// Nothing blocks it.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Scorches(pub Id<Hazard>);

impl Part for Scorches {
    const NAME: &'static str = "scorches";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// Fire on the ground does not harm the unit, which does not walk round it.
#[content::documented]
#[derive(Deserialize)]
struct Fireproof;

impl Part for Fireproof {
    const NAME: &'static str = "fireproof";
}

impl Explained for Fireproof {
    fn explain(&self, _: &World) -> Text {
        text!("fireproof")
    }
}

/// Bystanders are spared, as by every hazard.
pub(crate) fn is_harmed(world: &World, unit: Entity) -> bool {
    world.side_of(unit) != Side::Neutral && !world.sheet(unit).has::<Fireproof>()
}

/// Whether a tile is on fire.
pub fn is_fire(world: &World, pos: Pos) -> bool {
    part_at::<Scorches>(world, pos).is_some()
}

/// The tiles that are on fire.
pub(crate) fn fires(world: &World) -> impl Iterator<Item = Pos> {
    temporary::tiles(world).filter(|&pos| is_fire(world, pos))
}

pub(crate) fn about_to_catch(world: &World) -> Vec<Pos> {
    let burns = |&pos: &Pos| part_at::<Burns>(world, pos).is_some();
    let mut tiles: Vec<Pos> = fires(world).flat_map(Pos::sides).filter(burns).collect();
    tiles.sort();
    tiles.dedup();
    tiles
}

/// Lights those of the tiles that burn, and bare dry ground for `bare_turns`. It returns them.
pub(crate) fn kindle(world: &mut World, tiles: &[Pos], bare_turns: u32) -> Vec<Pos> {
    let is = world.settings::<Elements>().fire;
    let light = |&pos: &Pos| {
        let terrain = dungeon::terrain_at(world, pos)?;
        if let Some(burns) = terrain.parts.get::<Burns>() {
            return Some((pos, Cover { is, turns: burns.turns.unsigned(), then: burns.to }));
        }
        let bare = terrain.is_ground() && !terrain.opaque && !water::is_water(world, pos);
        temporary::covering(world, pos, is, bare_turns).filter(|_| bare && bare_turns > 0)
    };
    let covers = tiles.iter().filter_map(light).collect();
    temporary::begin(world, covers)
}

/// Sets fire to some tiles: what burns catches, water boils, and bare ground holds a flame for
/// `bare_turns`, which may be 0. Landmarks and walls are left alone.
pub fn ignite(world: &mut World, tiles: &[Pos], bare_turns: u32) {
    let lit = kindle(world, tiles, bare_turns);
    report(world, "ignited", lit);
    water::boil(world, tiles);
}

/// Hurts everyone who stands in fire, oldest first, and a large unit once.
pub(crate) fn scorch(world: &mut World) {
    let caught = |pos| Some((dungeon::occupant(world, pos)?, part_at::<Scorches>(world, pos)?.0));
    let mut victims: Vec<_> = temporary::tiles(world).filter_map(caught).collect();
    victims.retain(|&(unit, _)| is_harmed(world, unit));
    victims.sort_by_cached_key(|&(unit, _)| world.id_of(unit));
    victims.dedup_by_key(|&mut (unit, _)| unit);
    for (victim, id) in victims {
        let hazard = world.def(id);
        let (subject, damage) = (Subject::of(id, &hazard.look), hazard.damage_to(world, victim));
        let hit = Hit::new(None, victim, subject, damage);
        Hit { delivery: Delivery::Lingering, cursed: true, ..hit }.land(world);
        hazard.on_hit.inspect(|dose| dose.inflict(world, victim));
    }
}

/// Lights what burns on the tiles covered, and boils their water.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ignite {
    /// How long bare ground burns too; not at all if left out.
    #[serde(default)]
    turns: Number<0, 100>,
}

impl Effect for Ignite {
    fn apply(&self, world: &mut World, _: &Casting, target: &Target) {
        ignite(world, &target.tiles, self.turns.unsigned());
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(match self.turns.unsigned() {
            0 => text!("ignite"),
            some => text!("ignite-ground", turns = some),
        });
    }
}
