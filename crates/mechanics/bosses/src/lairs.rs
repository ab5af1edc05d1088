//! Which floors have bosses, and where on them they wait.

use combat::Creature;
use content::Number;
use dungeon::{Map, NewFloor, Passage, Tower, TowerRules, Way};
use engine::prelude::*;

use crate::{empower, seal_floor};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<LairRules>()
        .add_lint(lint)
        .add_stage(NewFloor::BOSSES, place_bosses)
        .add_answer(Passage::CAUTION, warn);
}

/// Where bosses wait.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LairRules {
    /// The bosses from which each floor draws. Each needs the `boss` part. In a land, its own boss
    /// takes the place of one that the `keepers` of `route` lists.
    pub kinds: Vec<Id<Creature>>,
    /// The floors that have bosses.
    pub floors: Vec<Lair>,
    /// Asked before the first step onto one of these floors.
    warning: Text,
}

/// A floor with bosses.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lair {
    /// Its number.
    pub floor: Count,
    /// The Power of its bosses.
    pub power: Number<1, 100>,
    /// How many different kinds wait there.
    #[serde(default)]
    pub bosses: Count,
    /// The bosses that wait here, in place of any from the `kinds` of `lairs`. Each needs the `boss`
    /// part.
    #[serde(default)]
    pub named: Vec<Id<Creature>>,
}

impl Settings for LairRules {
    const SECTION: &'static str = "lairs";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let mut kinds = self.kinds.iter().chain(self.floors.iter().flat_map(|lair| &lair.named));
        kinds.try_for_each(|&kind| check_key(content, kind))
    }
}

/// Finds fault with a boss that might not drop its key.
pub fn check_key(content: &Content, kind: Id<Creature>) -> Result<(), Text> {
    let (key, creature) =
        (content.settings::<crate::gate::GateRules>().key, &content.table()[kind]);
    let mut drops = creature.parts.get::<items::Drops>().into_iter().flat_map(|drops| &drops.0);
    match crate::is_boss_kind(creature)
        && !drops.any(|&(item, chance)| item == key && chance >= Fraction::ONE)
    {
        true => Err(text!("boss-keeps-key", kind = kind.as_str(), key = key.as_str())),
        false => Ok(()),
    }
}

/// Which of the `kinds` of `lairs` keep the floor that is being made? It begins as those drawn.
pub struct Keepers(pub Vec<Id<Creature>>);

impl LairRules {
    /// The lair on a floor.
    pub fn on(&self, floor: u32) -> Option<&Lair> {
        self.floors.iter().find(|lair| lair.floor.unsigned() == floor)
    }
}

fn place_bosses(world: &mut World, new: &mut NewFloor) {
    let (rules, tower) = (world.settings::<LairRules>(), world.settings::<TowerRules>());
    // The last floor has no stairs down, and its gate stands where they would.
    world.resource_mut::<Map>().0.set(new.exit, tower.stairs_down);

    if let Some(lair) = rules.on(new.floor) {
        let mut dice = new.dice("bosses");
        let (mut kinds, mut rooms) = (rules.kinds.clone(), new.rooms.clone());
        dice.shuffle(&mut kinds);
        dice.shuffle(&mut rooms);
        // The first guards the gate itself, if that room is far enough from the entrance.
        rooms.sort_by_key(|room| !room.contains(&new.exit));
        kinds.truncate(lair.bosses.get() as usize);
        let kinds = ask(world, Keepers(kinds)).0;
        for &kind in if lair.named.is_empty() { &kinds } else { &lair.named } {
            if let Some(tile) = post(world, new, kind, &rooms) {
                let boss = combat::spawn(world, kind, tile, ());
                empower(world, boss, lair.power.unsigned(), Some(&mut dice));
                continue;
            }
            let safe = creatures::safe_starts(world, kind, new.entrance);
            let plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature);
            let fits = |&tile: &Pos| safe(tile) && plain(tile);
            let Some(index) = rooms.iter().position(|room| room.iter().any(fits)) else { break };
            let room = rooms.remove(index);
            let tiles: Vec<Pos> = room.iter().copied().filter(fits).collect();
            drop(safe);
            // A room is used twice only when there is no other.
            rooms.push(room);
            let Some(&tile) = dice.pick(&tiles) else { break };
            let boss = combat::spawn(world, kind, tile, ());
            empower(world, boss, lair.power.unsigned(), Some(&mut dice));
        }
    }
    seal_floor(world);
}

/// A tile that is marked for a boss, or the farthest one where no room can hide it.
fn post(world: &World, new: &NewFloor, kind: Id<Creature>, rooms: &[Vec<Pos>]) -> Option<Pos> {
    let is_plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature);
    let fits =
        |&tile: &Pos| tile != new.entrance && is_plain(tile) && combat::has_room(world, kind, tile);
    new.marked(dungeon::Blueprint::BOSS).iter().copied().find(fits).or_else(|| {
        let safe = creatures::safe_starts(world, kind, new.entrance);
        let tiles = || rooms.iter().flatten().copied().filter(fits);
        let farthest = || tiles().max_by_key(|it| it.distance_squared(new.entrance));
        if tiles().any(safe) { None } else { farthest() }
    })
}

fn lint(world: &World, warnings: &mut Vec<content::Warning>) {
    let (content, rules) = (world.content(), world.settings::<LairRules>());
    let last = world.settings::<TowerRules>().floors.get();
    let section = if content.is_untouched(LairRules::SECTION, "") {
        TowerRules::SECTION
    } else {
        LairRules::SECTION
    };
    let mut warn = |word: &str, message| warnings.push(content.warning(section, "", word, message));
    for (place, lair) in rules.floors.iter().enumerate() {
        let floor = lair.floor.get();
        if floor > last {
            warn("floors", text!("lair-never-reached", floor = floor, floors = last));
        } else if rules.floors[..place].iter().any(|it| it.floor == lair.floor) {
            warn("floors", text!("lair-twice", floor = floor));
        }
    }
    if !rules.floors.is_empty() && rules.on(last.unsigned_abs()).is_none() {
        warn("floors", text!("last-floor-empty", floor = last));
    }
    for kind in rules.kinds.iter().chain(rules.floors.iter().flat_map(|lair| &lair.named)) {
        if !crate::is_boss_kind(&world.table()[*kind]) {
            warn(kind.as_str(), text!("lair-without-boss", kind = kind.as_str()));
        }
    }
}

fn warn(world: &World, passage: &mut Passage) {
    let (rules, tower) = (world.settings::<LairRules>(), world.resource::<Tower>());
    let below = tower.floor + 1;
    if passage.way == Way::Down && rules.on(below).is_some() && !tower.has_left(below) {
        passage.caution = Some(rules.warning.clone());
    }
}
