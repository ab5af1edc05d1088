//! Dark rooms, and the fires that light them.

mod exposure;
mod eyes;
mod scenario;
mod view;

use std::collections::BTreeMap;

use abilities::{Casting, Effect, Summary, Target, add_effect};
use content::Number;
use dungeon::{Appearance, Explored, KeptLit, Map, NewFloor, Terrain, TerrainChanged, Witnessed};
use engine::Grid;
use engine::checkpoint::Rewound;
use engine::prelude::*;
use engine::snapshot::Restored;

static TEXT: TextFile =
    TextFile::new("darkness", include_str!("../../../../assets/text/en/darkness.ftl"));

/// After the sheets, which say how far the player sees.
const RESTORE_DARKNESS: i32 = 161;

/// Adds dark rooms and light.
pub const MECHANIC: Mechanic = Mechanic::new("darkness", plugin);

static MESSAGES: TextFile = TextFile::new(
    "messages/darkness",
    include_str!("../../../../assets/text/en/messages/darkness.ftl"),
);

/// Dark rooms, the fires that light them, and blindness.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    add_effect::<Illuminate>(app, "Illuminate");
    app.add_settings::<Darkness>()
        .save_floor_resource::<Unlit>("unlit")
        .add_plugins((eyes::plugin, exposure::plugin))
        // After the bosses have their rooms.
        .add_stage(NewFloor::DARKNESS, put_out_the_lamps)
        .derive_from::<Unlit>()
        .add_stage(RESTORE_DARKNESS, restore)
        .add_stage(Rewound::VISION, |world, _: &mut Rewound| open_eyes(world))
        .add_stage(TerrainChanged::LIGHT, relight)
        .add_answer(Appearance::LIGHT, describe);
    scenario::plugin(app);
    view::plugin(app);
}

/// Which rooms are dark. Territories, set pieces, and the rooms of the way in, a gate or a boss
/// never are.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Darkness {
    /// How far the player sees dark tiles.
    sight: Number<1, 32>,
    /// Whether a lit room is seen whole from within, and otherwise only the tiles around the player. A
    /// room is a stretch of ground that is no `passage`.
    #[serde(default)]
    by_rooms: bool,
    /// The chance that a room of floor 1 is dark.
    #[serde(default, deserialize_with = "engine::share")]
    share: Fraction,
    /// What each deeper floor adds to that chance.
    #[serde(default, deserialize_with = "engine::share")]
    per_floor: Fraction,
    /// The greatest chance.
    #[serde(default, deserialize_with = "engine::share")]
    most: Fraction,
    /// The terrain that lights the tiles around it, each with its radius.
    #[serde(default)]
    glows: BTreeMap<Id<Terrain>, Number<1, 8>>,
}

impl Settings for Darkness {
    const SECTION: &'static str = "darkness";
}

/// The tiles of this floor that have no lamp, stored as the explored ones are. It is empty if all
/// have one.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Unlit(Explored);

/// The tiles that are dark unless something glows near them; none on a floor that is all lit.
pub fn unlit(world: &World) -> Option<&Grid<bool>> {
    world.get_resource::<Unlit>().map(|it| &it.0.0).filter(|grid| grid.width() > 0)
}

/// Makes these the dark tiles of this floor, and lights the rest.
pub fn darken(world: &mut World, tiles: Vec<Pos>) {
    let mut grid = Grid::default();
    if !tiles.is_empty() {
        grid = world.resource::<Map>().0.map(|_| false);
        tiles.into_iter().for_each(|tile| grid.set(tile, true));
    }
    world.insert_resource(Unlit(Explored(grid)));
    restore(world, &mut Restored);
    dungeon::look_again(world);
}

/// Keeps lit, in a copy of a world, what the player sees lit: the fire itself may be unknown.
fn light_as_seen(real: &World, copy: &mut World) {
    if let Some(mut unlit) = copy.get_resource_mut::<Unlit>() {
        let lit = |tile: &Pos| !dungeon::vision(real).dark.has(*tile);
        dungeon::tiles_in_sight(real, i32::MAX).filter(lit).for_each(|it| unlit.0.0.set(it, false));
    }
}

