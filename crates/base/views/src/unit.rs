//! A unit as the player sees it.

mod describe;

use abilities::Profile;
use combat::Qualities;
pub use describe::{Awareness, UnitInspection, abilities_of, qualities, qualities_of};
pub(crate) use describe::{observe, plugin};
use engine::prelude::*;

use crate::bag::Bag;
use crate::{List, UnitDetail};

/// A living unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct UnitView {
    /// Stays the same for the whole run.
    pub id: UnitId,
    /// The letter that a scenario gave it.
    pub label: Option<char>,
    /// The id of its kind. A Host keeps the kind that it had.
    pub kind: String,
    /// Its name and pictures. The player's name is the full one, such as "Akira Gojo".
    pub look: Look,
    /// Such as "Grade 4 Cursed Spirit" or "Human / Non-sorcerer".
    pub classification: Text,
    /// Whose side it is on.
    pub side: Side,
    /// Where it stands.
    pub pos: Pos,
    /// Health.
    pub hp: i32,
    /// Maximum health.
    pub max_hp: i32,
    /// Cursed energy.
    pub ce: i32,
    /// Maximum cursed energy.
    pub max_ce: i32,
    /// Base Attack.
    pub attack: i32,
    /// Energy regained each turn.
    pub generation: i32,
    /// Whether it hunts the player.
    pub aware: bool,
    /// Its statuses.
    pub statuses: List<StatusView>,
    /// The ids of its abilities in force, and of whatever else is.
    pub active: List<String>,
    /// The names, icons and colours of the same.
    pub in_force: List<Look>,
    /// What it has equipped.
    pub equipment: List<Look>,
    /// Whether it is one of a kind, with a name of its own.
    #[serde(default, rename = "horror")]
    pub unique: bool,
    /// Whether it keeps its place or its distance, and so may stay in view for ever.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lurks: bool,
    /// Whether it only seems to be what this says, and the player knows that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub illusory: bool,
    /// All of its tiles, if it has more than one.
    #[serde(default)]
    pub covers: Vec<Pos>,
    /// What it can do, each with a computed summary such as "7 damage". Empty for the player.
    pub techniques: List<Fact>,
    /// What else there is to know: immunities, reinforcement, equipment, traits, its worth.
    pub facts: List<Fact>,
    /// Its stats, and what its kind, gear, statuses and abilities in force make of it.
    #[serde(default, skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// [`Self::techniques`] as numbers, in the order in which it prefers them.
    #[serde(default)]
    pub profiles: List<Profile>,
    #[serde(flatten)]
    pub(crate) details: Bag,
}

/// What a unit is doing about the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stance {
    /// It is no enemy.
    Peaceful,
    /// It runs away.
    Fleeing,
    /// It leaves the player alone until it is hit.
    Placid,
    /// It cannot act.
    Helpless,
    /// It comes for the player.
    Hunting,
    /// It notices nothing, and does what it does regardless.
    Hostile,
    /// It has not noticed the player.
    Unaware,
}

impl UnitView {
    /// What a mechanic shows on it.
    pub fn get<D: UnitDetail>(&self) -> Option<&D> {
        self.details.get(D::NAME)
    }

    /// Has it seem to be of another kind, and takes out all that would tell what it is.
    pub fn mistake_for(&mut self, kind: &str, look: &Look, classification: Text) {
        let seeming = self.qualities;
        (self.kind, self.look, self.classification) = (kind.into(), look.clone(), classification);
        (self.hp, self.max_hp) =
            (Fraction::ONE.ceil_over(self.hp.saturating_mul(100), self.max_hp), 100);
        (self.techniques, self.facts, self.profiles, self.details) = Default::default();
        (self.attack, self.qualities, self.illusory) = (0, Qualities::default(), true);
        (self.qualities.stuns, self.lurks) = (seeming.stuns, self.lurks && seeming.stuns);
        self.qualities.stats.awareness = 1;
    }

    /// What it is doing about the player.
    pub fn stance(&self) -> Stance {
        match &self.qualities {
            _ if self.side != Side::Enemy => Stance::Peaceful,
            it if it.flees => Stance::Fleeing,
            it if it.placid => Stance::Placid,
            it if it.stuns && self.aware => Stance::Helpless,
            _ if self.aware => Stance::Hunting,
            it if it.stats.awareness == 0 => Stance::Hostile,
            _ => Stance::Unaware,
        }
    }

    /// Every tile that it stands on.
    pub fn tiles(&self) -> &[Pos] {
        if self.covers.is_empty() { std::slice::from_ref(&self.pos) } else { &self.covers }
    }

    /// Its tile that is nearest to another, which is the one to strike or walk to from there.
    pub fn nearest_tile(&self, to: Pos) -> Pos {
        self.tiles().iter().copied().min_by_key(|it| it.distance_squared(to)).unwrap_or(self.pos)
    }
}

/// A titled line of an inspection panel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fact {
    /// A stable name for its sort, such as `nature`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// What it is about.
    pub title: Text,
    /// What holds, computed from the numbers in force.
    pub text: Text,
}

/// A status on a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StatusView {
    /// Its id.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// Turns or stacks left; 1 for a flag.
    pub amount: u32,
    /// Such as "3 turns" or "2 stacks"; empty for a flag.
    pub remaining: Text,
    /// Whether the bearer is drawn with an outline in the status's colour.
    pub outline: bool,
    /// Whether it costs health each turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hurts: bool,
    /// Whether it forbids some technique or weapon.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinders: bool,
}
