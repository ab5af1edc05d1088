//! Which terrain is fire, water and steam, and the checks that keep a changing floor sound.

use combat::Status;
use dungeon::Terrain;
use engine::prelude::*;

use crate::breaking::Breaks;
use crate::doors::Opens;
use crate::fire::{Burns, Scorches};
use crate::temporary::Passes;
use crate::water::Water;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Elements {
    pub fire: Id<Terrain>,
    pub water: Id<Terrain>,
    pub steam: Id<Terrain>,
    /// How long water boils.
    pub steam_turns: Count,
    /// How long fire lasts where a technique has dragged it.
    pub dragged_turns: Count,
    /// How long water lasts where it was dragged, thrown or spilt.
    pub spilt_turns: Count,
    /// The statuses that water ends.
    pub puts_out: Vec<Id<Status>>,
    /// The most extra steps that a unit takes to get round fire; beyond it, it waits.
    pub longest_detour: Reach,
}

impl Settings for Elements {
    const SECTION: &'static str = "elements";

    fn check(&self, content: &Content) -> Result<(), String> {
        let table = content.table::<Terrain>();
        if let Some(id) =
            [self.fire, self.water, self.steam].iter().find(|&&id| !table[id].is_ground())
        {
            return Err(format!("`{id}` could block a way: make it walkable, and no landmark"));
        } else if table[self.fire].parts.get::<Scorches>().is_none() {
            return Err(format!("`{}` would not burn: give it the part `scorches`", self.fire));
        } else if table[self.water].parts.get::<Water>().is_none() {
            return Err(format!("`{}` would be dry: give it the part `water`", self.water));
        }
        table.iter().try_for_each(|(id, terrain)| check_changes(content, id, terrain))
    }
}

fn check_changes(content: &Content, id: Id<Terrain>, terrain: &Terrain) -> Result<(), String> {
    let (table, parts) = (content.table::<Terrain>(), &terrain.parts);
    let ends = [parts.get::<Burns>().map(|it| it.to), parts.get::<Passes>().map(|it| it.to)];
    let others = [parts.get::<Opens>().map(|it| it.0), parts.get::<Breaks>().map(|it| it.0)];
    let mut all = ends.iter().chain(&others).flatten().peekable();
    let restless = |&&to: &&Id<Terrain>| {
        table[to].parts.get::<Burns>().is_some() || table[to].parts.get::<Passes>().is_some()
    };
    if all.peek().is_some() && terrain.is_landmark() {
        Err(format!("`{id}` is a landmark, and must stay: it cannot burn, break, open or pass"))
    } else if let Some(to) = all.find(|&&to| !table[to].is_ground()) {
        Err(format!("`{id}` could block a way by turning into {to}: choose walkable ground"))
    } else if let Some(to) = ends.iter().flatten().find(restless) {
        Err(format!(
            "`{id}` would never be done, since {to} burns or passes too: end on other ground"
        ))
    } else if parts.get::<Scorches>().is_some() && parts.get::<Passes>().is_none() {
        Err(format!("`{id}` would bar a way for ever: give it the part `passes`"))
    } else if parts.get::<Scorches>().is_some() && parts.get::<Burns>().is_some() {
        Err(format!("`{id}` would feed itself for ever: take its part `burns` away"))
    } else {
        Ok(())
    }
}

/// A part of the terrain of a tile.
pub(crate) fn part_at<T: Part>(world: &World, pos: Pos) -> Option<&T> {
    dungeon::terrain_at(world, pos)?.parts.get()
}
