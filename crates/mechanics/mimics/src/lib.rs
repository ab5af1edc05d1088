//! Enemies that pose as items. Until one springs there is only a real item and a note of its tile,
//! so nothing that shows units can give it away.

mod view;

use combat::{Affliction, Creature, Explained, Kind, Sheets, Wounds, add_explained};
use dungeon::{Entered, Explored, Lying, Staged};
use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Dice, DryRun};
use items::ItemKind;
use telegraphs::Sign;
pub use view::Ambushes;
use wildlife::LonerPlacement;

use creatures::safe_steps;
use theft::Booty;

static TEXT: TextFile =
    TextFile::new("mimics", include_str!("../../../../assets/text/en/mimics.ftl"));

/// Before an item underfoot is picked up.
const SPRING_BESIDE: i32 = -81;

/// Adds enemies that pose as items.
pub const MECHANIC: Mechanic =
    Mechanic::new("mimics", plugin).needing(&["loot", "telegraphs", "theft", "wildlife"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/mimics",
    include_str!("../../../../assets/text/en/messages/mimics.ftl"),
);

/// Enemies that pose as items.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    add_explained::<Poses>(app);
    // Both before an item underfoot is picked up.
    app.save_floor_resource::<Mimics>("false_items")
        .add_stage(Entered::AMBUSH, |world, _: &mut Entered| spring(world, 0))
        .add_stage(SPRING_BESIDE, |world, _: &mut CommandEnds| spring(world, 1))
        .add_stage(Staged::DISGUISES, hide_the_staged)
        .add_stage(LonerPlacement::DISGUISE, |world, it: &mut LonerPlacement| {
            it.placed = pose(world, it.kind, it.tile, &mut it.dice);
        });
    view::plugin(app);
}

/// As a loner or in a scenario, the unit lies as a random find until the player ends a turn beside
/// it. It drops that find.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Poses {
    /// The sign that lies beside it.
    tell: Id<Sign>,
    /// What the player gains as it springs.
    seizes: Affliction,
}

impl Part for Poses {
    const NAME: &'static str = "poses";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Poses {
    fn explain(&self, world: &World) -> Text {
        let (tell, hold) = (&world.table()[self.tell].look.name, self.seizes.summary(world));
        text!("poses", tell = tell, hold = hold)
    }
}

/// Those of this floor that have not sprung.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Mimics(Vec<Mimic>);

#[derive(Clone, Serialize, Deserialize)]
struct Mimic {
    kind: Id<Creature>,
    tile: Pos,
    item: Id<ItemKind>,
    tell: Pos,
}

/// Lays a kind that poses on a tile as a find, and says whether it did.
fn pose(world: &mut World, kind: Id<Creature>, tile: Pos, dice: &mut Dice) -> bool {
    let Some(poses) = world.table()[kind].parts.shared::<Poses>() else { return false };
    let Some(item) = loot::roll_find(world, dice) else { return false };
    let (item, tile) = (item.kind, items::lay(world, tile, item));
    let around: Vec<Pos> = safe_steps(world, tile).collect();
    let tell = dice.pick(&around).copied().unwrap_or(tile);
    telegraphs::leave_sign(world, tell, poses.tell);
    world.resource_mut::<Mimics>().0.push(Mimic { kind, tile, item, tell });
    true
}

/// The tiles within reach of each item that may be posing, as far as the player can tell: one
/// beside a tell, or else whatever lies unseen beside it.
pub fn ambushes(world: &World) -> Vec<Pos> {
    let is_tell = |sign: Id<Sign>| {
        let poses = |it: &Mimic| world.table()[it.kind].parts.get::<Poses>().map(|it| it.tell);
        world.resource::<Mimics>().0.iter().any(|mimic| poses(mimic) == Some(sign))
    };
    let (explored, mut tiles) = (&world.resource::<Explored>().0, Vec::new());
    for (tell, _) in world.resource::<Lying<Id<Sign>>>().noticed().filter(|it| is_tell(*it.1)) {
        let items = items::dropped_items(world).map(|(tile, _)| tile);
        let unseen = tell.neighbours().filter(|&tile| explored.get(tile) == Some(&false));
        let mut suspects = Vec::from_iter(items.filter(|&tile| tell.within(1, tile)));
        if suspects.is_empty() {
            suspects.extend(unseen);
        }
        tiles.extend(suspects.into_iter().flat_map(|it| it.neighbours().chain([it])));
    }
    tiles
}

/// A scenario's unit poses, unless it is inert, hurt or beside the player.
fn hide_the_staged(world: &mut World, _: &mut Staged) {
    let here = world.pos_of(world.player());
    let hides = |&unit: &Entity| {
        world.sheet(unit).has::<Poses>()
            && world.get::<creatures::Inert>(unit).is_none()
            && world.of::<Wounds>(unit).0 == 0
            && !here.within(1, world.pos_of(unit))
    };
    for unit in world.units().skip(1).filter(hides).collect::<Vec<_>>() {
        let mut dice = random(world, "posing").clone();
        if pose(world, world.of::<Kind>(unit).0, world.pos_of(unit), &mut dice) {
            combat::withdraw(world, unit);
        }
        *random(world, "posing") = dice;
    }
}

/// Those beside the player spring once the turn is over, so the player always acts before them.
fn spring(world: &mut World, reach: i32) {
    // A forecast must not give them away.
    if world.resource::<Mimics>().0.is_empty() || world.contains_resource::<DryRun>() {
        return;
    }
    let player = world.player();
    let here = world.pos_of(player);
    let near = |world: &World, it: &Mimic| {
        here.within(reach, it.tile) && (here == it.tile || dungeon::can_step(world, here, it.tile))
    };
    while let Some(index) = world.resource::<Mimics>().0.iter().position(|it| near(world, it))
        && combat::is_alive(world, player)
    {
        let mimic = world.resource_mut::<Mimics>().0.remove(index);
        unmask(world, &mimic);
    }
}

fn unmask(world: &mut World, &Mimic { kind, tile, item, tell }: &Mimic) {
    let Some(poses) = world.table()[kind].parts.shared::<Poses>() else { return };
    world.resource_mut::<Lying<Id<Sign>>>().take(tell, |&sign| sign == poses.tell);
    let room = dungeon::nearest(world, tile, |it| combat::has_room(world, kind, it));
    let Some(room) = room else { return };
    let Some(item) = items::lift(world, tile, |_, it| it.kind == item) else { return };
    let subject = item.subject(world);
    let unit = combat::spawn(world, kind, room, Booty::Item(item));
    let mut dice = random(world, "posing").clone();
    wildlife::roll_health(world, unit, &mut dice);
    *random(world, "posing") = dice;
    creatures::provoke(world, unit);
    Event::new("pose_dropped").by(world, unit).about(subject).at(tile).tell(world);
    poses.seizes.inflict(world, world.player());
}
