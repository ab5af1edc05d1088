//! What curses do besides striking: flanking, guarding, healing and throwing harm back.

use rules::UnitView;

use super::foe::turns_left;
use super::{Battle, Foe, Hero};

/// Each share is a percentage.
#[derive(Clone, Copy, Default)]
pub struct Tricks {
    max_hp: i64,
    pub flanks: i64,
    /// The radius that it guards, and the share of a hit that it then suffers.
    guards: (i32, i64),
    pub mirrors: i64,
    /// The share of a blow that comes back, and for how many turns.
    thorns: (i64, i64),
    /// The health that it restores to another, and the energy for that.
    tends: (i64, i64),
}

impl Tricks {
    pub fn new(unit: &UnitView) -> Self {
        let (own, cure) = (&unit.qualities, unit.profiles.iter().find(|it| it.tends > 0));
        Self {
            max_hp: unit.max_hp.into(),
            flanks: own.get(&triggers::FLANKS).into(),
            guards: (
                own.get(&monster_traits::GUARDS),
                own.get(&monster_traits::GUARD_TAKES).into(),
            ),
            mirrors: own.get(&monster_traits::MIRRORS).into(),
            thorns: (own.get(&triggers::THORNS).into(), turns_left(unit)),
            tends: cure.map_or((0, 0), |it| (it.tends.into(), it.cost.into())),
        }
    }

    pub fn is_bristling(&self) -> bool {
        self.thorns.0 > 0 && self.thorns.1 > 0
    }

    /// Answers a melee blow that has wounded, and gives the damage to the striker.
    pub fn answer_blow(&mut self, wound: i64) -> i64 {
        if wound > 0 {
            self.mirrors = 0;
        }
        if self.is_bristling() { wound * self.thorns.0 / 100 } else { 0 }
    }

    pub fn pass_turn(&mut self) {
        self.thorns.1 -= 1;
    }
}

impl Battle {
    /// The guard that would take a direct hit meant for an enemy.
    pub(super) fn guard_of(&self, ward: usize) -> Option<usize> {
        let ward = Some(&self.foes[ward]).filter(|it| it.tricks.guards.0 == 0)?;
        self.foes().iter().position(|foe| {
            let reach = foe.tricks.guards.0;
            reach > 0 && foe.hp > 0 && foe.stunned <= 0 && foe.pos.within(reach, ward.pos)
        })
    }

    /// Lands direct hits on an enemy, or on its guard.
    pub(super) fn aim_at(&mut self, target: usize, land: impl FnOnce(&mut Hero, &mut Foe)) {
        let Some(guard) = self.guard_of(target) else {
            return land(&mut self.hero, &mut self.foes[target]);
        };
        let guard = &mut self.foes[guard];
        let armour = guard.armour;
        guard.armour = 100 - (100 - armour) * guard.tricks.guards.1.min(100) / 100;
        land(&mut self.hero, guard);
        guard.armour = armour;
    }

    /// Lets an enemy that is not in melee heal the most wounded of the others, and says if it did.
    pub(super) fn tend(&mut self, healer: usize) -> bool {
        let Foe { tricks: Tricks { tends: (health, cost), .. }, ce, away, stunned, .. } =
            self.foes[healer];
        if health == 0 || ce < cost || away == 0 || stunned > 0 {
            return false;
        }
        let wounds = |foe: &Foe| if foe.hp > 0 { foe.tricks.max_hp - foe.hp } else { 0 };
        let others = self.foes_mut().iter_mut().enumerate().filter(|it| it.0 != healer);
        let patient = others.map(|it| it.1).filter(|foe| wounds(foe) > 0);
        let Some(patient) = patient.max_by_key(|foe| wounds(foe)) else { return false };
        patient.hp += health.min(wounds(patient));
        self.foes[healer].ce -= cost;
        true
    }
}
