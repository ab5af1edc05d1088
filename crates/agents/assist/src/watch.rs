//! Noticing what deserves a fresh decision.

use rules::{Alert, Observation, Outcome, Pos, Report, Side, Text, Trigger, UnitId};

use crate::Stop;
use crate::exploring::is_spare;
use crate::peril::{harmful, hurts, lurkers, threats};

/// Scripts know it by a `stop` of its own.
const POISON: &str = "poison";
/// Ground that starts to hurt within this many tiles is worth a fresh decision.
const NEAR: i32 = 4;

/// Says why the player should not let turns pass unattended.
pub fn ready(seen: &Observation) -> Result<(), Stop> {
    let (me, alerts) = (&seen.player.unit, seen.alerts(&Report::default()));
    let enemy = threats(seen).min_by_key(|it| it.pos.distance_squared(me.pos));
    let ailment = me.statuses.iter().find(|status| status.hurts);
    let stop = (seen.outcome != Outcome::Playing)
        .then_some(Stop::Over)
        .or_else(|| first(&alerts, Trigger::Asks))
        .or(enemy.map(|it| Stop::EnemyInSight(it.look.name.clone())))
        .or(me.statuses.iter().any(|status| status.id == POISON).then_some(Stop::Poisoned))
        .or(harmful(seen, me.pos).map(|name| Stop::Unsafe(name.clone())))
        .or_else(|| first(&alerts, Trigger::Forbids))
        .or(ailment.map(|status| Stop::Unsafe(status.look.name.clone())));
    stop.map_or(Ok(()), Err)
}

/// The first alert with a trigger.
pub(crate) fn first(alerts: &[Alert], trigger: Trigger) -> Option<Stop> {
    alerts.iter().find(|alert| alert.trigger == trigger).cloned().map(Stop::Alert)
}

/// The known landmarks and items, with their names.
pub(crate) fn sights(seen: &Observation) -> impl Iterator<Item = (Pos, &Text)> {
    let landmarks = seen.map.tiles_where(|it| it.feature).map(|(pos, it)| (pos, &it.look.name));
    let items = seen.things.iter().filter(|thing| thing.item.is_some() && !is_spare(seen, thing));
    landmarks.chain(items.map(|thing| (thing.pos, &thing.look.name)))
}

/// How things stood before a command, to compare with how they stand after it.
#[derive(Clone, Debug)]
pub struct Watch {
    health: i32,
    enemies: Vec<UnitId>,
    /// Those who were no threat, and need not be announced again.
    lurkers: Vec<UnitId>,
    perils: Vec<Pos>,
    statuses: Vec<String>,
    sights: Vec<Pos>,
    alerts: Vec<(&'static str, Trigger)>,
}

impl Watch {
    /// Remembers the present.
    pub fn new(seen: &Observation) -> Self {
        Self {
            health: seen.player.unit.hp,
            enemies: threats(seen).map(|enemy| enemy.id).collect(),
            lurkers: lurkers(seen).map(|unit| unit.id).collect(),
            perils: seen.map.tiles_where(hurts).map(|(pos, _)| pos).collect(),
            statuses: seen.player.unit.statuses.iter().map(|it| it.id.clone()).collect(),
            sights: sights(seen).map(|(pos, _)| pos).collect(),
            alerts: seen.alerts(&Report::default()).iter().map(|it| (it.id, it.trigger)).collect(),
        }
    }

    /// The same, but that a loss of health is no danger to it.
    #[must_use]
    pub fn ignoring_wounds(self) -> Self {
        Self { health: i32::MIN, ..self }
    }

    /// Remembers the present, and still those who have lurked: one may flicker at the edge of sight.
    pub(crate) fn renew(&mut self, seen: &Observation) {
        let earlier = std::mem::replace(self, Self::new(seen)).lurkers;
        self.lurkers.retain(|id| !earlier.contains(id));
        self.lurkers.extend(earlier);
    }

    /// An open prompt; an enemy, nearby harmful ground or a mechanic's danger that was not there; or
    /// health that was.
    pub fn danger(&self, seen: &Observation) -> Option<Stop> {
        self.danger_among(seen, &seen.alerts(&Report::default()))
    }

    pub(crate) fn danger_among(&self, seen: &Observation, alerts: &[Alert]) -> Option<Stop> {
        let mut near = seen.player.unit.pos.disc(NEAR).filter(|pos| !self.perils.contains(pos));
        first(alerts, Trigger::Asks)
            .or(self.newcomer(seen))
            .or((seen.player.unit.hp < self.health).then_some(Stop::Hurt))
            .or_else(|| self.new_alert(alerts, |it| matches!(it, Trigger::Danger(_))))
            .or(near.find_map(|pos| harmful(seen, pos)).map(|it| Stop::PerilNear(it.clone())))
            .or_else(|| self.new_alert(alerts, |it| matches!(it, Trigger::Caution(_))))
    }

    fn new_alert(&self, alerts: &[Alert], wanted: fn(Trigger) -> bool) -> Option<Stop> {
        let is_new =
            |it: &&Alert| wanted(it.trigger) && !self.alerts.contains(&(it.id, it.trigger));
        alerts.iter().find(is_new).cloned().map(Stop::Alert)
    }

    fn newcomer(&self, seen: &Observation) -> Option<Stop> {
        let new = threats(seen).filter(|enemy| !self.enemies.contains(&enemy.id));
        let threat = new.min_by_key(|it| it.pos.distance_squared(seen.player.unit.pos));
        let unit = threat.or_else(|| lurkers(seen).find(|unit| !self.knows(unit.id)))?;
        let stop = if self.knows(unit.id) { Stop::Threatened } else { Stop::EnemyAppeared };
        Some(stop(unit.look.name.clone()))
    }

    fn knows(&self, unit: UnitId) -> bool {
        self.enemies.contains(&unit) || self.lurkers.contains(&unit)
    }

    /// An enemy that was in view for only a part of the turn, such as one that a wolf killed.
    pub(crate) fn glimpse(&self, report: &Report) -> Option<Stop> {
        let mut parties = report.events.iter().flat_map(|it| it.actor.iter().chain(&it.target));
        let enemy = parties.find(|it| it.side == Side::Enemy && !self.knows(it.id));
        enemy.map(|it| Stop::Glimpsed(it.name.clone()))
    }

    pub(crate) fn new_status(&self, seen: &Observation) -> Option<Stop> {
        let status = seen.player.unit.statuses.iter().find(|it| !self.statuses.contains(&it.id));
        status.map(|it| Stop::Status(it.look.name.clone()))
    }

    pub(crate) fn find(&self, seen: &Observation, alerts: &[Alert]) -> Option<Stop> {
        let sight = sights(seen).find(|(pos, _)| !self.sights.contains(pos));
        let alert = || self.new_alert(alerts, |it| matches!(it, Trigger::Find(_)));
        sight.map(|(_, name)| Stop::Found(name.clone())).or_else(alert)
    }
}
