//! Throwing. A weapon that hits is gone, one that misses falls, and a potion shatters.

use combat::{Explained, OddsOf, add_explained};
use dungeon::Witnessed;
use engine::prelude::*;
use items::{Inventory, Item};
use rolls::{Effects, Prowess};

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Splashes>(app);
    app.add_part::<StopsMissiles>().add_order::<Throw>().add_answer(OddsOf::COMMANDS, give_odds);
}

/// On an item: thrown, it shatters, and has these effects on the first monster in its way.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Splashes(Effects);

impl Part for Splashes {
    const NAME: &'static str = "splashes";
    const WORKS_ON: &'static [Holder] = Holder::ITEM;
}

impl Explained for Splashes {
    fn explain(&self, world: &World) -> Text {
        match self.0.is_empty() {
            true => Text::default(),
            false => text!("splashes", effects = rolls::explain(world, &self.0)),
        }
    }
}

/// On terrain: what is thrown goes no farther than this tile.
#[content::documented]
#[derive(Deserialize)]
struct StopsMissiles;

impl Part for StopsMissiles {
    const NAME: &'static str = "stops_missiles";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

fn stops(world: &World, tile: Pos) -> bool {
    dungeon::terrain_at(world, tile).is_some_and(|it| it.parts.get::<StopsMissiles>().is_some())
}

struct Throw(usize, Direction);

impl Order for Throw {
    const VERB: &'static str = "throw";
    const USAGE: &'static str = "throw ITEM DIRECTION|X,Y";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let (first, items) = (items::carried(world, player, words)?, Inventory::of(world, player));
        let index = items::spare_of(world, player, &items[first]).unwrap_or(first);
        let (item, here) = (&items[index], world.pos_of(player));
        pack::check_parting(world, player, index)?;
        permit(world, player, [])?;
        item.check_foreseeable(world)?;
        let way = match words.aim()? {
            Aim::Direction(way) => Some(way),
            Aim::Tile(tile) => Direction::towards(here, tile),
            _ => None,
        };
        let way = way.ok_or(text!("needs-direction"))?;
        if !dungeon::is_walkable(world, here + way) {
            return Err(text!("wall-in-the-way").into());
        }
        let mut quote = Quote::turn();
        let seen = |tile| dungeon::occupant(world, tile).filter(|&it| dungeon::is_seen(world, it));
        quote.tiles = crate::flight_as_seen(world, here, way, |tile| stops(world, tile));
        quote.units = Vec::from_iter(
            quote.tiles.last().and_then(|&tile| seen(tile)).map(|it| world.id_of(it)),
        );
        quote.caution =
            item.equipped.then(|| text!("throw-equipped", name = &item.observed(world).name));
        Ok((Self(index, way), quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let (item, here) = (items::remove(world, player, self.0), world.pos_of(player));
        let path = crate::flight(world, here, self.1, |tile| stops(world, tile));
        let end = path.last().copied().unwrap_or(here);
        let victim = dungeon::occupant(world, end).filter(|&unit| unit != player);
        let splashes = world.table()[item.kind].parts.shared::<Splashes>();
        let event = Event::new("threw").by(world, player).about(item.subject(world));
        let last_seen =
            path.iter().copied().take_while(|&tile| dungeon::in_sight(world, tile)).last();
        event.at(last_seen.unwrap_or(here)).with("shatters", splashes.is_some()).tell(world);
        match (splashes, victim) {
            (Some(splashes), Some(victim)) => soak(world, &item, &splashes.0, victim),
            (Some(_), None) => {}
            (None, Some(victim)) if strike(world, &item, victim) => {}
            (None, _) => _ = items::lay(world, end, Item { left: false, ..item }),
        }
    }
}

fn strike(world: &mut World, item: &Item, victim: Entity) -> bool {
    let has_hit = rolls::attack(world, world.player(), victim, Some(item));
    // What is no weapon has no blow to wake it by.
    if combat::is_alive(world, victim) {
        creatures::provoke(world, victim);
    }
    has_hit
}

fn soak(world: &mut World, item: &Item, effects: &Effects, victim: Entity) {
    Event::new("splashed").on(world, victim).about(item.subject(world)).show(world);
    creatures::provoke(world, victim);
    let source = (world.player(), item.subject(world));
    items::try_out(world, item.kind, |world| rolls::apply_to(world, effects, source, victim));
}

fn give_odds(world: &World, asked: &mut OddsOf) {
    let player = world.player();
    let named = |id: &str| Inventory::of(world, player).iter().find(|it| it.id(world) == id);
    let item = asked.item_for(Throw::VERB).and_then(named).filter(|it| it.is_known(world));
    if let Some((item, odds)) = item.zip(asked.odds.as_mut()) {
        let own = Prowess::of(world, player, Some(item), true);
        odds.dealt = rolls::blows(world, &own, &rolls::known_prowess(world, asked.enemy));
        odds.unsure = own.unsure;
    }
}
