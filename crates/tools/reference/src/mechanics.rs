//! What optional mechanics add to the pages about content. No other module names one, and a
//! mechanic that has nothing to add here needs no entry.

mod lands;
mod loot;
mod pachinko;
mod phases;
mod scenes;
mod shikigami;
mod shop;
mod spawn_groups;
mod territories;
mod treasure;
mod vows;
mod wildlife;

use combat::{Creature, Status};
use engine::prelude::*;
use items::ItemKind;
use rules::{ItemView, Rules, inside};

use crate::markdown::Page;
use crate::study::Study;
use crate::unlocks::Lane;

/// Each with the name of its plugin, in the order in which their sections appear.
const ALL: &[(&str, &dyn Additions)] = &[
    ("shikigami", &shikigami::Summons),
    ("pachinko", &pachinko::Prizes),
    ("vows", &vows::Terms),
    ("shop", &shop::Stock),
    ("lands", &lands::Lands),
    ("phases", &phases::Phases),
    ("territories", &territories::Territories),
    ("scenes", &scenes::Scenes),
    ("spawn_groups", &spawn_groups::Groups),
    ("loot", &loot::Finds),
    ("treasure", &treasure::Values),
    ("wildlife", &wildlife::Natives),
];

/// Those that these rules have on.
pub fn of(rules: &Rules) -> impl Iterator<Item = &'static dyn Additions> + use<> {
    let plugins = inside::plugins(rules).concat();
    let on = ALL.iter().filter(|(plugin, _)| plugins.iter().any(|it| it.name == *plugin));
    on.map(|it| it.1).collect::<Vec<_>>().into_iter()
}

/// An item on sale.
pub struct Ware {
    pub kind: Id<ItemKind>,
    /// In words.
    pub price: String,
    /// How many a shop has.
    pub stock: String,
}

/// The places at which a mechanic can add to the pages.
pub trait Additions {
    /// Finishes a unit that has been put into the game to be looked at.
    fn prepare(&self, _world: &mut World, _unit: Entity) {}

    /// The statuses that a unit takes on one after another, each with the words for when.
    fn stages(&self, _world: &World, _unit: Entity) -> Vec<(Id<Status>, String)> {
        Vec::new()
    }

    /// Whether it can put this kind on a new floor.
    fn spawns_on(&self, _world: &World, _kind: Id<Creature>, _floor: i32) -> bool {
        false
    }

    /// Whether it can make this boss the keeper of a floor.
    fn keeps(&self, _world: &World, _kind: Id<Creature>, _floor: i32) -> bool {
        false
    }

    /// What it sells.
    fn wares(&self, _world: &World) -> Vec<Ware> {
        Vec::new()
    }

    /// How often it leaves an item lying about.
    fn found(&self, _world: &World, _item: Id<ItemKind>) -> Option<String> {
        None
    }

    /// What it says that carrying an item adds.
    fn adds(&self, _item: &ItemView) -> Option<String> {
        None
    }

    /// Its lane in the map of what unlocks what.
    fn lane(&self) -> Option<Lane> {
        None
    }

    /// Its sections at the end of the page of clans.
    fn write_clans(&self, _study: &Study, _page: &mut Page) {}

    /// Its sections at the top of the bestiary.
    fn write_bestiary(&self, _study: &Study, _page: &mut Page) {}

    /// Its paragraphs at the top of the page of bosses.
    fn write_bosses(&self, _study: &Study, _page: &mut Page) {}

    /// Its sections at the end of the spawn table.
    fn write_spawns(&self, _study: &Study, _page: &mut Page) {}

    /// Its sections at the top of the page of places.
    fn write_places(&self, _study: &Study, _page: &mut Page) {}
}
