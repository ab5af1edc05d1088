//! Which terrain is fire, water and steam, and the checks that keep a changing floor sound.

use combat::Status;
use dungeon::Terrain;
use engine::prelude::*;

use crate::breaking::Breaks;
use crate::doors::Opens;
use crate::fire::{Burns, Scorches};
use crate::temporary::Passes;
use crate::water::Water;

/// Which terrain is fire, water and steam, and how long each lasts.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Elements {
    /// What a tile is while it burns.
    pub fire: Id<Terrain>,
    /// What a tile is while it is flooded.
    pub water: Id<Terrain>,
    /// What water is while it boils.
    pub steam: Id<Terrain>,
    /// How long water boils.
    pub steam_turns: Count,
    /// How long fire lasts on bare ground to which a technique has dragged it.
    pub dragged_turns: Count,
    /// How long water lasts where it was dragged, thrown or spilt.
    pub spilt_turns: Count,
    /// The statuses that standing in water ends.
    pub puts_out: Vec<Id<Status>>,
    /// The most extra steps that a unit takes to get round fire. Beyond that it waits.
    pub longest_detour: Reach,
}

impl Settings for Elements {
    const SECTION: &'static str = "elements";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let table = content.table::<Terrain>();
        if let Some(id) =
            [self.fire, self.water, self.steam].iter().find(|&&id| !table[id].is_ground())
        {
            return Err(text!("element-unfit", id = id.as_str()));
        } else if table[self.fire].parts.get::<Scorches>().is_none() {
            return Err(text!("fire-harmless-terrain", id = self.fire.as_str()));
        } else if table[self.water].parts.get::<Water>().is_none() {
            return Err(text!("water-dry", id = self.water.as_str()));
        }
        table.iter().try_for_each(|(id, terrain)| check_changes(content, id, terrain))
    }
}

fn check_changes(content: &Content, id: Id<Terrain>, terrain: &Terrain) -> Result<(), Text> {
    let (table, parts) = (content.table::<Terrain>(), &terrain.parts);
    let ends = [parts.get::<Burns>().map(|it| it.to), parts.get::<Passes>().map(|it| it.to)];
    let others = [parts.get::<Opens>().map(|it| it.0), parts.get::<Breaks>().map(|it| it.0)];
    let mut all = ends.iter().chain(&others).flatten().peekable();
    let restless = |&&to: &&Id<Terrain>| {
        table[to].parts.get::<Burns>().is_some() || table[to].parts.get::<Passes>().is_some()
    };
    if all.peek().is_some() && terrain.is_landmark() {
        Err(text!("landmark-changes", id = id.as_str()))
    } else if let Some(to) = all.find(|&&to| !table[to].is_ground()) {
        Err(text!("change-blocks", id = id.as_str(), to = to.as_str()))
    } else if let Some(to) = ends.iter().flatten().find(restless) {
        Err(text!("change-endless", id = id.as_str(), to = to.as_str()))
    } else if parts.get::<Scorches>().is_some() && parts.get::<Passes>().is_none() {
        Err(text!("fire-endless", id = id.as_str()))
    } else if parts.get::<Scorches>().is_some() && parts.get::<Burns>().is_some() {
        Err(text!("fire-burns", id = id.as_str()))
    } else {
        Ok(())
    }
}

/// A part of the terrain of a tile.
pub fn part_at<T: Part>(world: &World, pos: Pos) -> Option<&T> {
    dungeon::terrain_at(world, pos)?.parts.get()
}
