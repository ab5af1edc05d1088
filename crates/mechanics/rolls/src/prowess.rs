//! How well a unit fights: its level, armour class and blows, and what its gear adds.

use combat::{Explained, Sheets, add_explained};
use content::Number;
use engine::prelude::*;
use items::{Inventory, Item, ItemKind};

use crate::{Roll, RollRules};

/// That of a unit with no `fighter` part.
const UNARMOURED: i32 = 10;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Wielded>(app);
    add_explained::<ArmourClass>(app);
    add_explained::<AddsTo>(app);
    add_explained::<Edge>(app);
    app.add_part::<Fighter>()
        .add_answer(Prowess::NATURE, add_nature)
        .add_answer(Prowess::GEAR, add_gear);
}

/// How well does this unit fight?
pub struct Prowess {
    /// Who.
    pub unit: Entity,
    /// Whether only what the player knows is to count.
    pub as_known: bool,
    /// What it throws, if it does not strike.
    pub thrown: Option<Item>,
    /// Its level.
    pub level: i32,
    /// Its armour class. Lower is harder to hit.
    pub class: i32,
    /// What is added to its roll to hit.
    pub to_hit: i32,
    /// What is added to the damage of each blow.
    pub damage: i32,
    /// The dice of each blow of its attack.
    pub blows: Vec<Roll>,
    /// Whether something was left out that the player does not know.
    pub unsure: bool,
}

impl Prowess {
    /// Its kind and its statuses.
    pub const NATURE: i32 = 0;
    /// Its experience, or its depth.
    pub const LEVEL: i32 = 10;
    /// What it wears and wields.
    pub const GEAR: i32 = 20;
    /// Its Strength.
    pub const STRENGTH: i32 = 30;
    /// Blows that are worked out.
    pub const SPECIAL: i32 = 40;

    /// The answer for a unit.
    pub fn of(world: &World, unit: Entity, thrown: Option<&Item>, as_known: bool) -> Self {
        let (thrown, blows) = (thrown.cloned(), Vec::new());
        let (level, class, to_hit, damage, unsure) = (1, UNARMOURED, 0, 0, false);
        ask(world, Self { unit, as_known, thrown, level, class, to_hit, damage, blows, unsure })
    }

    /// An item's enchantments to hit and to damage, as far as they are to count.
    fn enchantment(&mut self, item: &Item) -> (i32, i32) {
        let is_hidden = self.as_known && item.particulars.unstudied;
        self.unsure |= is_hidden;
        if is_hidden { (0, 0) } else { (item.particulars.plus, item.particulars.damage) }
    }

    fn add_weapon(&mut self, item: &Item) {
        let (to_hit, damage) = self.enchantment(item);
        (self.to_hit, self.damage) = (self.to_hit + to_hit, self.damage + damage);
    }
}

/// How well a unit really fights.
pub fn prowess(world: &World, unit: Entity) -> Prowess {
    Prowess::of(world, unit, None, false)
}

/// The same, as far as the player knows.
pub fn known_prowess(world: &World, unit: Entity) -> Prowess {
    Prowess::of(world, unit, None, true)
}

/// How it fights by nature.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    /// Helps it to hit and to save. A monster has a die of health for each.
    pub level: Count,
    /// Its armour class. Lower is harder to hit.
    pub class: Number<-100, 100>,
    /// The dice of each blow of its attack, as in `["1d8", "2d6"]`.
    pub blows: Vec<Roll>,
}

impl Part for Fighter {
    const NAME: &'static str = "fighter";
    const WORKS_ON: &'static [Holder] = &[Holder::Clan, Holder::Creature];
}

/// On an item: the dice of a blow with it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wielded {
    /// In the hand.
    pub melee: Roll,
    /// When it is thrown.
    pub thrown: Roll,
    /// What must be wielded for it to deal the `thrown` dice, and then adds its own enchantments.
    #[serde(default)]
    pub launcher: Option<Id<ItemKind>>,
}

impl Part for Wielded {
    const NAME: &'static str = "wielded";
    const WORKS_ON: &'static [Holder] = Holder::ITEM;
}

impl Explained for Wielded {
    fn explain(&self, world: &World) -> Text {
        let (melee, thrown) = (self.melee.to_string(), self.thrown.to_string());
        match self.launcher {
            Some(id) => text!(
                "wielded-or-shot",
                melee = melee,
                thrown = thrown,
                launcher = &world.table()[id].look.name
            ),
            None => text!("wielded", melee = melee, thrown = thrown),
        }
    }
}

