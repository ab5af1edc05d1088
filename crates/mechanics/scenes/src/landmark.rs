//! Terrain that opens a scene, once.

use std::collections::BTreeSet;

use dungeon::{Entered, NewFloor, Terrain};
use engine::prelude::*;
use engine::{Dice, DryRun, Seed, Subject};

use crate::{Chosen, Scene, open};

/// After the tower's own landmarks.
const LANDMARK_SCENE: i32 = 37;
/// After the tower's own landmarks, and before any unit.
const SCENE_LANDMARKS: i32 = 37;

/// After the stories that follow a choice.
const SERVED: i32 = 937;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Tells>().save_resource::<Told>("scenes_told").add_stage(LANDMARK_SCENE, tell);
    app.add_settings::<Landmarks>().add_stage(SCENE_LANDMARKS, raise).add_stage(SERVED, serve);
}

/// The landmarks of the floors that are no territory, at most one to a floor.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Landmarks {
    /// Their terrain. They take turns, in an order that the seed chooses.
    kinds: Vec<Id<Terrain>>,
    /// The first floor that may have one.
    #[serde(default)]
    from_floor: Count,
    /// The chance that a floor has one.
    #[serde(deserialize_with = "engine::share")]
    chance: Fraction,
}

impl Settings for Landmarks {
    const SECTION: &'static str = "landmarks";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let fits = |it: &Terrain| it.walkable && it.leads.is_none();
        let unfit = self.kinds.iter().find(|&&id| !fits(&content.table()[id]));
        unfit.map_or(Ok(()), |id| Err(text!("landmark-unfit", id = id.as_str())))
    }
}

fn raise(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<Landmarks>(), new.dice("landmarks"));
    let ordinary = new.floor >= rules.from_floor.unsigned() && !dungeon::is_special_floor(world);
    // The kinds take turns, so that none runs out of scenes early.
    let mut kinds = rules.kinds.clone();
    Dice::new(*world.resource::<Seed>(), "landmarks").shuffle(&mut kinds);
    let kind = kinds.iter().cycle().nth(new.floor as usize);
    if let Some(&kind) = kind.filter(|_| ordinary && dice.chance(rules.chance)) {
        new.add_landmark(world, kind, &mut dice);
    }
}

/// On terrain: stepping on it opens a scene that no landmark has opened yet in the run.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tells {
    /// Those of which the seed picks one.
    scenes: Lenient<Id<Scene>>,
    /// The terrain that is left afterwards. The landmark stays if that is a stair, or cannot be
    /// walked on.
    becomes: Id<Terrain>,
    /// Whether it is a service: its scenes may come again in a run, and it stays until a choice other
    /// than the last is made.
    #[serde(default)]
    waits: bool,
}

impl Part for Tells {
    const NAME: &'static str = "tells";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// The scenes that landmarks have opened in this run, by name: a reload may drop some.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Told(BTreeSet<String>);

fn tell(world: &mut World, &mut Entered(tile): &mut Entered) {
    let Some(terrain) = dungeon::terrain_at(world, tile) else { return };
    let Some(tells) = terrain.parts.shared::<Tells>() else { return };
    if world.contains_resource::<DryRun>() {
        return;
    }
    let subject = Subject::new("landmark", &terrain.look.name);
    let told = &world.resource::<Told>().0;
    let fresh: Vec<_> = tells
        .scenes
        .iter()
        .copied()
        .filter(|it| tells.waits || !told.contains(it.as_str()))
        .collect();
    match random(world, "scenes").pick(&fresh) {
        Some(&scene) => {
            world.resource_mut::<Told>().0.insert(scene.to_string());
            open(world, scene);
        }
        None => Event::new("landmark_silent").about(subject).at(tile).tell(world),
    }
    if !tells.waits {
        use_up(world, tile, &tells);
    }
}

fn serve(world: &mut World, chosen: &mut Chosen) {
    let tile = world.pos_of(world.player());
    let tells = dungeon::terrain_at(world, tile).and_then(|it| it.parts.shared::<Tells>());
    let walked_on =
        world.table()[chosen.scene].choices.last().is_some_and(|it| it.id == chosen.choice);
    if let Some(tells) =
        tells.filter(|it| it.waits && it.scenes.contains(&chosen.scene) && !walked_on)
    {
        use_up(world, tile, &tells);
    }
}

fn use_up(world: &mut World, tile: Pos, tells: &Tells) {
    // The player stands here, and must not be walled in or carried off.
    let remains = &world.table()[tells.becomes];
    if remains.walkable && remains.leads.is_none() {
        dungeon::change_terrain(world, &[(tile, tells.becomes)]);
    }
}
