//! What stands on a territory's marked tiles from the start: units, signs and words.

use combat::Creature;
use dungeon::{Entered, NewFloor};
use engine::Subject;
use engine::prelude::*;
use telegraphs::Sign;

use crate::{Territory, here};

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Fixture>()
        .save_floor_resource::<PendingLines>("portents")
        .add_stage(NewFloor::FIXTURES, furnish)
        .add_stage(Entered::STORY, speak);
}

/// What stands on a territory's marked tiles from the start: units, signs and words.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fixture {
    /// Whose floor it is on.
    territory: Id<Territory>,
    /// The name that the layout gives to the tiles.
    mark: String,
    /// A creature that stands there.
    #[serde(default)]
    unit: Option<Id<Creature>>,
    /// A sign that lies there.
    #[serde(default)]
    sign: Option<Id<Sign>>,
    /// How many of the tiles get them; 1 if left out.
    #[serde(default)]
    count: Count,
    /// Told once, when the player first steps on any of the tiles.
    #[serde(default)]
    says: Text,
}

impl Definition for Fixture {
    const SECTION: &'static str = "fixtures";
    const NOUN: &'static str = "fixture";
}

/// The fixtures of this floor that have yet to speak, with their tiles.
#[derive(Resource, Default, Serialize, Deserialize)]
struct PendingLines(Vec<(Id<Fixture>, Vec<Pos>)>);

fn furnish(world: &mut World, new: &mut NewFloor) {
    let Some(territory) = here(world) else { return };
    let own = world.table::<Fixture>().iter().filter(|(_, it)| it.territory == territory);
    for id in own.map(|(id, _)| id).collect::<Vec<_>>() {
        let fixture = world.def(id);
        let mut tiles = new.marked(&fixture.mark).to_vec();
        if !fixture.says.is_empty() {
            world.resource_mut::<PendingLines>().0.push((id, tiles.clone()));
        }
        new.dice(id.as_str()).shuffle(&mut tiles);
        for _ in 0..fixture.count.get() {
            let fits = |&tile: &Pos| {
                dungeon::terrain_at(world, tile).is_some_and(|it| it.walkable && !it.feature)
                    && tile != new.entrance
                    && fixture.unit.is_none_or(|kind| combat::has_room(world, kind, tile))
            };
            let Some(tile) = tiles.iter().rposition(fits).map(|it| tiles.remove(it)) else { break };
            fixture.sign.inspect(|&sign| telegraphs::leave_sign(world, tile, sign));
            fixture.unit.inspect(|&kind| _ = combat::spawn(world, kind, tile, ()));
        }
    }
}

fn speak(world: &mut World, &mut Entered(tile): &mut Entered) {
    while let Some(index) =
        world.resource::<PendingLines>().0.iter().position(|it| it.1.contains(&tile))
    {
        let (id, _) = world.resource_mut::<PendingLines>().0.remove(index);
        let words = Subject::new(id.as_str(), &world.table()[id].says);
        Event::new("portent").about(words).tell(world);
    }
}
