//! Throwing. What shatters works on everyone whom it splashes; anything else strikes and falls.

use abilities::{Casting, Target};
use combat::{Explained, Hit, Sheets, add_explained, hostile, is_alive};
use dungeon::Witnessed;
use engine::prelude::*;
use items::{Inventory, Item};

use crate::slots::{PackRules, check_parting};
use loot::sort_of;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Flies>(app);
    app.add_order::<Throw>();
}

/// On an item: thrown, it deals this many times Attack, as cursed damage.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Flies(Fraction);

impl Part for Flies {
    const NAME: &'static str = "flies";
    const WORKS_ON: &'static [Holder] = Holder::ITEM;
}

impl Explained for Flies {
    fn explain(&self, _: &World) -> Text {
        text!("flies", factor = self.0.to_string())
    }
}

/// The damage of an item that does not shatter, and whether it is cursed.
fn force(world: &World, item: &Item) -> (i32, bool) {
    let flies = world.table()[item.kind].parts.get::<Flies>().filter(|_| item.is_known(world));
    let share = flies.map_or(world.settings::<PackRules>().thrown, |it| it.0);
    (share.ceil(world.stats(world.player()).attack), flies.is_some())
}

fn shatters(world: &World, item: &Item) -> Option<i32> {
    sort_of(world, item.kind)?.shatters.map(Reach::get)
}

/// What throwing an item would do, as a phrase and as the cursed damage to one enemy.
pub fn thrown_summary(world: &World, item: &Item) -> (Text, i32) {
    match (shatters(world, item), force(world, item)) {
        (Some(0), _) => (text!("shatters"), 0),
        (Some(radius), _) => (text!("splashes", side = 2 * radius + 1), 0),
        (None, (damage, true)) => (text!("thrown-cursed", damage = damage), damage),
        (None, (damage, false)) => (text!("thrown-mundane", damage = damage), 0),
    }
}

struct Throw {
    index: usize,
    tile: Pos,
    /// The tiles that it splashes or hits.
    area: Vec<Pos>,
}

fn landing(world: &World, from: Pos, aim: Aim) -> Result<Pos, Refusal> {
    let range = world.settings::<PackRules>().range.get();
    let tile = match aim {
        Aim::Direction(way) => {
            let path = dungeon::line_of_sight(world, from, way).into_iter();
            path.take_while(|&tile| from.within(range, tile))
                .last()
                .ok_or(text!("wall-in-the-way"))?
        }
        Aim::Tile(tile) => tile,
        _ => return Err(text!("needs-aim").into()),
    };
    if !dungeon::in_sight(world, tile) || !dungeon::is_walkable(world, tile) {
        Err(text!("needs-open-ground").into())
    } else if !from.within(range, tile) {
        Err(text!("too-far", range = range).into())
    } else {
        Ok(tile)
    }
}

/// Whom it reaches, oldest first. Nothing of the player's touches a bystander.
fn caught(world: &World, area: &[Pos], splashes: bool) -> Vec<Entity> {
    let player = world.player();
    let mut units: Vec<Entity> = dungeon::occupants(world, area.iter().copied()).collect();
    units
        .retain(|&it| hostile(world, player, it) || splashes && world.side_of(it) != Side::Neutral);
    units.sort_by_cached_key(|&unit| world.id_of(unit));
    units.dedup();
    units
}

impl Order for Throw {
    const VERB: &'static str = "throw";
    const USAGE: &'static str = "throw ITEM X,Y|DIRECTION";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let first = items::carried(world, player, words)?;
        let items = Inventory::of(world, player);
        let index = items::spare(world, player, items[first].kind).unwrap_or(first);
        let (item, radius) = (&items[index], shatters(world, &items[index]));
        check_parting(world, player, index)?;
        permit(world, player, ["offence"])?;
        radius.map_or(Ok(()), |_| item.check_foreseeable(world))?;
        let tile = landing(world, world.pos_of(player), words.aim()?)?;
        let area = radius.map_or(vec![tile], |radius| abilities::blast(world, tile, radius));
        let units = caught(world, &area, radius.is_some());
        let mut quote = Quote::turn();
        quote.tiles.clone_from(&area);
        quote.units = units.iter().map(|&unit| world.id_of(unit)).collect();
        let name = &item.observed(world).name;
        quote.caution = (units.contains(&player)).then(|| text!("splash-caution", name = name));
        Ok((Self { index, tile, area }, quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let item = items::remove(world, player, self.index);
        let splashes = shatters(world, &item).is_some();
        let event = Event::new("threw").by(world, player).about(item.subject(world)).at(self.tile);
        event.over(self.area.clone()).with("shatters", splashes).tell(world);
        let units = caught(world, &self.area, splashes);
        if splashes {
            items::reveal(world, item.kind);
            units.into_iter().for_each(|unit| soak(world, &item, unit));
            return loot::spill(world, item.kind, self.tile, self.area);
        }
        let (damage, cursed) = force(world, &item);
        for unit in units {
            Hit { cursed, ..Hit::new(Some(player), unit, item.subject(world), damage) }.land(world);
        }
        items::lay(world, self.tile, Item { left: false, ..item });
    }
}

/// Lets an item work on a unit as if it had drunk it.
fn soak(world: &mut World, item: &Item, unit: Entity) {
    let (player, kind) = (world.player(), world.def(item.kind));
    let Some(ability) = kind.ability.filter(|_| is_alive(world, unit)) else { return };
    let shielded = hostile(world, player, unit) && !combat::can_hurt(world, player, unit, false);
    let event = Event::new("splashed").on(world, unit).about(item.subject(world));
    event.with("shielded", shielded).show(world);
    if shielded {
        return;
    }
    // Before the effects, so that what it puts to sleep stays asleep.
    creatures::provoke(world, unit);
    let (mut casting, centre) = (Casting::new(world, unit, ability), world.pos_of(unit));
    casting.look = kind.look.clone();
    abilities::apply_all(&casting.ability.effects, world, &casting, &Target::on(centre));
}
