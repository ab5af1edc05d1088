//! The conditions that call for a hint.

use std::collections::BTreeSet;

use hunger::{ExtraAppetite, HungerView, Nutrition};
use presentation::Trigger;
use rules::{
    BossPower, CustomizationView, ItemView, Observation, PlayerView, ProgressView, UnitView,
};
use telegraphs::Telegraphs;
use traps::Tells;
use vows::Vows;

use crate::HintsSeen;

pub(crate) fn holds(
    trigger: &Trigger,
    seen: &Observation,
    happened: &BTreeSet<&str>,
    shown: &HintsSeen,
) -> bool {
    let (player, me, map) = (&seen.player, &seen.player.unit, &seen.map);
    let has = |unit: &UnitView, id: &str| unit.statuses.iter().any(|status| status.id == id);
    let below = |now: i32, most: i32, percent: i32| {
        i64::from(now) * 100 < i64::from(most) * i64::from(percent)
    };
    let sees = |ids: &[String]| {
        let is_one = |pos| map.terrain(pos).is_some_and(|it| ids.contains(&it.id));
        map.positions().any(|pos| map.is_visible(pos) && is_one(pos))
    };
    let mut enemies = seen.enemies();
    match trigger {
        Trigger::Dungeon => seen.get::<amulet::QuestView>().is_some(),
        Trigger::Calm => enemies.next().is_none(),
        Trigger::Enemy => enemies.next().is_some(),
        Trigger::EnemyAdjacent => enemies.any(|enemy| enemy.pos.within(1, me.pos)),
        Trigger::EnemyDiagonal => enemies.any(|enemy| enemy.pos.distance_squared(me.pos) == 2),
        Trigger::EnemyClassed(word) => enemies.any(|enemy| enemy.classification.contains(word)),
        Trigger::EnemyWith(id) => enemies.any(|enemy| has(enemy, id)),
        Trigger::Boss => enemies.any(|enemy| enemy.get::<BossPower>().is_some()),
        Trigger::Horror => seen.units.iter().any(|unit| unit.unique),
        Trigger::Omen => !seen.list::<Telegraphs>().is_empty(),
        Trigger::Status(id) => has(me, id),
        Trigger::EnergyBelow(percent) => below(me.ce, me.max_ce, *percent),
        Trigger::HealthBelow(percent) => below(me.hp, me.max_hp, *percent),
        Trigger::Sees(id) => sees(std::slice::from_ref(id)),
        Trigger::SeesAny(ids) => sees(ids),
        Trigger::Happened(kind) => happened.contains(kind.as_str()),
        Trigger::NotYet(kind) => !happened.contains(kind.as_str()),
        Trigger::Unequipped => unworn(player).is_some(),
        Trigger::Dark => map.is_dark(me.pos),
        Trigger::Tell => map.list::<Tells>().iter().any(|tell| map.is_visible(tell.pos)),
        Trigger::Trap => map
            .positions()
            .any(|pos| map.is_visible(pos) && map.terrain(pos).is_some_and(|it| it.trap)),
        Trigger::Unknown => player.items.iter().any(|item| item.unknown),
        Trigger::HasFood => player.items.iter().any(|item| Nutrition::of(item) > 0),
        Trigger::Devourer => player.get::<HungerView>().is_some_and(|hunger| hunger.per_curse > 0),
        Trigger::CanAdvance => ProgressView::of(player).can_advance,
        Trigger::CanUse(key) => {
            player.abilities.iter().any(|it| it.key == Some(*key) && it.refusal.is_none())
        }
        Trigger::CanCustomize => CustomizationView::of(player).refusal.is_none(),
        Trigger::CanVow(id) => player
            .list::<Vows>()
            .iter()
            .any(|vow| vow.id == *id && !vow.active && vow.refusal.is_none()),
        Trigger::FromFloor(floor) => seen.floor >= *floor,
        Trigger::After(id) => shown.ids.contains(id),
    }
}

/// Something carried that could be equipped at no risk or cost, and whose slot is empty.
pub fn unworn(player: &PlayerView) -> Option<&ItemView> {
    player.items.iter().find(|item| {
        let taken = player.items.iter().any(|it| it.equipped && it.slot == item.slot);
        item.slot.is_some()
            && item.refusal.is_none()
            && !taken
            && !item.unknown
            && !item.harmful
            && ExtraAppetite::of(item) <= 0
    })
}
