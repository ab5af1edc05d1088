//! The player in the model.

use rules::{AbilityView, Marks, Profile, Shape, Side};

use super::foe::{Attack, Delivery, Foe, turns_left};
use super::{FOREVER, ceil_div, soften};
use crate::situation::Situation;

/// Something to strike with.
#[derive(Clone, Copy)]
pub struct Weapon {
    /// Its place among the carried items; none for whatever is in hand.
    pub item: Option<usize>,
    pub percent: i64,
    pub curses: bool,
}

/// All that the player has in force, taken together.
#[derive(Clone, Copy, Default)]
pub struct Stance {
    pub upkeep: i64,
    pub turns: i64,
    pub barrier: bool,
    pub shelter: bool,
    pub frees: bool,
    pub pierces: bool,
    pub stuns: bool,
    pub roots: bool,
    pub attack: i64,
    pub strikes: i64,
    pub armour: i64,
    /// The damage and radius of its domain.
    pub domain: Option<(i64, i64)>,
}

impl Stance {
    /// Adds an ability. Its stats are left out if the player's own already hold them.
    pub fn with(mut self, profile: &Profile, attack: Option<i64>) -> Self {
        let grants = &profile.grants;
        self.upkeep += i64::from(profile.upkeep);
        self.turns = self.turns.max(if profile.lasts { FOREVER } else { profile.turns.into() });
        self.barrier |= grants.barrier;
        self.shelter |= grants.has(&domains::SHELTER);
        self.frees |= grants.has(&domains::FREES);
        self.pierces |= grants.pierces;
        self.stuns |= grants.stuns;
        self.roots |= grants.roots;
        if let Some(attack) = attack {
            self.attack += i64::from(grants.stats.attack) + i64::from(grants.extra_damage);
            self.attack += attack * i64::from(grants.weapon) / 100;
            self.strikes += i64::from(grants.stats.close_combat);
            self.armour += i64::from(grants.armour);
        }
        if let (true, Shape::Sphere(radius)) = (profile.domain, profile.shape) {
            self.domain = Some((profile.damage.into(), radius.into()));
        }
        self
    }
}

/// The player's summons that stay and fight, taken together.
#[derive(Clone, Copy, Default)]
pub struct Pack {
    pub hp: i64,
    pub damage: i64,
    pub upkeep: i64,
}

#[derive(Clone, Copy)]
pub struct Hero {
    pub hp: i64,
    pub max_hp: i64,
    /// The least health that it has had.
    pub lowest: i64,
    pub ce: i64,
    pub max_ce: i64,
    pub generation: i64,
    pub efficiency: i64,
    pub attack: i64,
    pub strikes: i64,
    pub power: i64,
    /// The percentage to which a mark raises a strike.
    pub critical: i64,
    /// The highest reinforcement.
    pub limit: i64,
    pub defence: i64,
    pub counters: bool,
    /// The damage that it takes each turn, and for how many turns.
    pub festers: (i64, i64),
    pub rooted: i64,
    /// The marks on it, each of which doubles one strike.
    marks: i64,
    pub stance: Stance,
    pub pack: Pack,
    point_cost: i64,
    armour: i64,
    reflects: i64,
}

impl Hero {
    /// The player as it is, or as it would be after letting an ability go.
    pub fn new(now: &Situation, without: Option<&AbilityView>) -> Self {
        let (me, player, own) = (now.me, now.player, &now.me.qualities);
        let active = || player.abilities.iter().filter(|it| it.active);
        let kept = active().filter(|it| without.is_none_or(|gone| gone.id != it.id));
        let stance = kept.fold(Stance::default(), |all, it| all.with(&it.profile, None));
        let self_rooted = active().any(|it| it.profile.grants.roots || it.profile.grants.stuns);
        let mut pack = Pack::default();
        for ally in now.seen.units.iter().filter(|it| it.side == Side::Ally && it.attack > 0) {
            pack.hp += i64::from(ally.hp);
            pack.damage += i64::from(ally.attack);
        }
        pack.upkeep = (player.upkeep - active().map(|it| it.upkeep).sum::<i32>()).max(0).into();
        let marks = player.abilities.iter().map(|it| it.profile.marks).max();
        Self {
            hp: me.hp.into(),
            max_hp: me.max_hp.into(),
            lowest: me.hp.into(),
            ce: me.ce.into(),
            max_ce: me.max_ce.into(),
            generation: me.generation.into(),
            efficiency: player.efficiency.max(1).into(),
            attack: own.stats.attack.into(),
            strikes: player.close_combat.into(),
            power: player.power.into(),
            critical: marks.unwrap_or(0).max(100).into(),
            limit: player.reinforcement.limit.into(),
            defence: player.reinforcement.defence.into(),
            counters: own.counters,
            festers: (own.festers.into(), turns_left(me)),
            rooted: if own.roots && !self_rooted { turns_left(me) } else { 0 },
            marks: Marks::of(me).into(),
            stance,
            pack,
            point_cost: player.reinforcement.point_cost.max(1).into(),
            armour: own.armour.into(),
            reflects: own.reflects.into(),
        }
    }

    /// Pays for as many of these points of reinforcement as it can, and says how many.
    pub fn reinforce(&mut self, wanted: i64) -> i64 {
        if wanted <= 0 {
            return 0;
        }
        let points = wanted.min(self.ce * self.efficiency / (self.point_cost * 100)).max(0);
        self.ce -= ceil_div(points * self.point_cost * 100, self.efficiency);
        points
    }

    pub fn wound(&mut self, damage: i64) {
        self.hp = (self.hp - damage).max(-FOREVER * FOREVER);
        self.lowest = self.lowest.min(self.hp);
    }

    /// Takes a hit that has passed barrier and armour, and says how much was blocked.
    pub fn absorb(&mut self, damage: i64) -> i64 {
        let blocked = self.reinforce(damage.min(self.defence));
        self.wound(damage - blocked);
        blocked
    }

    /// Takes each hit of a direct attack.
    pub fn suffer(&mut self, attack: &Attack, attacker: &mut Foe) {
        const MOST_HITS: i64 = 50;
        for _ in 0..attack.hits.min(MOST_HITS) {
            if self.stance.barrier || attacker.hp <= 0 {
                return;
            }
            let marked = self.marks > 0 && attacker.uses_marks && attack.range == 1;
            self.marks -= i64::from(marked);
            if std::mem::take(&mut self.counters) {
                let answer = ceil_div(self.attack * 3, 2);
                match attacker.tricks.mirrors {
                    0 => attacker.take(answer, Delivery::Direct),
                    share => self.absorb(answer * share / 100),
                };
                continue;
            }
            let damage = attack.damage * (1 + i64::from(marked));
            let damage = soften(damage, (self.armour + self.stance.armour).min(100));
            let blocked = self.absorb(damage);
            if blocked * self.reflects > 0 {
                attacker.take(blocked * self.reflects / 100, Delivery::Sure);
            }
            if damage > blocked && attack.festers.0 > 0 {
                self.festers = attack.festers;
            }
            self.ce = (self.ce - self.max_ce * attack.drains / 100).max(0);
            self.rooted = self.rooted.max(attack.roots + attack.roots.min(1));
        }
    }
}
