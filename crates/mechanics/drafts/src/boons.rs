//! Perks, relics and styles, as content.

use std::collections::BTreeMap;
use std::sync::Arc;

use abilities::Ability;
use advancement::{Grade, Upgrade};
use combat::{Creature, Kind};
use engine::Subject;
use engine::is_withheld;
use engine::prelude::*;
use vows::Vow;

use crate::Held;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Perk>().add_section::<Relic>().add_section::<Style>();
}

/// What a character must have before something is offered.
#[content::documented(shared)]
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prerequisites {
    /// An ability that it knows.
    pub ability: Option<Id<Ability>>,
    /// The least grade.
    pub grade: Option<Id<Grade>>,
    /// The least floor.
    pub floor: Amount,
    /// Whether it must be able to carry items.
    pub pack: bool,
}

impl Prerequisites {
    fn are_met(&self, world: &World) -> bool {
        let player = world.player();
        self.ability.is_none_or(|id| creatures::knows(world, player, id))
            && self.grade.is_none_or(|grade| Grade::reached(world, grade))
            && self.floor.unsigned() <= world.resource::<dungeon::Tower>().floor
            && (!self.pack || items::has_pack(world, player))
    }
}

/// Things that a character learns. Taking one again raises its rank.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    /// Its name, icon and description.
    pub look: Arc<Look>,
    /// The only clan that is offered it; any, if left out.
    #[serde(default)]
    pub clan: Option<Id<Creature>>,
    /// The styles that it suits.
    #[serde(default)]
    pub styles: Lenient<Id<Style>>,
    /// What else it needs.
    #[serde(default)]
    pub needs: Prerequisites,
    /// The parts that it gives at each rank, in place of those of the rank before.
    pub ranks: Vec<Parts>,
}

impl Definition for Perk {
    const SECTION: &'static str = "perks";
    const NOUN: &'static str = "perk";
}

/// How often a relic is met.
#[content::documented(shared)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rarity {
    /// Often.
    Common,
    /// Less often.
    Rare,
    /// Seldom.
    Epic,
    /// Hardly ever.
    Legendary,
    /// It comes with a `curse`.
    Cursed,
    /// Only from a boss, and with a price that stays.
    Boss,
}

impl Rarity {
    /// Its name.
    pub fn name(self) -> Text {
        match self {
            Self::Common => text!("rarity-common"),
            Self::Rare => text!("rarity-rare"),
            Self::Epic => text!("rarity-epic"),
            Self::Legendary => text!("rarity-legendary"),
            Self::Cursed => text!("rarity-cursed"),
            Self::Boss => text!("rarity-boss"),
        }
    }
}

/// Things that a character keeps for the whole run. They need no slot and no pack.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    /// Its name, icon and description.
    pub look: Arc<Look>,
    /// How often it is met, and what it costs in a shop.
    pub rarity: Rarity,
    /// The styles that it suits.
    #[serde(default)]
    pub styles: Lenient<Id<Style>>,
    /// What a character needs to be offered it.
    #[serde(default)]
    pub needs: Prerequisites,
    /// What it gives.
    pub parts: Parts,
    /// What else it gives, until a shop lifts its curse.
    #[serde(default)]
    pub curse: Parts,
}

impl Definition for Relic {
    const SECTION: &'static str = "relics";
    const NOUN: &'static str = "relic";
}

/// Kinds of build. An offer names those of the player's clan that it suits, and a bot leans to one.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    /// Its name, and how it plays.
    pub look: Look,
    /// Whose it is.
    pub clan: Id<Creature>,
    /// Whether it lives by the clan's technique or summons, and not by strikes.
    #[serde(default)]
    pub by_technique: bool,
    /// What a bot buys with its Birth Points; its own choice if left out.
    #[serde(default)]
    pub birth: BTreeMap<Id<Upgrade>, Amount>,
    /// What a bot multiplies the worth of some upgrades by.
    #[serde(default)]
    pub upgrades: BTreeMap<Id<Upgrade>, Fraction>,
    /// The abilities that a bot learns as soon as it can.
    #[serde(default)]
    pub learns: Lenient<Id<Ability>>,
}

impl Definition for Style {
    const SECTION: &'static str = "styles";
    const NOUN: &'static str = "style";
}

/// Anything that a draft can offer.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boon {
    /// A perk, or its next rank.
    Perk(Id<Perk>),
    /// A relic.
    Relic(Id<Relic>),
    /// A vow that lasts for good.
    Vow(Id<Vow>),
}

impl Boon {
    /// Its id.
    pub fn id(self) -> &'static str {
        match self {
            Self::Perk(id) => id.as_str(),
            Self::Relic(id) => id.as_str(),
            Self::Vow(id) => id.as_str(),
        }
    }

    /// Its name, icon and description.
    pub fn look(self, world: &World) -> &Look {
        match self {
            Self::Perk(id) => &world.table()[id].look,
            Self::Relic(id) => &world.table()[id].look,
            Self::Vow(id) => &world.table()[id].look,
        }
    }

    pub(crate) fn subject(self, world: &World) -> Subject {
        Subject::new(self.id(), &self.look(world).name)
    }

    /// Whether the player could take it now.
    pub fn is_open(self, world: &World) -> bool {
        let held = world.resource::<Held>();
        match self {
            Self::Perk(id) => {
                let (perk, clan) = (&world.table()[id], world.of::<Kind>(world.player()).0);
                let has_technique = || engine::allows(world, world.player(), "gift").is_ok();
                perk.clan.is_none_or(|it| it == clan && has_technique())
                    && (held.rank(id) as usize) < perk.ranks.len()
                    && perk.needs.are_met(world)
                    && !is_withheld(world, id)
            }
            Self::Relic(id) => {
                !held.has(id) && world.table()[id].needs.are_met(world) && !is_withheld(world, id)
            }
            Self::Vow(id) => vows::can_swear(world, id),
        }
    }
}
