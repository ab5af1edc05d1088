//! A set piece's creatures, items and signs, and its line for whoever steps in.

use combat::{Hit, set_status};
use dungeon::{Entered, Lying, NewFloor};
use engine::Subject;
use engine::prelude::*;
use items::Item;

use crate::fitting::{area_of, mark_of};
use crate::{SetPiece, Staging};

const ROUSE_WHEN_HIT: i32 = Hit::HEALTH + 27;

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Unvisited>("unvisited_set_pieces")
        .add_fleeting::<Unvisited>()
        // Before the ordinary spawns, of which its creatures take the place.
        .add_stage(NewFloor::SET_PIECES, furnish)
        .add_stage(Entered::ROOM, greet)
        .add_stage(ROUSE_WHEN_HIT, rouse_when_hit);
}

/// The pieces of this floor that the player has not been in.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Unvisited(Vec<Room>);

#[derive(Clone, Serialize, Deserialize)]
struct Room {
    piece: Id<SetPiece>,
    tiles: Vec<Pos>,
    /// Those who keep their places, though a curse would notice the player through the wall.
    waiting: Vec<UnitId>,
}

fn furnish(world: &mut World, new: &mut NewFloor) {
    let rules = world.settings::<Staging>();
    let ids = world.table::<SetPiece>().iter().map(|(id, _)| id);
    let here: Vec<_> = ids.filter(|&id| !new.marked(&area_of(id)).is_empty()).collect();
    let rooms: Vec<Room> = here.into_iter().map(|id| fill(world, new, &rules, id)).collect();
    let creatures = rooms.iter().map(|room| room.waiting.len() as i32).sum::<i32>();
    let displaced = rules.displaces.as_percent().min(100) * creatures;
    new.crowd = new.crowd * Fraction::percent((100 - displaced).max(0));
    world.insert_resource(Unvisited(rooms));
}

fn fill(world: &mut World, new: &NewFloor, rules: &Staging, id: Id<SetPiece>) -> Room {
    let (piece, mut waiting) = (world.def(id), Vec::new());
    let shared = rules.legend.iter().filter(|(letter, _)| !piece.legend.contains_key(letter));
    for (&letter, tile) in piece.legend.iter().chain(shared) {
        for &pos in new.marked(&mark_of(id, letter)) {
            let hidden = !dungeon::sees(world, new.entrance, pos);
            if let Some(kind) =
                tile.creature.filter(|&it| hidden && combat::has_room(world, it, pos))
            {
                let unit = combat::spawn(world, kind, pos, ());
                if world.side_of(unit) == Side::Enemy {
                    set_status(world, unit, rules.waiting, 1);
                    waiting.push(world.id_of(unit));
                }
            }
            if let Some(item) = tile.item {
                world.resource_mut::<Lying<Item>>().put(pos, Item::new(item));
            }
            tile.sign.inspect(|&sign| telegraphs::leave_sign(world, pos, sign));
        }
    }
    Room { piece: id, tiles: new.marked(&area_of(id)).to_vec(), waiting }
}

fn rouse(world: &mut World, waiting: Vec<UnitId>) {
    let status = world.settings::<Staging>().waiting;
    for id in waiting {
        world.unit(id).inspect(|&unit| set_status(world, unit, status, 0));
    }
}

fn greet(world: &mut World, entered: &mut Entered) {
    let unvisited = &world.resource::<Unvisited>().0;
    if let Some(index) = unvisited.iter().position(|room| room.tiles.contains(&entered.0)) {
        let Room { piece, waiting, .. } = world.resource_mut::<Unvisited>().0.remove(index);
        let subject = Subject::new(piece.as_str(), &world.table()[piece].line);
        Event::new("set_piece_entered").about(subject).at(entered.0).tell(world);
        rouse(world, waiting);
    }
}

fn rouse_when_hit(world: &mut World, hit: &mut Hit) {
    let (id, rooms) =
        (world.id_of(hit.target), &mut world.resource_mut::<Unvisited>().into_inner().0);
    if let Some(room) = rooms.iter_mut().find(|room| room.waiting.contains(&id)) {
        let waiting = std::mem::take(&mut room.waiting);
        rouse(world, waiting);
    }
}