fn put_out_the_lamps(world: &mut World, new: &mut NewFloor) {
    if dungeon::is_special_floor(world) {
        return;
    }
    let (rules, mut dice) = (world.settings::<Darkness>(), new.dice("darkness"));
    let deeper = rules.per_floor * Fraction::percent(100 * (new.floor as i32 - 1));
    let chance = (rules.share + deeper).min(rules.most);
    let kept_lit = ask(world, KeptLit { exit: new.exit, tiles: vec![new.entrance] }).tiles;
    let ground = dungeon::walkable(world);
    let mut dark = ground.map(|_| false);
    for room in &new.rooms {
        // The tiles that border on a room are dark with it.
        let is_near = |tile: &Pos| room.iter().any(|it| it.steps_to(*tile) <= 1);
        if dice.chance(chance) && !kept_lit.iter().any(is_near) {
            room.iter().for_each(|&tile| dark.set(tile, true));
        }
    }
    // A wall is dark with its room, unless a lit room has it too.
    let mut unlit = ground.map(|_| true);
    new.rooms.iter().flatten().for_each(|&tile| unlit.set(tile, dark.has(tile)));
    let mut shaded = dark.clone();
    for tile in dark.tiles() {
        for next in tile.neighbours() {
            if !shaded.has(next) && next.neighbours().all(|it| unlit.get(it) != Some(&false)) {
                shaded.set(next, true);
            }
        }
    }
    let tiles = shaded.tiles();
    darken(world, tiles);
}

fn find_rooms(world: &mut World) {
    let rooms = world.settings::<Darkness>().by_rooms.then(|| dungeon::Rooms::of(world));
    dungeon::vision_mut(world).rooms = rooms;
}

fn restore(world: &mut World, _: &mut Restored) {
    find_rooms(world);
    dungeon::vision_mut(world).dark = beyond_the_glow(world);
    open_eyes(world);
}

fn open_eyes(world: &mut World) {
    eyes::adjust(world);
    exposure::show(world);
}

fn relight(world: &mut World, _: &mut TerrainChanged) {
    if dungeon::vision(world).rooms.is_some() {
        find_rooms(world);
    }
    if unlit(world).is_some() {
        dungeon::vision_mut(world).dark = beyond_the_glow(world);
        dungeon::look_again(world);
    }
}

fn beyond_the_glow(world: &World) -> Grid<bool> {
    let Some(mut dark) = unlit(world).cloned() else { return Grid::default() };
    let map = &world.resource::<Map>().0;
    for (&id, radius) in &world.settings::<Darkness>().glows {
        if !map.cells().contains(&id) {
            continue;
        }
        for (source, _) in map.positions().zip(map.cells()).filter(|it| *it.1 == id) {
            dungeon::tiles_seen_from(world, source, radius.get())
                .for_each(|it| dark.set(it, false));
        }
    }
    dark
}

fn describe(world: &World, appearance: &mut Appearance) {
    if let Some(radius) = world.settings::<Darkness>().glows.get(&appearance.terrain) {
        appearance.summary.push(text!("glows", tiles = radius.get()));
    }
}

/// Lights the whole floor for good, or where sight goes by rooms, the room of its user.
#[content::documented]
#[derive(Deserialize)]
struct Illuminate;

impl Effect for Illuminate {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let dark = unlit(world).map(Grid::tiles).unwrap_or_default();
        let left = dungeon::vision(world).rooms.as_ref().map_or(Vec::new(), |rooms| {
            let lit = rooms.at(world.pos_of(casting.user)).map_or(&[][..], |room| &room.tiles);
            dark.iter().copied().filter(|tile| !lit.contains(tile)).collect()
        });
        let was_dark = left.len() < dark.len();
        darken(world, left);
        Event::new("illuminated").by(world, casting.user).with("was_dark", was_dark).show(world);
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        let by_rooms = world.settings::<Darkness>().by_rooms;
        summary.phrases.push(if by_rooms { text!("illuminate-room") } else { text!("illuminate") });
    }
}
