//! `debug spawn`: putting any creature, Host, item or furnishing on the floor.

use combat::{Creature, Kind, Sheets};
use creatures::Host;
use dungeon::{Lying, Terrain};
use engine::prelude::*;
use engine::{Dice, Subject};
use items::{Item, ItemKind};
use scenarios::{Class, ClassOf, Placed};

use crate::Rules;

/// Something that [`Command::debug_spawn`](crate::Command::debug_spawn) can make.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spawnable {
    /// Its id, with `host:` or `item:` before it if something else has the same one.
    pub id: String,
    /// Its name and pictures.
    pub look: Look,
    /// What it is.
    pub kind: SpawnableKind,
}

/// What a [`Spawnable`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum SpawnableKind {
    /// An ordinary enemy.
    Enemy,
    /// A possessed body.
    Host,
    /// A boss, who takes a Power.
    Boss,
    /// A creature on the player's side.
    Ally,
    /// An item.
    Item,
    /// A creature that is one of a kind.
    Unique,
    /// A creature on nobody's side.
    Bystander,
    /// Terrain with a picture of its own, such as a door or an altar.
    Terrain,
}

impl Spawnable {
    /// The highest Power that a boss can be given.
    pub const MOST_POWER: u32 = 100;
}

impl Rules {
    /// Every creature, Host, item and furnishing, in the order of their kinds.
    pub fn spawnables(&self) -> Vec<Spawnable> {
        let mut all: Vec<_> = everything(&self.world()).into_iter().map(|it| it.1).collect();
        all.sort_by_key(|it| it.kind);
        all
    }
}

#[derive(Clone, Copy)]
enum What {
    /// A creature, and the spirit that possesses it.
    Unit(Id<Creature>, Option<Id<Creature>>),
    Item(Id<ItemKind>),
    Terrain(Id<Terrain>),
}

fn everything(world: &World) -> Vec<(What, Spawnable)> {
    let content = world.content();
    let mut all: Vec<(What, Spawnable)> = Vec::new();
    let mut add = |what, prefix: &str, id: &str, look: &Look, kind| {
        let taken = all.iter().any(|(_, other)| other.id == id);
        let id = if taken { format!("{prefix}:{id}") } else { id.into() };
        all.push((what, Spawnable { id, look: look.clone(), kind }));
    };
    for (id, creature) in content.table::<Creature>().iter() {
        let class = ask(world, ClassOf(id, Class::Ordinary)).1;
        let kind = match content.table()[creature.faction].side {
            _ if class == Class::Boss => SpawnableKind::Boss,
            _ if class == Class::Unique => SpawnableKind::Unique,
            Side::Enemy => SpawnableKind::Enemy,
            Side::Neutral => SpawnableKind::Bystander,
            _ => SpawnableKind::Ally,
        };
        add(What::Unit(id, None), "creature", id.as_str(), &creature.look, kind);
    }
    for (id, host) in content.table::<Host>().iter() {
        let what = What::Unit(host.body, Some(host.spirit));
        add(what, "host", id.as_str(), &host.look, SpawnableKind::Host);
    }
    for (id, item) in content.table::<ItemKind>().iter() {
        add(What::Item(id), "item", id.as_str(), &item.look, SpawnableKind::Item);
    }
    for (id, terrain) in content.table::<Terrain>().iter() {
        if terrain.leads.is_none()
            && (terrain.sprite || terrain.feature && !terrain.parts.is_empty())
        {
            add(What::Terrain(id), "terrain", id.as_str(), &terrain.look, SpawnableKind::Terrain);
        }
    }
    all
}

fn named(world: &World, id: &str) -> Result<What, Refusal> {
    // A creature always has its own id, and the whole list is dear to make.
    if let Some(kind) = world.table::<Creature>().find(id) {
        return Ok(What::Unit(kind, None));
    }
    let all = everything(world);
    let ids = all.iter().map(|(_, it)| it.id.as_str());
    let found = all.iter().find(|(_, it)| it.id == id).map(|it| it.0);
    Ok(found.ok_or_else(|| content::unknown(content::noun("creature, Host or item"), id, ids))?)
}

