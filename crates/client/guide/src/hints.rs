//! The hints in `assets/hints.ron`, and the conditions that call for them.

use std::collections::BTreeSet;

use rules::{ItemView, Observation, PlayerView, UnitView};
use serde::Deserialize;

use crate::{HintsSeen, ReadError};

/// Every hint, the most pressing first, and their pace.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hints {
    /// The turns after which a hint leaves, even if it still applies.
    pub turns_shown: u64,
    /// The least time for which a hint stays, however quickly turns pass.
    pub seconds_to_read: f32,
    /// The turns of quiet before the next hint that is not urgent.
    pub turns_between: u64,
    /// The hints.
    pub hints: Vec<Hint>,
}

impl Hints {
    /// The ones that come with the game.
    pub fn bundled() -> Result<Self, ReadError> {
        crate::read(include_str!("../../../../assets/hints.ron"))
    }
}

/// Something to tell the player once.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    /// The stable name under which it is remembered.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// Its words, for [`spans`](crate::spans).
    pub text: String,
    /// The anchor of the manual's section that says more.
    pub topic: String,
    /// It appears when all of these hold.
    pub when: Vec<Trigger>,
    /// Whether it takes the place of a hint that is listed after it.
    #[serde(default)]
    pub urgent: bool,
}

/// A condition on what the player knows.
#[derive(Deserialize)]
pub enum Trigger {
    /// No enemy is in sight.
    Calm,
    /// An enemy is in sight.
    Enemy,
    /// An enemy is one step away.
    EnemyAdjacent,
    /// An enemy is one diagonal step away.
    EnemyDiagonal,
    /// An enemy in sight has this word in its classification.
    EnemyClassed(String),
    /// An enemy in sight has this status.
    EnemyWith(String),
    /// A boss is in sight.
    Boss,
    /// The player has this status.
    Status(String),
    /// Energy is under this percentage of its maximum.
    EnergyBelow(i32),
    /// Health is under this percentage of its maximum.
    HealthBelow(i32),
    /// Terrain with this id is in sight.
    Sees(String),
    /// An event of this kind has been reported in this run.
    Happened(String),
    /// No event of this kind has been reported in this run.
    NotYet(String),
    /// Something carried could be equipped, and its slot is empty.
    Unequipped,
    /// An advancement is waiting to be spent.
    CanAdvance,
    /// The ability that the content gives this key can be used now.
    CanUse(char),
    /// The technique can be customized.
    CanCustomize,
    /// This vow can be taken.
    CanVow(String),
    /// The player is on this floor or a deeper one.
    FromFloor(u32),
    /// The hint with this id has been shown.
    After(String),
}

impl Trigger {
    pub(crate) fn holds(
        &self,
        seen: &Observation,
        happened: &BTreeSet<&str>,
        shown: &HintsSeen,
    ) -> bool {
        let (player, me, map) = (&seen.player, &seen.player.unit, &seen.map);
        let has = |unit: &UnitView, id: &str| unit.statuses.iter().any(|status| status.id == id);
        let below = |now: i32, most: i32, percent: i32| {
            i64::from(now) * 100 < i64::from(most) * i64::from(percent)
        };
        let mut enemies = seen.enemies();
        match self {
            Self::Calm => enemies.next().is_none(),
            Self::Enemy => enemies.next().is_some(),
            Self::EnemyAdjacent => enemies.any(|enemy| enemy.pos.within(1, me.pos)),
            Self::EnemyDiagonal => enemies.any(|enemy| enemy.pos.distance_squared(me.pos) == 2),
            Self::EnemyClassed(word) => enemies.any(|enemy| enemy.classification.contains(word)),
            Self::EnemyWith(id) => enemies.any(|enemy| has(enemy, id)),
            Self::Boss => enemies.any(|enemy| enemy.boss_power.is_some()),
            Self::Status(id) => has(me, id),
            Self::EnergyBelow(percent) => below(me.ce, me.max_ce, *percent),
            Self::HealthBelow(percent) => below(me.hp, me.max_hp, *percent),
            Self::Sees(id) => map
                .positions()
                .any(|pos| map.is_visible(pos) && map.terrain(pos).is_some_and(|it| it.id == *id)),
            Self::Happened(kind) => happened.contains(kind.as_str()),
            Self::NotYet(kind) => !happened.contains(kind.as_str()),
            Self::Unequipped => unworn(player).is_some(),
            Self::CanAdvance => player.progress.can_advance,
            Self::CanUse(key) => {
                player.abilities.iter().any(|it| it.key == Some(*key) && it.refusal.is_none())
            }
            Self::CanCustomize => player.customization.refusal.is_none(),
            Self::CanVow(id) => {
                player.vows.iter().any(|vow| vow.id == *id && !vow.active && vow.refusal.is_none())
            }
            Self::FromFloor(floor) => seen.floor >= *floor,
            Self::After(id) => shown.ids.contains(id),
        }
    }
}

/// Something carried that could be equipped, and whose slot is empty.
pub fn unworn(player: &PlayerView) -> Option<&ItemView> {
    player.items.iter().find(|item| {
        let taken = player.items.iter().any(|it| it.equipped && it.slot == item.slot);
        item.slot.is_some() && item.refusal.is_none() && !taken
    })
}
