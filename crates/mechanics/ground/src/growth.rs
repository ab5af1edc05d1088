//! Ground that spreads: by itself, or from the dead.

use std::sync::Arc;

use combat::Death;
use dungeon::{Map, Terrain, TowerRules, Witnessed};
use engine::prelude::*;
use engine::{Clock, Subject};
use terrain::part_at;

const LAST_BREATH: i32 = Death::EFFECTS + 17;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Spreads>().add_part::<Exhales>().add_stage(LAST_BREATH, exhale);
    app.add_to_phase(Phase::Afflictions, crate::GROWTH, spread);
}

/// On terrain: in the player's sight it takes the tiles on its four sides.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spreads {
    /// The only terrain that it takes.
    pub onto: Id<Terrain>,
    /// The turns between one step and the next.
    pub every: Count,
}

impl Part for Spreads {
    const NAME: &'static str = "spreads";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// On terrain: when somebody dies on it, the tiles of that terrain around them change.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exhales {
    /// What they become.
    pub terrain: Id<Terrain>,
    /// How far it reaches.
    pub radius: Reach,
    /// How long it lasts.
    pub turns: Count,
}

impl Part for Exhales {
    const NAME: &'static str = "exhales";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

fn cover(world: &mut World, tiles: Vec<Pos>, id: Id<Terrain>, turns: Option<Count>) {
    if !tiles.is_empty() {
        terrain::lay(world, &tiles, id, turns);
        let subject = Subject::of(id, &world.table()[id].look);
        Event::new("ground_spread").about(subject).over(tiles).show(world);
    }
}

/// Each terrain that spreads, what it takes and how often, so that a turn need not search the table.
#[derive(Resource, Clone)]
struct Spreading(Arc<[(Id<Terrain>, Id<Terrain>, u64)]>);

fn spreading(world: &mut World) -> Spreading {
    world.get_resource().cloned().unwrap_or_else(|| {
        let all = world.table::<Terrain>().iter().filter_map(|(id, it)| {
            it.parts.get::<Spreads>().map(|it| (id, it.onto, u64::from(it.every.unsigned())))
        });
        let found = Spreading(all.collect());
        world.insert_resource(found.clone());
        found
    })
}

fn spread(world: &mut World) {
    let turn = world.resource::<Clock>().turn + 1;
    let sight = world.settings::<TowerRules>().sight.get();
    for &(id, onto, every) in &*spreading(world).0 {
        if !turn.is_multiple_of(every) {
            continue;
        }
        let map = &world.resource::<Map>().0;
        let near = map.around(world.pos_of(world.player()), sight).filter(|it| *it.1 == onto);
        let taken = |&tile: &Pos| {
            tile.sides().any(|side| map.get(side) == Some(&id)) && dungeon::in_sight(world, tile)
        };
        cover(world, near.map(|it| it.0).filter(taken).collect(), id, None);
    }
}

fn exhale(world: &mut World, death: &mut Death) {
    let centre = world.pos_of(death.victim);
    if let Some(&Exhales { terrain, radius, turns }) = part_at(world, centre) {
        let map = &world.resource::<Map>().0;
        let alike = map.around(centre, radius.get()).filter(|it| Some(it.1) == map.get(centre));
        cover(world, alike.map(|it| it.0).collect(), terrain, Some(turns));
    }
}
