//! Doors and furniture that give way.

use combat::{Bumped, Explained, Sheets, add_explained};
use dungeon::{Map, Terrain, Witnessed};
use engine::Subject;
use engine::prelude::*;

use crate::elements::{Elements, part_at};
use crate::{fire, temporary, water};

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Smashes>(app);
    app.add_part::<Breaks>().add_stage(Bumped::BREAK, smash_by_hand);
}

/// On terrain: what force leaves of it. Fire that it leaves lights what burns around it, and water
/// floods the tiles around.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Breaks(pub Id<Terrain>);

impl Part for Breaks {
    const NAME: &'static str = "breaks";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// The player breaks furniture by walking into it.
#[content::documented]
#[derive(Deserialize)]
pub(crate) struct Smashes;

impl Part for Smashes {
    const NAME: &'static str = "smashes";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Smashes {
    fn explain(&self, _: &World) -> Text {
        text!("smashes")
    }
}

/// Breaks whatever can break on these tiles, and says whether anything did.
pub(crate) fn smash(world: &mut World, tiles: &[Pos]) -> bool {
    let remains = |&pos: &Pos| Some((pos, part_at::<Breaks>(world, pos)?.0));
    let changes: Vec<_> = tiles.iter().filter_map(remains).collect();
    let kind = |&(pos, _): &(Pos, _)| Some((*world.resource::<Map>().0.get(pos)?, pos));
    let mut broken: Vec<(Id<Terrain>, Pos)> = changes.iter().filter_map(kind).collect();
    broken.sort();
    temporary::replace(world, &changes);
    for alike in broken.chunk_by(|a, b| a.0 == b.0) {
        let subject = Subject::of(alike[0].0, &world.table()[alike[0].0].look);
        let tiles = alike.iter().map(|&(_, pos)| pos).collect();
        Event::new("smashed").about(subject).over(tiles).show(world);
    }
    let around = |world: &World, is: fn(&World, Pos) -> bool| -> Vec<Pos> {
        let spills = changes.iter().filter(|&&(pos, _)| is(world, pos));
        spills.flat_map(|&(pos, _)| pos.neighbours()).collect()
    };
    let (coals, spray) = (around(world, fire::is_fire), around(world, water::is_water));
    fire::ignite(world, &coals, 0);
    water::flood(world, &spray, world.settings::<Elements>().spilt_turns.unsigned());
    !changes.is_empty()
}

fn smash_by_hand(world: &mut World, bumped: &mut Bumped) {
    let player = world.player();
    let able = world.sheet(player).has::<Smashes>() && permit(world, player, [Tag::MELEE]).is_ok();
    // A diagonal step between two walls is refused too, and must not break what lies beyond.
    let here = world.pos_of(player);
    let open = |tile| tile == bumped.wall || dungeon::is_walkable(world, tile);
    if able && engine::can_step(here, bumped.wall, open) {
        bumped.gave_way |= smash(world, &[bumped.wall]);
    }
}
