//! The player's own character.

use abilities::Profile;
use engine::{Look, Pos};
use serde::{Deserialize, Serialize};
use text::Text;

use crate::{Customization, HungerView, ItemView, Offer, PackView, UnitView, VowView};

/// The player's character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerView {
    /// What every unit has. Its look carries the clan's colour and pictures.
    pub unit: UnitView,
    /// The name that was typed.
    pub given_name: String,
    /// The clan's name, which is also the surname.
    pub clan_name: Text,
    /// Efficiency in percent, with every bonus in force.
    pub efficiency: i32,
    /// Energy due each turn for toggles, summons and a domain.
    pub upkeep: i32,
    /// Cursed Technique Power, in damage.
    pub power: i32,
    /// Strikes in one melee action.
    pub close_combat: i32,
    /// What the next ordinary strike would do.
    pub strike: StrikeView,
    /// The reinforcement settings.
    pub reinforcement: ReinforcementView,
    /// Grade and point counters.
    pub progress: ProgressView,
    /// Known abilities, the clan's Lapse first.
    pub abilities: Vec<AbilityView>,
    /// Whether this character can carry items at all.
    pub has_inventory: bool,
    /// Carried items, equipped or not.
    pub items: Vec<ItemView>,
    /// Traits taken at birth.
    pub traits: Vec<Look>,
    /// The damage of the clan's Lapse with everything in force.
    pub technique_damage: i32,
    /// The names of the equipment slots. One that takes two items is listed twice.
    pub slots: Vec<Text>,
    /// The equipped tool, under its item's id. Use it with [`Command::tool`](crate::Command::tool).
    pub tool: Option<AbilityView>,
    /// The upgrades of an advancement, whether or not one is on sale.
    pub upgrades: Vec<Offer>,
    /// The abilities that this clan is taught, likewise.
    pub lessons: Vec<Offer>,
    /// Output, Expanded Area and Totality.
    pub customization: Customization,
    /// Every vow, taken or not.
    pub vows: Vec<VowView>,
    /// None until the first Black Flash of the run.
    pub black_flash: Option<BlackFlashView>,
    /// Whether a step would be refused.
    #[serde(default)]
    pub cannot_move: bool,
    /// Whether a strike would be refused.
    #[serde(default)]
    pub cannot_strike: bool,
    /// The energy that returns in a turn as far as the player can tell. It may be more than the stat.
    #[serde(default)]
    pub regains: i32,
    /// None in a ruleset without hunger.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hunger: Option<HungerView>,
    /// None if the pack has no limit, or the character no pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<PackView>,
    /// The coins in hand; none in a ruleset without them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coins: Option<u32>,
    /// What the carried items fetched at victory.
    #[serde(default)]
    pub cashed: u32,
}

impl PlayerView {
    /// The points from enemies, the coins, and what the pack fetched at victory.
    pub fn score(&self) -> u32 {
        let treasure = self.coins.unwrap_or(0).saturating_add(self.cashed);
        self.progress.total_earned.saturating_add(treasure)
    }
}

/// What is known of Black Flash once one has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BlackFlashView {
    /// How many have.
    pub landed: u32,
    /// The chance for the next plain strike, in percent.
    pub chance: i32,
}

/// One strike with the present weapon, reinforcement and energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StrikeView {
    /// Damage before the target's defences.
    pub damage: i32,
    /// Whether it can harm a spirit.
    pub cursed: bool,
    /// Energy that it would spend.
    pub cost: i32,
}

/// The reinforcement settings and their prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReinforcementView {
    /// Points added to each strike.
    pub attack: i32,
    /// Points blocked of each hit.
    pub defence: i32,
    /// The highest setting.
    pub limit: i32,
    /// Energy for one fully reinforced strike.
    pub attack_cost: i32,
    /// Energy for one full block.
    pub defence_cost: i32,
    /// The base energy of one point, before Efficiency.
    #[serde(default)]
    pub point_cost: i32,
}

/// Grade and point counters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ProgressView {
    /// `4`, `3`, `2`, `1` or `special`.
    pub grade: String,
    /// The grade's name and colour.
    pub grade_look: Look,
    /// Points to spend.
    pub points: u32,
    /// Points earned toward the next grade.
    pub earned: u32,
    /// Points earned from enemies in the whole run.
    pub total_earned: u32,
    /// Points spent in the whole run.
    pub spent: u32,
    /// The Earned Points that lead to the next advancement.
    pub needed: u32,
    /// The name of the grade that it gives.
    pub next_grade: Text,
    /// Whether upgrades and lessons are on sale. Rank cannot rise again until that is finished.
    pub can_advance: bool,
}

/// An ability that the player knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AbilityView {
    /// Its id, for [`Command::ability`](crate::Command::ability).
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
    /// How it is aimed.
    pub aim: AimKind,
    /// For [`AimKind::Enemy`], the tiles that it can be aimed at, nearest first.
    pub targets: Vec<Pos>,
    /// Whether it is in force, so that using it again ends it.
    pub active: bool,
    /// Why it cannot be used now, however it is aimed.
    pub refusal: Option<Text>,
    /// For [`AimKind::Amount`], the amounts that full energy could pay for, smallest first.
    pub amounts: Vec<AmountChoice>,
    /// What it does, as numbers.
    #[serde(default)]
    pub profile: Profile,
}

/// One amount that an ability can be used with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AmountChoice {
    /// The base energy, for [`Aim::Amount`](crate::Aim::Amount).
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
