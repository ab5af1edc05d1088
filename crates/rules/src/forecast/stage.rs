//! A scratch world that holds only what the player knows, and can be played again and again.

use combat::{Ledger, Status, Statuses, ThreatOwners};
use dungeon::{Explored, Map, Terrain, Tower};
use engine::checkpoint::{self, Checkpoint};
use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{DryRun, Grid, turn};

use crate::{Command, Rules};

pub(super) struct Stage {
    pub world: World,
    start: Checkpoint,
    /// Those out of sight who are here only for the sake of what is in it.
    pub unseen: Vec<UnitId>,
}

impl Stage {
    /// One on which every hit and payment is written down.
    pub fn new(real: &World) -> Self {
        let mut stage = Self::silent(real);
        Ledger::open(&mut stage.world);
        stage
    }

    pub fn silent(real: &World) -> Self {
        let mut world = Rules::of(real).world();
        world.insert_resource(DryRun);
        let mut stage = Self { world, start: Checkpoint::default(), unseen: Vec::new() };
        stage.copy(real);
        stage
    }

    /// Makes the real world's present its start. A world is far dearer to make than to fill.
    pub fn copy(&mut self, real: &World) {
        let seen: Vec<_> = real.units().filter(|&it| dungeon::is_seen(real, it)).collect();
        let mut owners = ask(real, ThreatOwners::default()).0;
        owners.retain(|it| !seen.contains(&it.unit));
        let backs = |unit| owners.iter().any(|it| it.unit == unit);
        let cast: Vec<_> = real.units().filter(|&it| seen.contains(&it) || backs(it)).collect();
        let world = &mut self.world;
        checkpoint::carry_part(real, &cast, world);
        world.resource_mut::<Tower>().floor = real.resource::<Tower>().floor;
        DryRun::prepare(real, world);
        clear_the_lines_of_sight(real, &seen, world);
        wall_up_the_unknown(world);
        run_stages(world, Restored);
        self.unseen = Vec::from_iter(owners.iter().map(|it| real.id_of(it.unit)));
        // What one who is unseen would choose to do is not the player's to know.
        for &id in &self.unseen {
            let acts = owners.iter().any(|it| real.id_of(it.unit) == id && it.has_announced);
            if let Some(unit) = world.unit(id).filter(|_| !acts) {
                world.entity_mut(unit).insert(creatures::Inert);
            }
        }
        self.start = Checkpoint::take(world);
    }

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        turn::conclude(&mut self.world);
        Ledger::take(&mut self.world);
        if let Some(mut doses) = self.world.get_resource_mut::<combat::OwnDoses>() {
            doses.0.clear();
        }
        self.start.put_back(&mut self.world);
    }

    pub fn player(&self) -> UnitId {
        self.world.id_of(self.world.player())
    }

    pub fn find_enemy(&self, id: UnitId) -> Result<Entity, Refusal> {
        let enemy = self.world.unit(id).filter(|&unit| self.world.side_of(unit) == Side::Enemy);
        enemy.filter(|_| !self.unseen.contains(&id)).ok_or(text!("no-such-enemy").into())
    }

    pub fn newest_enemy(&self) -> Option<UnitId> {
        let enemies = self.world.units().filter(|&it| self.world.side_of(it) == Side::Enemy);
        enemies.map(|it| self.world.id_of(it)).max()
    }

    /// 0 for the dead.
    pub fn health(&self, id: UnitId) -> i32 {
        self.world.unit(id).map_or(0, |unit| combat::health(&self.world, unit))
    }

    /// Puts an enemy within the player's reach, and says whether either had to be moved.
    pub fn bring_near(&mut self, id: UnitId) -> Result<bool, Refusal> {
        let (enemy, world) = (self.find_enemy(id)?, &mut self.world);
        let (here, there) = (world.pos_of(world.player()), world.pos_of(enemy));
        if reached_tile(world, here, enemy).is_some() {
            return Ok(false);
        }
        if dungeon::is_large(world, enemy) {
            return walk_up_to(world, enemy).map(|()| true);
        }
        let within_reach = here.neighbours().filter(|&tile| dungeon::can_step(world, here, tile));
        let best = within_reach
            .min_by_key(|&tile| (!dungeon::is_open(world, tile), tile.distance_squared(there)));
        let tile = best.ok_or(text!("nothing-can-reach"))?;
        match dungeon::occupant(world, tile) {
            Some(other) => dungeon::swap(world, enemy, other),
            None => _ = dungeon::place(world, enemy, tile),
        }
        Ok(true)
    }

    /// Makes a start with the enemy in reach. Gives the strike, and whether the enemy was moved.
    pub fn square_up(&mut self, id: UnitId) -> Result<(Command, bool), Refusal> {
        let moved = self.bring_near(id)?;
        self.start = Checkpoint::take(&mut self.world);
        let here = self.world.pos_of(self.world.player());
        let there = reached_tile(&self.world, here, self.find_enemy(id)?);
        let way = there.and_then(|it| Direction::towards(here, it)).ok_or(text!("out-of-reach"))?;
        Ok((Command::step(way), moved))
    }

    /// Plays a command and its whole turn.
    pub fn play(&mut self, command: &Command) -> Result<Ledger, Refusal> {
        turn::play(&mut self.world, command.as_str())?;
        Ok(Ledger::take(&mut self.world))
    }

    /// Plays a command, with nobody else acting.
    pub fn act(&mut self, command: &Command) -> Result<Ledger, Refusal> {
        turn::act(&mut self.world, command.as_str())?;
        Ok(Ledger::take(&mut self.world))
    }

    /// A unit's statuses. The dead have none.
    pub fn statuses(&self, id: UnitId) -> Vec<(Id<Status>, u32)> {
        self.world.unit(id).into_iter().flat_map(|unit| Statuses::of(&self.world, unit)).collect()
    }

    /// Leaves only the player, who cannot die, one enemy and whoever is behind it.
    pub fn clear_the_ring(&mut self, enemy: Entity) {
        let (player, world) = (self.world.player(), &mut self.world);
        let (master, units) = (creatures::master_of(world, enemy), Vec::from_iter(world.units()));
        for other in units.into_iter().filter(|&it| it != player && it != enemy) {
            match Some(other) == master {
                true => _ = world.entity_mut(other).insert(creatures::Inert),
                false => combat::withdraw(world, other),
            }
        }
        combat::spare(world, player);
    }

    /// The names of the statuses that a unit has gained, or has more of, unless from itself.
    pub fn gained_since(&self, id: UnitId, before: &[(Id<Status>, u32)]) -> Vec<String> {
        let is_new = |&(id, amount): &(Id<Status>, u32)| {
            !before.iter().any(|&(old, had)| old == id && had >= amount)
        };
        let gained = self.statuses(id).into_iter().filter(is_new);
        let own = &self.world.resource::<combat::OwnDoses>().0;
        let gained = gained.filter(|&(status, _)| !own.contains(&(id, status)));
        gained.map(|(id, _)| self.world.table()[id].look.name.to_string()).collect()
    }
}

