//! The abilities that the player can use.

use abilities::{Aiming, Area, Casting, Foes, Profile, Summary};
use combat::Sheets;
use engine::prelude::*;

use crate::List;

const MOST_AMOUNTS: usize = 100;

/// An ability that the player knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AbilityView {
    /// Its id, for [`Command::ability`](engine::Command::ability).
    pub id: String,
    /// Its name, description, icon and the colour of its preview.
    pub look: Look,
    /// The key that the content suggests for it, such as `1` or `X`.
    pub key: Option<char>,
    /// What it does with the numbers in force, such as "10 damage, 3×3 area".
    pub summary: Text,
    /// Energy paid on use.
    pub cost: i32,
    /// Energy paid each turn while it lasts.
    pub upkeep: i32,
    /// What it costs besides energy, such as "5 HP, 3 Charge".
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub price: Text,
    /// How it is aimed.
    pub aim: AimKind,
    /// For [`AimKind::Enemy`], the tiles that it can be aimed at, nearest first.
    pub targets: Vec<Pos>,
    /// Whether it is in force, so that using it again ends it.
    pub active: bool,
    /// Why it cannot be used now, however it is aimed.
    pub refusal: Option<Text>,
    /// For [`AimKind::Amount`], the amounts that full energy could pay for, smallest first.
    pub amounts: List<AmountChoice>,
    /// What it does, as numbers.
    #[serde(default)]
    pub profile: Profile,
}

/// One amount that an ability can be used with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AmountChoice {
    /// The base energy, for [`Aim::Amount`].
    pub amount: i32,
    /// The energy paid.
    pub cost: i32,
    /// The health that it restores.
    pub healing: i32,
    /// What it does.
    pub summary: Text,
}

/// What a command to use an ability must add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AimKind {
    /// Nothing.
    None,
    /// The tile of a visible enemy.
    Enemy,
    /// One of the eight directions.
    Direction,
    /// An amount of base energy.
    Amount,
    /// Nothing, but it covers an area around the player that is worth a look first.
    Around,
}

impl AbilityView {
    /// All but its targets and its refusal.
    pub(crate) fn describe(world: &World, casting: &Casting) -> Self {
        let (summary, ability) = (casting.summary(world), &casting.ability);
        let aim = match (ability.aim, ability.area) {
            (Aiming::User, Area::Single | Area::Sight) => AimKind::None,
            (Aiming::User, _) => AimKind::Around,
            (Aiming::Adjacent | Aiming::Enemy { .. }, _) => AimKind::Enemy,
            (Aiming::Direction, _) => AimKind::Direction,
            (Aiming::Amount, _) => AimKind::Amount,
        };
        let affordable =
            |it: &Casting| aim == AimKind::Amount && it.cost <= world.stats(it.user).energy;
        let amount = |it: Casting| {
            let Summary { healing, phrases, .. } = it.summary(world);
            AmountChoice {
                amount: it.base_cost,
                cost: it.cost,
                healing,
                summary: Text::list(phrases),
            }
        };
        let amounts = casting.amounts(world).take(MOST_AMOUNTS).take_while(affordable);
        Self {
            id: casting.subject().id.into(),
            look: Look::clone(&casting.look),
            key: ability.key,
            summary: Text::list(summary.phrases),
            cost: casting.cost,
            upkeep: summary.upkeep,
            price: casting.other_price(world),
            aim,
            targets: Vec::new(),
            active: casting.is_active(world),
            refusal: None,
            amounts: amounts.map(amount).collect(),
            profile: summary.profile,
        }
    }

    /// The same with its targets and its refusal as they are now.
    pub(crate) fn now(&self, world: &World, casting: &Casting, foes: &Foes) -> Self {
        let refusal =
            casting.check_against(world, foes).err().filter(|_| !casting.would_release(world));
        let targets = match self.aim {
            AimKind::Enemy => foes.targets(world, casting.ability.aim),
            _ => Vec::new(),
        };
        Self { targets, refusal: refusal.map(Text::from), ..self.clone() }
    }
}
