//! What stands on a territory's marked tiles from the start: units, signs and words.

use std::collections::{BTreeMap, BTreeSet};

use combat::Creature;
use dungeon::{Entered, NewFloor};
use engine::prelude::*;
use engine::{Dice, Seed, Subject};
use telegraphs::Sign;

use crate::{Territory, here};

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Fixture>()
        .add_lint(lint_marks)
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

impl Fixture {
    fn mark(&self) -> String {
        self.mark.trim().to_lowercase()
    }
}

impl Definition for Fixture {
    const SECTION: &'static str = "fixtures";
    const NOUN: &'static str = "fixture";
}

/// The fixtures of this floor that have yet to speak, with their tiles.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct PendingLines(Vec<(Id<Fixture>, Vec<Pos>)>);

fn furnish(world: &mut World, new: &mut NewFloor) {
    let Some(territory) = here(world) else { return };
    let own = world.table::<Fixture>().iter().filter(|(_, it)| it.territory == territory);
    for id in own.map(|(id, _)| id).collect::<Vec<_>>() {
        let fixture = world.def(id);
        let mut tiles = new.marked(&fixture.mark()).to_vec();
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

fn lint_marks(world: &World, warnings: &mut Vec<content::Warning>) {
    /// A layout need not use every mark in every drawing.
    const DRAWINGS: u64 = 4;
    let (content, mut known) = (world.content(), BTreeMap::new());
    let changed = |id: Id<Fixture>| !content.is_untouched(Fixture::SECTION, id.as_str());
    for (id, fixture) in world.table::<Fixture>().iter().filter(|(id, _)| changed(*id)) {
        let marks: &BTreeSet<String> = known.entry(fixture.territory).or_insert_with(|| {
            let draw = |seed| {
                world.table()[fixture.territory].layout.draw(&mut Dice::new(Seed(seed), "lint"))
            };
            (0..DRAWINGS).flat_map(|seed| draw(seed).marks.into_keys()).collect()
        });
        if !marks.contains(&fixture.mark()) {
            let message = content::unknown(
                content::noun("mark"),
                &fixture.mark,
                marks.iter().map(String::as_str),
            );
            warnings.push(content.warning(Fixture::SECTION, id.as_str(), &fixture.mark, message));
        }
    }
}
