//! What is kept of one run. Other programs rely on the JSON names: add to them, and change none.

use std::collections::BTreeMap;

use rules::{Text, UseGroup, text};
use serde::{Deserialize, Serialize, Serializer};

use crate::Entry;
use crate::bosses::BossFight;

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// The tower, or a scenario's fight, was won.
    Won,
    /// The player died.
    #[default]
    Dead,
    /// The bot took the stairs out of a scenario's fight.
    Left,
    /// The bot stopped getting anywhere.
    Stalled,
    /// The game refused the bot's command.
    Refused,
    /// The rules or the bot panicked.
    Panicked,
    /// Something that must always hold did not.
    Broken,
}

impl Fate {
    /// Whether it shows a fault in the game or in the bot.
    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Won | Self::Dead | Self::Left)
    }
}

impl From<Fate> for Text {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::Won => text!("fate-won"),
            Fate::Dead => text!("fate-dead"),
            Fate::Left => text!("fate-left"),
            Fate::Stalled => text!("fate-stalled"),
            Fate::Refused => text!("fate-refused"),
            Fate::Panicked => text!("fate-panicked"),
            Fate::Broken => text!("fate-broken"),
        }
    }
}

/// One run, boiled down. Its JSON is a line of `simulate --json`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    /// The seed, as digits.
    pub seed: String,
    /// The clan's id.
    pub clan: String,
    /// How it ended.
    pub outcome: Fate,
    /// The floor on which it ended.
    pub floor: u32,
    /// Completed turns.
    pub turns: u64,
    /// What ended it.
    pub cause: Text,
    /// `before` or `after`, when two plans are played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<&'static str>,
    /// The style that was asked for.
    pub style: Option<String>,
    #[serde(flatten)]
    pub(crate) build: crate::builds::Build,
    pub(crate) commands: u64,
    pub(crate) hp: u32,
    pub(crate) max_hp: u32,
    pub(crate) checksum: Option<String>,
    /// The kind of the unit that struck the last blow, if the player saw it.
    pub(crate) killer: Option<String>,
    /// The damage that each kind of unit did to the player.
    pub(crate) damage_taken: BTreeMap<String, u64>,
    pub(crate) grades: Vec<Promotion>,
    #[serde(serialize_with = "uses_by_group")]
    pub(crate) uses: BTreeMap<(UseGroup, String), Used>,
    pub(crate) bosses: Vec<BossFight>,
    #[serde(skip)]
    pub(crate) deepest: u32,
    #[serde(skip)]
    pub(crate) floors: u32,
    /// What it would bring to a profile.
    #[serde(skip)]
    pub earned: rules::career::Counts,
}

impl Summary {
    /// It as one line of JSON.
    pub fn json(&self) -> String {
        // Plain data with text for keys always has a JSON form.
        serde_json::to_string(self).unwrap_or_default()
    }

    /// What went wrong, with the seed and the clan, if anything did.
    pub fn fault(&self) -> Option<Text> {
        let Self { seed, clan, outcome, floor, turns, cause, .. } = self;
        let side = self.side.unwrap_or_default();
        outcome.is_fault().then(|| {
            text!(
                "fault",
                seed = seed,
                side = side,
                clan = clan,
                fate = *outcome,
                floor = *floor,
                turn = *turns,
                cause = cause
            )
        })
    }

    pub(crate) fn entry(&self) -> Entry {
        Entry { seed: rules::Seed::from_text(&self.seed), clan: self.clan.clone() }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Promotion {
    pub grade: String,
    pub floor: u32,
    #[serde(skip)]
    pub name: Text,
}

/// What points buy for good.
pub(crate) const UPGRADE: UseGroup = UseGroup { order: 1000, id: "upgrade" };

#[derive(Clone, Debug)]
pub(crate) struct Used {
    pub name: Text,
    pub times: u64,
    /// False for a lesson that was never taken.
    pub at_hand: bool,
}

fn uses_by_group<S: Serializer>(
    uses: &BTreeMap<(UseGroup, String), Used>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut groups = BTreeMap::<UseGroup, BTreeMap<&str, u64>>::new();
    for ((group, id), used) in uses.iter().filter(|(_, used)| used.times > 0) {
        groups.entry(*group).or_default().insert(id, used.times);
    }
    serializer.collect_map(groups.iter().map(|(group, uses)| (group.id, uses)))
}