pub(super) struct Spawn {
    what: What,
    tile: Pos,
    power: u32,
}

impl Order for Spawn {
    const VERB: &'static str = "debug spawn";
    const USAGE: &'static str = "debug spawn ID [X,Y] [power N]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let id = words.word()?;
        let what = named(world, id)?;
        let (mut tile, mut power) = (None, None);
        while let Ok(word) = words.word() {
            match (word, word.parse::<Pos>()) {
                ("power", _) if power.is_none() => power = Some(words.parse::<u32>()?),
                (_, Ok(pos)) if tile.is_none() => tile = Some(pos),
                _ => return Err(words.misuse()),
            }
        }
        let is_boss = |kind| ask(world, ClassOf(kind, Class::Ordinary)).1 == Class::Boss;
        if power.is_some() && !matches!(what, What::Unit(kind, None) if is_boss(kind)) {
            return Err(text!("power-without-boss", id = id).into());
        }
        let power = power.unwrap_or(1);
        if !(1..=Spawnable::MOST_POWER).contains(&power) {
            return Err(text!("power-out-of-range", most = Spawnable::MOST_POWER).into());
        }
        Ok((Self { what, tile: place_for(world, player, what, tile)?, power }, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        engine::cheat(world).about(self.make(world)).tell(world);
    }
}

impl Spawn {
    /// Makes it, and says what it is called.
    fn make(self, world: &mut World) -> Subject {
        let (kind, spirit) = match self.what {
            What::Unit(kind, spirit) => (kind, spirit),
            What::Terrain(id) => {
                dungeon::change_terrain(world, &[(self.tile, id)]);
                return Subject::of(id, &world.table()[id].look);
            }
            What::Item(kind) => {
                world.resource_mut::<Lying<Item>>().put(self.tile, Item::new(kind));
                return Item::new(kind).subject(world);
            }
        };
        let unit = combat::spawn(world, kind, self.tile, ());
        if let Some(spirit) = spirit {
            creatures::make_host(world, unit, spirit);
        }
        // Dice of its own leave the run's streams as they were.
        let dice = Dice::new(*world.resource(), &format!("debug/{}", world.id_of(unit).0));
        run_stages(world, Placed { unit, power: Some((self.power, dice)) });
        Subject::of(world.of::<Kind>(unit).0, &world.sheet(unit).look)
    }
}

fn place_for(world: &World, player: Entity, what: What, tile: Option<Pos>) -> Result<Pos, Refusal> {
    let plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature);
    let roomy = |tile| match what {
        What::Unit(kind, _) => combat::has_room(world, kind, tile),
        What::Item(_) | What::Terrain(_) => true,
    };
    let Some(tile) = tile else {
        let fits = |tile| plain(tile) && dungeon::is_open(world, tile) && roomy(tile);
        return dungeon::nearest(world, world.pos_of(player), fits)
            .ok_or(text!("no-open-tile").into());
    };
    match what {
        _ if !dungeon::is_walkable(world, tile) => {
            Err(text!("cannot-stand", tile = tile.to_string()).into())
        }
        What::Unit(..) if !dungeon::is_open(world, tile) => {
            Err(text!("tile-taken", tile = tile.to_string()).into())
        }
        What::Unit(kind, _) if !roomy(tile) => {
            Err(text!("spawn-does-not-fit", kind = kind.as_str(), tile = tile.to_string()).into())
        }
        What::Terrain(_) if !plain(tile) || !dungeon::is_open(world, tile) => {
            Err(text!("terrain-needs-ground", tile = tile.to_string()).into())
        }
        What::Item(_) if !plain(tile) => {
            Err(text!("item-needs-ground", tile = tile.to_string()).into())
        }
        _ => Ok(tile),
    }
}
