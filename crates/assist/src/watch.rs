//! Noticing what deserves a fresh decision.

use rules::{DomainView, Observation, Outcome, Pos, Report, Side, UnitId};

use crate::Stop;

const POISON: &str = "poison";

/// Says why the player should not let turns pass unattended.
pub fn ready(seen: &Observation) -> Result<(), Stop> {
    let me = &seen.player.unit;
    if seen.outcome != Outcome::Playing {
        Err(Stop::Over)
    } else if let Some(scene) = &seen.scene {
        Err(Stop::Scene(scene.look.name.clone()))
    } else if let Some(enemy) = seen.enemies().min_by_key(|it| it.pos.distance_squared(me.pos)) {
        Err(Stop::EnemyInSight(enemy.look.name.clone()))
    } else if me.statuses.iter().any(|status| status.id == POISON) {
        Err(Stop::Poisoned)
    } else if let Some(domain) = hostile_domains(seen).find(|it| it.tiles.contains(&me.pos)) {
        Err(Stop::Domain(domain.look.name.clone()))
    } else {
        Ok(())
    }
}

fn hostile_domains(seen: &Observation) -> impl Iterator<Item = &DomainView> {
    seen.domains.iter().filter(|domain| domain.side == Side::Enemy)
}

/// The known landmarks and items, with their names.
pub(crate) fn sights(seen: &Observation) -> impl Iterator<Item = (Pos, &str)> {
    let landmarks = seen.map.positions().filter_map(|pos| {
        seen.map.terrain(pos).filter(|it| it.feature).map(|it| (pos, it.look.name.as_str()))
    });
    let items = seen.things.iter().filter(|thing| thing.item.is_some());
    landmarks.chain(items.map(|thing| (thing.pos, thing.look.name.as_str())))
}

/// How things stood before a command, to compare with how they stand after it.
#[derive(Clone, Debug)]
pub struct Watch {
    health: i32,
    enemies: Vec<UnitId>,
    domains: usize,
    statuses: Vec<String>,
    sights: Vec<Pos>,
}

impl Watch {
    /// Remembers the present.
    pub fn new(seen: &Observation) -> Self {
        Self {
            health: seen.player.unit.hp,
            enemies: seen.enemies().map(|enemy| enemy.id).collect(),
            domains: hostile_domains(seen).count(),
            statuses: seen.player.unit.statuses.iter().map(|it| it.id.clone()).collect(),
            sights: sights(seen).map(|(pos, _)| pos).collect(),
        }
    }

    /// An open scene, an enemy or hostile domain that was not there, or health that was.
    pub fn danger(&self, seen: &Observation) -> Option<Stop> {
        let enemy = seen.enemies().find(|enemy| !self.enemies.contains(&enemy.id));
        let domain = hostile_domains(seen).nth(self.domains);
        (seen.scene.as_ref().map(|it| Stop::Scene(it.look.name.clone())))
            .or(enemy.map(|it| Stop::EnemyAppeared(it.look.name.clone())))
            .or((seen.player.unit.hp < self.health).then_some(Stop::Hurt))
            .or(domain.map(|it| Stop::Domain(it.look.name.clone())))
    }

    /// An enemy that was in view for only a part of the turn, such as one that a wolf killed.
    pub(crate) fn glimpse(&self, report: &Report) -> Option<Stop> {
        let mut parties = report.events.iter().flat_map(|it| it.actor.iter().chain(&it.target));
        let enemy = parties.find(|it| it.side == Side::Enemy && !self.enemies.contains(&it.id));
        enemy.map(|it| Stop::EnemyAppeared(it.name.to_string()))
    }

    pub(crate) fn new_status(&self, seen: &Observation) -> Option<Stop> {
        let status = seen.player.unit.statuses.iter().find(|it| !self.statuses.contains(&it.id));
        status.map(|it| Stop::Status(it.look.name.clone()))
    }

    pub(crate) fn find(&self, seen: &Observation) -> Option<Stop> {
        let sight = sights(seen).find(|(pos, _)| !self.sights.contains(pos));
        sight.map(|(_, name)| Stop::Found(name.into()))
    }
}
