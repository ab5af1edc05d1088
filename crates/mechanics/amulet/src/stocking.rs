//! The gold, items and monsters that a level begins with.

use dungeon::{NewFloor, TowerRules};
use engine::Dice;
use engine::prelude::*;
use items::Item;

use crate::journey::Journey;
use crate::levels::LevelRules;
use crate::quest::{Quest, has_amulet};

const STOCK: i32 = NewFloor::SPAWNS + 1;

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Plan>("level_plan").keep_secret::<Plan>().add_stage(STOCK, stock);
}

/// What the player cannot know of this level.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Plan {
    pub rooms: usize,
    pub has_treasure_room: bool,
}

/// A level that is being stocked.
struct Stock {
    dice: Dice,
    /// The tiles of each room on which nothing lies yet.
    bare: Vec<Vec<Pos>>,
    /// Those on which nobody stands.
    empty: Vec<Vec<Pos>>,
    has_food: bool,
}

fn draw(tiles: &mut Vec<Pos>, dice: &mut Dice) -> Option<Pos> {
    (!tiles.is_empty()).then(|| tiles.swap_remove(dice.roll(0..=tiles.len() as i32 - 1) as usize))
}

impl Stock {
    /// Any room with a bare tile left.
    fn any_room(&mut self) -> usize {
        let rooms =
            Vec::from_iter((0..self.bare.len()).filter(|&room| !self.bare[room].is_empty()));
        self.dice.pick(&rooms).copied().unwrap_or(0)
    }

    fn lay(&mut self, world: &mut World, room: usize, items: Vec<Item>) {
        let Some(tile) = draw(&mut self.bare[room], &mut self.dice) else { return };
        for item in items {
            self.has_food |= world.table()[item.kind].parts.get::<hunger::Feeds>().is_some();
            items::lay(world, tile, item);
        }
    }

    fn add_item(&mut self, world: &mut World, room: usize) {
        let items = enchantments::roll_item(world, &mut self.dice);
        self.lay(world, room, items);
    }

    fn add_monster(&mut self, world: &mut World, room: usize, depth: u32) -> Option<Entity> {
        let kind = roaming::pick_kind(world, depth, &mut self.dice)?;
        roaming::spawn_asleep(world, kind, draw(&mut self.empty[room], &mut self.dice)?)
    }

    fn add_treasure_room(&mut self, world: &mut World, depth: u32) {
        let (rules, room) = (world.settings::<LevelRules>(), self.any_room());
        let (rules, spare) = (&rules.treasure_room, self.empty[room].len() as i32);
        let items = self.dice.roll_within(rules.items).min(spare - rules.more_guards.get());
        (0..items).for_each(|_| self.add_item(world, room));
        for _ in 0..items + rules.more_guards.get() {
            if let Some(guard) = self.add_monster(world, room, depth + 1) {
                combat::set_status(world, guard, rules.guards, 1);
            }
        }
    }
}

fn stock(world: &mut World, new: &mut NewFloor) {
    let (rules, is_barren) =
        (world.settings::<LevelRules>(), world.resource::<Journey>().is_barren);
    let free = |room: &Vec<Pos>| {
        room.iter().copied().filter(|it| ![new.entrance, new.exit].contains(it)).collect()
    };
    let bare: Vec<Vec<Pos>> = new.rooms.iter().map(free).collect();
    let mut stock = Stock { dice: new.dice("stock"), empty: bare.clone(), bare, has_food: false };
    if new.rooms.is_empty() {
        return;
    }
    if new.floor >= world.settings::<TowerRules>().floors.unsigned() && !has_amulet(world) {
        let (room, amulet) = (stock.any_room(), Item::new(world.settings::<Quest>().amulet));
        stock.lay(world, room, vec![amulet]);
    }
    for room in 0..new.rooms.len() {
        let has_gold = stock.dice.chance(rules.room_gold) && !is_barren;
        if let Some(tile) = has_gold.then(|| draw(&mut stock.bare[room], &mut stock.dice)).flatten()
        {
            treasure::drop_coins(world, tile, hoards::heap(world, &mut stock.dice));
        }
        if stock.dice.chance(if has_gold { rules.monster_with_gold } else { rules.monster_without })
        {
            stock.add_monster(world, room, new.floor);
        }
    }
    let has_treasure_room = stock.dice.chance(rules.treasure_room.chance) && !is_barren;
    world.insert_resource(Plan { rooms: new.rooms.len(), has_treasure_room });
    if has_treasure_room {
        stock.add_treasure_room(world, new.floor);
    }
    if is_barren {
        return;
    }
    for _ in 0..rules.item_tries.get() {
        if stock.dice.chance(rules.item_chance) {
            let room = stock.any_room();
            stock.add_item(world, room);
        }
    }
    let foodless = world.resource::<Journey>().foodless + 1;
    if !stock.has_food && foodless >= rules.food_within.get() {
        let room = stock.any_room();
        stock.lay(world, room, vec![Item::new(rules.food)]);
    }
    world.resource_mut::<Journey>().foodless = if stock.has_food { 0 } else { foodless };
}
