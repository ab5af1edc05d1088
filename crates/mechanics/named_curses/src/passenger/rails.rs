//! The through line, and the trains that she calls down it or through the floor itself.

use creatures::{Actor, Tactic, add_tactic};
use dungeon::{Appearance, Map, Terrain, Witnessed, in_sight, is_walkable, terrain_at};
use engine::prelude::*;

use super::PassengerRules;
use super::grief::Grief;
use crate::pursuit::{after, bearing, can_get_clear, now};

pub(super) fn plugin(app: &mut App) {
    app.add_part::<Rails>().add_answer(Appearance::WARNINGS, warn);
    add_tactic::<CallTrain>(app, "CallTrain");
}

/// On terrain: a train sweeps it, with all the track that is joined to it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rails {
    /// Whether it is swept only where it borders track.
    #[serde(default)]
    edge: bool,
}

impl Part for Rails {
    const NAME: &'static str = "rails";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

fn warn(world: &World, appearance: &mut Appearance) {
    let warning = |rails: &Rails| match rails.edge {
        true => text!("rails-edge"),
        false => text!("rails"),
    };
    appearance.summary.extend(world.table()[appearance.terrain].parts.get().map(warning));
}

fn rails(world: &World, tile: Pos) -> Option<&Rails> {
    rails_of(terrain_at(world, tile)?)
}

fn rails_of(terrain: &Terrain) -> Option<&Rails> {
    terrain.parts.get().filter(|_| terrain.walkable)
}

pub(super) fn is_track(world: &World, tile: Pos) -> bool {
    rails(world, tile).is_some_and(|it| !it.edge)
}

/// The track nearest to a unit that nobody else stands on.
pub(super) fn nearest_track(world: &World, unit: Entity) -> Option<Pos> {
    let free = |tile| dungeon::occupant(world, tile).is_none_or(|it| it == unit);
    dungeon::nearest(world, world.pos_of(unit), |tile| is_track(world, tile) && free(tile))
}

/// The whole track that a tile is on or at the edge of, with its edges; empty if there is none.
pub(super) fn line_at(world: &World, tile: Pos) -> Vec<Pos> {
    let start = tile.disc(1).find(|&it| is_track(world, it));
    let mut open: Vec<Pos> = start.filter(|_| rails(world, tile).is_some()).into_iter().collect();
    let (map, terrain) = (&world.resource::<Map>().0, world.table());
    let mut swept = map.map(|_| false);
    while let Some(track) = open.pop() {
        for next in track.disc(1) {
            let new = map.get(next).filter(|_| !swept.has(next));
            if let Some(rails) = new.and_then(|&id| rails_of(&terrain[id])) {
                open.extend((!rails.edge).then_some(next));
                swept.set(next, true);
            }
        }
    }
    swept.tiles()
}

/// Announces a train, and returns the turn on which it passes.
pub(super) fn send_train(world: &mut World, tiles: Vec<Pos>, rules: &PassengerRules) -> u64 {
    let player = world.pos_of(world.player());
    if let Some(&nearest) = tiles.iter().min_by_key(|it| it.distance_squared(player)) {
        let (far, ghostly) = (!in_sight(world, nearest), rails(world, nearest).is_none());
        bearing(world, "train_due", nearest).with("far", far).with("ghostly", ghostly).tell(world);
    }
    telegraphs::announce_hazard(world, rules.train, tiles, rules.warning.unsigned());
    now(world) + u64::from(rules.warning.unsigned())
}

/// Announces the `passenger` settings' train through the player, if they could get clear, and holds
/// still until it has passed.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CallTrain {
    /// The turns from one train to the next.
    every: Count,
    /// How far each way it runs where there is no track.
    length: Reach,
}

impl CallTrain {
    /// Three tiles wide, across the way from her to the player, as far as the walls.
    fn ghost_line(&self, world: &World, from: Pos, through: Pos) -> Vec<Pos> {
        let gap = through - from;
        let (along, aside) = match gap.x.abs() > gap.y.abs() {
            true => ([Direction::North, Direction::South], [Direction::East, Direction::West]),
            false => ([Direction::East, Direction::West], [Direction::North, Direction::South]),
        };
        let run = |way: Direction| {
            let ahead = std::iter::successors(Some(through), move |&tile| Some(tile + way));
            ahead.take(self.length.get() as usize + 1).take_while(|&it| is_walkable(world, it))
        };
        let middle = along.into_iter().flat_map(run);
        let mut tiles: Vec<Pos> =
            middle.flat_map(|it| [it, it + aside[0], it + aside[1]]).collect();
        tiles.retain(|&tile| is_walkable(world, tile));
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }
}

impl Tactic for CallTrain {
    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        let (grief, pos) = (Grief::of(world, unit), world.pos_of(unit));
        if now(world) < grief.stirs_on {
            return true;
        }
        if now(world) < grief.calls_on
            || !in_sight(world, pos)
            || telegraphs::is_pending(world, unit)
        {
            return false;
        }
        let (rules, player) = (world.settings::<PassengerRules>(), world.pos_of(world.player()));
        let mut tiles = line_at(world, player);
        if tiles.is_empty() {
            tiles = self.ghost_line(world, pos, player);
        }
        // One action to spare, so that a late start is still in time.
        if !can_get_clear(world, &tiles, (rules.warning.get() - 1).max(1)) {
            return false;
        }
        Event::new("passenger_listened").on(world, unit).at(pos).show(world);
        let (passes_on, calls_on) = (send_train(world, tiles, &rules), after(world, self.every));
        Grief::change(world, unit, |it| (it.stirs_on, it.calls_on) = (passes_on + 1, calls_on));
        true
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (every, warning) = (self.every.get(), world.settings::<PassengerRules>().warning.get());
        Some(text!("call-train", every = every, warning = warning))
    }
}
