//! Ground that answers a wound: ice that sends its victim sliding, and floors that give way.
//!
//! Both wait until the action is over, so that each strike of a flurry finds its target.

use combat::{Delivery, Hit};
use dungeon::{Map, Terrain};
use engine::prelude::*;
use engine::turn::CommandEnds;
use telegraphs::{Attack, Hazard, Landed};
use terrain::part_at;

use crate::{is_hindered, underfoot};

const NOTE_THE_WOUNDED: i32 = Hit::RETALIATION + 73;
const AFTER_ENEMIES: i32 = -71;
const AFTER_COMMAND: i32 = CommandEnds::PICK_UP - 7;
const GIVE_WAY: i32 = Landed::FOLLOW_UP + 71;
const AS_THE_GROUND: i32 = Hit::ACCURACY - 7;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Slippery>().add_part::<Collapses>().init_resource::<Wounded>();
    app.add_stage(NOTE_THE_WOUNDED, note)
        .add_to_phase(Phase::Afflictions, crate::UPSETS, settle)
        .add_to_phase(Phase::Recovery, AFTER_ENEMIES, settle)
        .add_stage(AFTER_COMMAND, |world, _: &mut CommandEnds| settle(world))
        .add_stage(AS_THE_GROUND, fall_as_the_ground)
        .add_stage(GIVE_WAY, give_way);
}

/// On terrain: whoever is wounded on it by a direct hit slides away from the attacker.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Slippery {
    /// The most tiles.
    pub tiles: Reach,
    /// What one takes who slides into ground that cannot be walked on.
    pub hazard: Id<Hazard>,
}

impl Part for Slippery {
    const NAME: &'static str = "slippery";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// On terrain: when somebody is wounded on it by a direct hit, a hazard is announced on that tile and
/// those of its kind beside it.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Collapses {
    /// What lands. Nothing blocks it.
    pub hazard: Id<Hazard>,
    /// The actions that the player gets first.
    pub turns: Count,
    /// What the tiles become.
    pub to: Id<Terrain>,
}

impl Part for Collapses {
    const NAME: &'static str = "collapses";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// Who was wounded on such ground in this action, and away from what. It is empty between commands.
#[derive(Resource, Default)]
struct Wounded(Vec<(Entity, Pos)>);

fn note(world: &mut World, hit: &mut Hit) {
    let is_plain = hit.delivery == Delivery::Direct && hit.lost > 0;
    let Some(attacker) = hit.attacker.filter(|_| is_plain) else { return };
    let unit = hit.target;
    let answers = underfoot::<Slippery>(world, unit).is_some() && is_hindered(world, unit)
        || underfoot::<Collapses>(world, unit).is_some();
    if answers && world.resource::<Wounded>().0.iter().all(|it| it.0 != unit) {
        let from = world.pos_of(attacker);
        world.resource_mut::<Wounded>().0.push((unit, from));
    }
}

fn settle(world: &mut World) {
    if world.resource::<Wounded>().0.is_empty() {
        return;
    }
    for (unit, from) in std::mem::take(&mut world.resource_mut::<Wounded>().0) {
        // It may have been left on another floor.
        let Some(&engine::Position(tile)) = world.get(unit) else { continue };
        if let Some(&floor) = part_at::<Collapses>(world, tile) {
            undermine(world, tile, floor);
        }
        let ice = part_at::<Slippery>(world, tile).copied();
        if let Some((ice, way)) = ice.zip(Direction::towards(from, tile)) {
            crate::wind::throw(world, unit, way, ice.tiles, ice.hazard);
        }
    }
    world.resource_mut::<Wounded>().0.clear();
}

fn undermine(world: &mut World, centre: Pos, floor: Collapses) {
    let (map, pending) = (&world.resource::<Map>().0, telegraphs::pending(world));
    let is_falling = |tile: &Pos| {
        pending
            .iter()
            .any(|it| it.attack == Attack::Hazard(floor.hazard) && it.tiles.contains(tile))
    };
    if !is_falling(&centre) {
        let alike = map.around(centre, 1).filter(|it| Some(it.1) == map.get(centre)).map(|it| it.0);
        let tiles = alike.filter(|it| !is_falling(it)).collect();
        telegraphs::announce_hazard(world, floor.hazard, tiles, floor.turns.unsigned());
    }
}

/// An announced cave-in is the ground's doing like any other, and so kills for the player.
fn fall_as_the_ground(world: &mut World, hit: &mut Hit) {
    let is_floor = |it: &Collapses| hit.subject.id == it.hazard.as_str();
    if hit.attacker.is_none() && underfoot::<Collapses>(world, hit.target).is_some_and(is_floor) {
        hit.delivery = Delivery::Lingering;
        if !is_hindered(world, hit.target) {
            (hit.stopped, hit.damage) = (true, 0);
        }
    }
}

fn give_way(world: &mut World, Landed(telegraph): &mut Landed) {
    for &tile in &telegraph.tiles {
        let floor = part_at::<Collapses>(world, tile).copied();
        if let Some(floor) = floor.filter(|it| telegraph.attack == Attack::Hazard(it.hazard)) {
            terrain::lay(world, &[tile], floor.to, None);
        }
    }
}