/// On an item: the armour class of whoever wears it, before its enchantment.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct ArmourClass(pub Number<-100, 100>);

impl Part for ArmourClass {
    const NAME: &'static str = "armour_class";
    const WORKS_ON: &'static [Holder] = &[Holder::Gear];
}

impl Explained for ArmourClass {
    fn explain(&self, world: &World) -> Text {
        text!(
            "armour-class",
            rating = world.settings::<RollRules>().rating_from.get() - self.0.get()
        )
    }
}

/// On an item: what its enchantment is added to while it is worn.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum AddsTo {
    /// The armour rating.
    Armour,
    /// The roll to hit, but not of a throw.
    ToHit,
    /// The damage of a blow, but not of a throw.
    Damage,
    /// Strength.
    Strength,
}

impl Part for AddsTo {
    const NAME: &'static str = "adds_to";
    const WORKS_ON: &'static [Holder] = &[Holder::Gear];
}

impl Explained for AddsTo {
    fn explain(&self, _: &World) -> Text {
        match self {
            Self::Armour => text!("adds-to-armour"),
            Self::ToHit => text!("adds-to-hit"),
            Self::Damage => text!("adds-to-damage"),
            Self::Strength => text!("adds-to-strength"),
        }
    }
}

/// Fixed bonuses to its bearer's rolls.
#[content::documented]
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Edge {
    /// Added to the roll to hit.
    to_hit: Number<-100, 100>,
    /// Added to the damage of each blow.
    damage: Number<-100, 100>,
    /// Added to the armour rating.
    armour: Number<-100, 100>,
}

impl Part for Edge {
    const NAME: &'static str = "edge";
}

impl Explained for Edge {
    fn explain(&self, _: &World) -> Text {
        let signed = |by: Number<-100, 100>| (by.get() != 0).then(|| format!("{:+}", by.get()));
        let all = [
            signed(self.to_hit).map(|by| text!("edge-to-hit", by = by)),
            signed(self.damage).map(|by| text!("edge-damage", by = by)),
            signed(self.armour).map(|by| text!("edge-armour", by = by)),
        ];
        Text::list(all.into_iter().flatten())
    }
}

fn add_nature(world: &World, own: &mut Prowess) {
    let sheet = world.sheet(own.unit);
    if let Some(fighter) = sheet.part::<Fighter>() {
        (own.level, own.class) = (fighter.level.get(), fighter.class.get());
        own.blows.clone_from(&fighter.blows);
    }
    let layers = sheet.layers.iter().filter(|layer| !(layer.secret && own.as_known));
    for edge in Vec::from_iter(layers.filter_map(|layer| layer.parts.get::<Edge>())) {
        own.to_hit += edge.to_hit.get();
        own.damage += edge.damage.get();
        own.class -= edge.armour.get();
    }
}

fn add_gear(world: &World, own: &mut Prowess) {
    let parts = |item: &Item| &world.table()[item.kind].parts;
    let (thrown, mut shielding, mut is_launched) = (own.thrown.clone(), 0, false);
    let missile = thrown.as_ref().and_then(|item| parts(item).get::<Wielded>());
    for item in Inventory::of(world, own.unit).iter().filter(|item| item.equipped) {
        if own.as_known && !item.is_known(world) {
            own.unsure = true;
            continue;
        }
        if let Some(class) = parts(item).get::<ArmourClass>() {
            own.class = class.0.get() - own.enchantment(item).0;
        }
        match parts(item).get::<AddsTo>() {
            Some(AddsTo::Armour) => shielding += own.enchantment(item).0,
            Some(AddsTo::ToHit) if thrown.is_none() => own.to_hit += own.enchantment(item).0,
            Some(AddsTo::Damage) if thrown.is_none() => own.damage += own.enchantment(item).0,
            _ => {}
        }
        if let Some(weapon) = parts(item).get::<Wielded>().filter(|_| thrown.is_none()) {
            own.blows = vec![weapon.melee];
            own.add_weapon(item);
        } else if missile.is_some_and(|it| it.launcher == Some(item.kind)) {
            is_launched = true;
            own.add_weapon(item);
        }
    }
    own.class -= shielding;
    if let Some(item) = &thrown {
        let flies =
            |it: &Wielded| if it.launcher.is_none() || is_launched { it.thrown } else { it.melee };
        own.blows = Vec::from_iter(missile.map(flies));
        missile.inspect(|_| own.add_weapon(item));
    }
}
