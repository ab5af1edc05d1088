//! The fight in an arena: the boss waits until the player comes in, and the door is shut until it falls.

use bosses::{Gate, Guarded};
use combat::set_status;
use dungeon::{Blueprint, Entered, NewFloor, StepWarning, change_terrain, place};
use engine::DryRun;
use engine::prelude::*;
use engine::turn::CommandEnds;
use items::PickedUp;
use views::{AddViews, Hazard, HazardKind, Observation, View};

use crate::RouteRules;
use crate::arena::{DOOR, THRONE};
use crate::route::own_ground;

const ENTHRONE: i32 = NewFloor::BOSSES + 1;
/// After a key has been picked up.
const STEP_IN: i32 = Entered::STORY + 17;
const REVIEW: i32 = CommandEnds::PICK_UP + 7;
const STIR: i32 = PickedUp::UNLOCK + 7;
const WARN: i32 = StepWarning::TRAPS + 7;

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Held>("arena")
        .add_view::<ArenaDoor>()
        .add_stage(ENTHRONE, enthrone)
        .add_stage(STEP_IN, |world, _: &mut Entered| review(world))
        .add_stage(REVIEW, |world, _: &mut CommandEnds| review(world))
        .add_stage(STIR, stir)
        .add_answer(0, |world, Guarded(guarded)| {
            *guarded |= world.resource::<Held>().0.is_some_and(|it| it.after_keys);
        })
        .add_answer(WARN, warn);
}

/// This floor's arena, until its boss is gone.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Held(Option<Duel>);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Duel {
    boss: UnitId,
    /// All that lies east of it is the arena.
    door: Pos,
    /// Whether the boss waits for the floor's keys too.
    after_keys: bool,
    /// Whether the player has been told that those are all taken.
    has_stirred: bool,
    is_shut: bool,
}

impl Duel {
    fn is_due(self, world: &World) -> bool {
        !self.after_keys || Gate::here(world).is_none_or(|gate| gate.keys_missing == 0)
    }
}

fn enthrone(world: &mut World, new: &mut NewFloor) {
    let (&[door], &[throne], Some(land)) =
        (new.marked(DOOR), new.marked(THRONE), own_ground(world))
    else {
        return;
    };
    let warden =
        world.table()[land].warden(world).filter(|&it| combat::has_room(world, it, throne));
    warden.inspect(|&kind| _ = combat::spawn(world, kind, throne, ()));
    if let Some(boss) = dungeon::occupant(world, throne) {
        set_status(world, boss, world.settings::<RouteRules>().waiting, 1);
        let after_keys = new.marked(Blueprint::BOSS).is_empty();
        world.insert_resource(Held(Some(Duel {
            boss: world.id_of(boss),
            door,
            after_keys,
            has_stirred: false,
            is_shut: false,
        })));
    }
}

fn stir(world: &mut World, _: &mut PickedUp) {
    let duel = world
        .resource::<Held>()
        .0
        .filter(|it| it.after_keys && !it.has_stirred && it.is_due(world));
    if let Some((duel, boss)) = duel.and_then(|it| Some((it, world.unit(it.boss)?))) {
        world.insert_resource(Held(Some(Duel { has_stirred: true, ..duel })));
        let name = &combat::Sheets::sheet(world, boss).look.name;
        Event::new("warden_stirred").about(engine::Subject::new("warden", name)).tell(world);
    }
}

fn review(world: &mut World) {
    // A forecast has only the units in sight.
    let Some(duel) = world.resource::<Held>().0.filter(|_| !world.contains_resource::<DryRun>())
    else {
        return;
    };
    let is_inside = world.pos_of(world.player()).x >= duel.door.x;
    match world.unit(duel.boss).filter(|&it| combat::is_alive(world, it)) {
        Some(boss) if !duel.is_shut && is_inside && duel.is_due(world) => shut(world, duel, boss),
        Some(boss) if !duel.is_shut || is_inside && world.pos_of(boss).x > duel.door.x => {}
        // Whatever has parted the two, the door must not keep them apart.
        _ => open(world, duel),
    }
}

fn shut(world: &mut World, duel: Duel, boss: Entity) {
    let rules = world.settings::<RouteRules>();
    let must_enter = |&unit: &Entity| {
        let (tile, side) = (world.pos_of(unit), world.side_of(unit));
        tile == duel.door || tile.x < duel.door.x && side == Side::Ally
    };
    for unit in Vec::from_iter(world.units().filter(must_enter)) {
        let fits = |tile: Pos| {
            tile.x > duel.door.x
                && dungeon::is_open(world, tile)
                && dungeon::terrain_at(world, tile).is_some_and(|it| it.is_ground())
        };
        dungeon::nearest(world, duel.door, fits).inspect(|&tile| _ = place(world, unit, tile));
    }
    if dungeon::occupant(world, duel.door).is_none() {
        change_terrain(world, &[(duel.door, rules.shut_door)]);
    }
    world.insert_resource(Held(Some(Duel { is_shut: true, ..duel })));
    set_status(world, boss, rules.waiting, 0);
    creatures::provoke(world, boss);
    Event::new("arena_shut").by(world, boss).at(duel.door).tell(world);
}

fn open(world: &mut World, duel: Duel) {
    world.insert_resource(Held(None));
    if duel.is_shut {
        let door = world.settings::<RouteRules>().door;
        dungeon::change_terrain_openly(world, &[(duel.door, door)]);
        Event::new("arena_opened").at(duel.door).tell(world);
    }
}

/// The boss and the door of an arena that would shut behind the player.
fn waiting(world: &World) -> Option<(Entity, Pos)> {
    let duel = world.resource::<Held>().0.filter(|it| !it.is_shut && it.is_due(world))?;
    Some((world.unit(duel.boss)?, duel.door))
}

fn warn(world: &World, step: &mut StepWarning) {
    if let Some((boss, _)) = waiting(world).filter(|it| it.1 == step.pos) {
        step.caution =
            Some(text!("arena-caution", name = &combat::Sheets::sheet(world, boss).look.name));
    }
}

/// The door, once it has been seen, of an arena that would shut behind the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArenaDoor(pub Pos);

impl ArenaDoor {
    /// Whether any other known tile that can be walked on borders on the unknown.
    pub fn is_early(self, seen: &Observation) -> bool {
        let borders = |tile: Pos| tile.sides().any(|it| seen.map.terrain(it).is_none());
        seen.map.tiles_where(|it| it.walkable).any(|(tile, _)| tile.x < self.0.x && borders(tile))
    }
}

impl View for ArenaDoor {
    const NAME: &'static str = "arena_door";

    fn observe(world: &World) -> Option<Self> {
        waiting(world)
            .map(|it| Self(it.1))
            .filter(|it| world.resource::<dungeon::Explored>().0.has(it.0))
    }

    /// Exploring sees to the rest of the floor first.
    fn hazards(seen: &Observation, hazards: &mut Vec<Hazard>) {
        hazards.extend(seen.get::<Self>().filter(|it| it.is_early(seen)).map(|door| Hazard {
            tiles: vec![door.0],
            name: text!("arena-door"),
            kind: HazardKind::Lasting,
        }));
    }

    fn tiles(seen: &Observation, tiles: &mut Vec<Pos>) {
        tiles.extend(seen.get::<Self>().map(|it| it.0));
    }
}
