//! Noticing what deserves a fresh decision.

use rules::{DomainView, Observation, OmenView, Outcome, Pos, Report, Side, UnitId};

use crate::Stop;
use crate::peril::{harmful, lurkers, threats, underfoot};

const POISON: &str = "poison";
const BURNING: &str = "burning";
/// Ground that starts to hurt within this many tiles is worth a fresh decision.
const NEAR: i32 = 4;

/// Says why the player should not let turns pass unattended.
pub fn ready(seen: &Observation) -> Result<(), Stop> {
    let me = &seen.player.unit;
    if seen.outcome != Outcome::Playing {
        Err(Stop::Over)
    } else if let Some(scene) = &seen.scene {
        Err(Stop::Scene(scene.look.name.to_string()))
    } else if let Some(enemy) = threats(seen).min_by_key(|it| it.pos.distance_squared(me.pos)) {
        Err(Stop::EnemyInSight(enemy.look.name.to_string()))
    } else if me.statuses.iter().any(|status| status.id == POISON) {
        Err(Stop::Poisoned)
    } else if let Some(domain) = hostile_domains(seen).find(|it| it.tiles.contains(&me.pos)) {
        Err(Stop::Domain(domain.look.name.to_string()))
    } else if let Some(name) = underfoot(seen) {
        Err(Stop::Unsafe(name.into()))
    } else if let Some(status) = me.statuses.iter().find(|status| status.id == BURNING) {
        Err(Stop::Unsafe(status.look.name.to_string()))
    } else {
        Ok(())
    }
}

fn hostile_domains(seen: &Observation) -> impl Iterator<Item = &DomainView> {
    seen.domains.iter().filter(|domain| domain.side == Side::Enemy)
}

fn identity(seen: &Observation, omen: &OmenView) -> (String, u64) {
    (omen.id.clone(), seen.turn + u64::from(omen.turns))
}

/// The known landmarks and items, with their names.
pub(crate) fn sights(seen: &Observation) -> impl Iterator<Item = (Pos, &str)> {
    let landmarks = seen.map.positions().filter_map(|pos| {
        seen.map.terrain(pos).filter(|it| it.feature).map(|it| (pos, it.look.name.as_str()))
    });
    let items = seen.things.iter().filter(|thing| thing.item.is_some());
    landmarks.chain(items.map(|thing| (thing.pos, thing.look.name.as_str())))
}

fn traps(seen: &Observation) -> impl Iterator<Item = (Pos, &str)> {
    seen.map.positions().filter_map(|pos| {
        seen.map.terrain(pos).filter(|it| it.trap).map(|it| (pos, it.look.name.as_str()))
    })
}

/// How things stood before a command, to compare with how they stand after it.
#[derive(Clone, Debug)]
pub struct Watch {
    health: i32,
    enemies: Vec<UnitId>,
    /// Those who were no threat, and need not be announced again.
    lurkers: Vec<UnitId>,
    /// Each omen's id, and the turn in which it lands.
    omens: Vec<(String, u64)>,
    perils: Vec<Pos>,
    domains: usize,
    statuses: Vec<String>,
    sights: Vec<Pos>,
    tells: Vec<Pos>,
    traps: Vec<Pos>,
}

impl Watch {
    /// Remembers the present.
    pub fn new(seen: &Observation) -> Self {
        Self {
            health: seen.player.unit.hp,
            enemies: threats(seen).map(|enemy| enemy.id).collect(),
            lurkers: lurkers(seen).map(|unit| unit.id).collect(),
            omens: seen.omens.iter().map(|omen| identity(seen, omen)).collect(),
            perils: seen.map.positions().filter(|&pos| harmful(seen, pos).is_some()).collect(),
            domains: hostile_domains(seen).count(),
            statuses: seen.player.unit.statuses.iter().map(|it| it.id.clone()).collect(),
            sights: sights(seen).map(|(pos, _)| pos).collect(),
            tells: seen.map.tells().iter().map(|tell| tell.pos).collect(),
            traps: traps(seen).map(|(pos, _)| pos).collect(),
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

    /// An open scene; an enemy, hostile domain, omen, nearby fire, trap or tell of one that was not
    /// there; or health that was.
    pub fn danger(&self, seen: &Observation) -> Option<Stop> {
        let domain = hostile_domains(seen).nth(self.domains);
        let omen = seen.omens.iter().find(|omen| !self.omens.contains(&identity(seen, omen)));
        let mut near = seen.player.unit.pos.disc(NEAR).filter(|pos| !self.perils.contains(pos));
        (seen.scene.as_ref().map(|it| Stop::Scene(it.look.name.to_string())))
            .or(self.newcomer(seen))
            .or((seen.player.unit.hp < self.health).then_some(Stop::Hurt))
            .or(domain.map(|it| Stop::Domain(it.look.name.to_string())))
            .or(omen.map(|it| Stop::Omen(it.look.name.to_string())))
            .or(near.find_map(|pos| harmful(seen, pos)).map(|it| Stop::PerilNear(it.into())))
            .or_else(|| self.new_trap(seen))
            .or_else(|| self.new_tell(seen, true))
    }

    fn new_trap(&self, seen: &Observation) -> Option<Stop> {
        traps(seen).find(|(pos, _)| !self.traps.contains(pos)).map(|it| Stop::Trap(it.1.into()))
    }

    fn new_tell(&self, seen: &Observation, of_a_trap: bool) -> Option<Stop> {
        let mut tells = seen.map.tells().iter().filter(|it| it.trap == of_a_trap);
        tells.find(|it| !self.tells.contains(&it.pos)).map(|it| Stop::Tell(it.name.clone().into()))
    }

    fn newcomer(&self, seen: &Observation) -> Option<Stop> {
        let threat = threats(seen).find(|enemy| !self.enemies.contains(&enemy.id));
        let unit = threat.or_else(|| lurkers(seen).find(|unit| !self.knows(unit.id)))?;
        let stop = if self.knows(unit.id) { Stop::Threatened } else { Stop::EnemyAppeared };
        Some(stop(unit.look.name.to_string()))
    }

    fn knows(&self, unit: UnitId) -> bool {
        self.enemies.contains(&unit) || self.lurkers.contains(&unit)
    }

    /// An enemy that was in view for only a part of the turn, such as one that a wolf killed.
    pub(crate) fn glimpse(&self, report: &Report) -> Option<Stop> {
        let mut parties = report.events.iter().flat_map(|it| it.actor.iter().chain(&it.target));
        let enemy = parties.find(|it| it.side == Side::Enemy && !self.knows(it.id));
        enemy.map(|it| Stop::Glimpsed(it.name.to_string()))
    }

    pub(crate) fn new_status(&self, seen: &Observation) -> Option<Stop> {
        let status = seen.player.unit.statuses.iter().find(|it| !self.statuses.contains(&it.id));
        status.map(|it| Stop::Status(it.look.name.to_string()))
    }

    pub(crate) fn find(&self, seen: &Observation) -> Option<Stop> {
        let sight = sights(seen).find(|(pos, _)| !self.sights.contains(pos));
        sight.map(|(_, name)| Stop::Found(name.into())).or_else(|| self.new_tell(seen, false))
    }
}