/// A tile of an enemy that can be struck from `from`.
fn reached_tile(world: &World, from: Pos, enemy: Entity) -> Option<Pos> {
    dungeon::tiles_of(world, enemy).find(|&tile| dungeon::can_step(world, from, tile))
}

/// A large enemy cannot come to the player, so the player goes to it.
fn walk_up_to(world: &mut World, enemy: Entity) -> Result<(), Refusal> {
    let player = world.player();
    let beside = |tile| dungeon::is_open(world, tile) && reached_tile(world, tile, enemy).is_some();
    let tile = dungeon::nearest(world, world.pos_of(player), beside);
    dungeon::place(world, player, tile.ok_or(text!("no-way-to-it"))?);
    Ok(())
}

/// Whoever sees a unit across the dark knows that nothing stands between. Those tiles are taken
/// for plain ground, whatever they are.
fn clear_the_lines_of_sight(real: &World, seen: &[Entity], world: &mut World) {
    let plain = |it: &Terrain| it.walkable && !it.opaque && !it.feature && it.parts.is_empty();
    let Some((ground, _)) = real.table::<Terrain>().iter().find(|(_, it)| plain(it)) else {
        return;
    };
    let (eye, explored) = (real.pos_of(real.player()), &real.resource::<Explored>().0);
    for far in seen.iter().flat_map(|&unit| dungeon::tiles_of(real, unit)) {
        let line = far - eye;
        let length = line.x.abs().max(line.y.abs());
        for (tile, &known) in explored.around(eye, length) {
            let (out, left) = (tile - eye, far - tile);
            let between = out.x * left.x >= 0 && out.y * left.y >= 0;
            let on_the_line = (out.x * line.y - out.y * line.x).abs() < length;
            if !known && between && on_the_line && dungeon::is_shrouded(real, tile) {
                world.resource_mut::<Map>().0.set(tile, ground);
                world.resource_mut::<Explored>().0.set(tile, true);
            }
        }
    }
}

fn wall_up_the_unknown(world: &mut World) {
    // Whoever sees part of a large unit knows that it stands on ground.
    let stood_on: Vec<Pos> = world.units().flat_map(|it| dungeon::tiles_of(world, it)).collect();
    stood_on.into_iter().for_each(|tile| world.resource_mut::<Explored>().0.set(tile, true));
    let solid = world.table::<Terrain>().iter().find(|(_, it)| it.opaque && !it.walkable);
    let Some((wall, _)) = solid else { return };
    let (map, explored) = (&world.resource::<Map>().0, &world.resource::<Explored>().0);
    let known = |tile| map.get(tile).copied().filter(|_| explored.has(tile)).unwrap_or(wall);
    world.insert_resource(Map(Grid::from_fn(map.width(), map.height(), known)));
}
