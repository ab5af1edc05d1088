//! An enemy in the model.

use rules::{Marks, Pos, Profile, Shape, UnitView};

use super::foe_traits::Tricks;
use super::{FOREVER, ceil_div, soften};
use crate::enemy_domains;
use crate::situation::Situation;

/// One of an enemy's attacks.
#[derive(Clone, Copy, Default)]
pub struct Attack {
    /// Of each hit.
    pub damage: i64,
    pub hits: i64,
    pub cost: i64,
    pub range: i64,
    /// The damage a turn of the status that it leaves, and the turns of that status.
    pub festers: (i64, i64),
    /// The turns for which it keeps its victim from moving.
    pub roots: i64,
    /// The percentage of its victim's maximum energy that it takes.
    pub drains: i64,
}

impl Attack {
    fn new(profile: &Profile, extra: i32) -> Self {
        let (hits, turns) = (i64::from(profile.hits.max(1)), i64::from(profile.turns));
        let range = match profile.shape {
            Shape::Line { length, .. } => length,
            Shape::Sphere(radius) | Shape::Cone(radius) => Some(radius),
            Shape::Ring(_, radius) => profile.range.or(Some(radius)),
            Shape::Blast(radius) => profile.range.or(Some(radius.max(5))),
            _ => profile.range,
        };
        Self {
            damage: ceil_div(profile.damage.into(), hits) + i64::from(extra),
            hits,
            cost: profile.cost.into(),
            range: range.map_or(FOREVER, i64::from),
            festers: (profile.inflicts.festers.into(), turns),
            roots: if profile.inflicts.roots || profile.inflicts.stuns { turns } else { 0 },
            drains: profile.drains.into(),
        }
    }

    pub fn total(&self) -> i64 {
        self.damage * self.hits + self.festers.0 * self.festers.1.min(2)
    }
}

/// How far an enemy's domain has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Field {
    /// It has none, or has spent it.
    #[default]
    None,
    Ready,
    Announced,
    Open,
}

/// How a hit arrives.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Direct,
    /// Direct, but through a barrier.
    Piercing,
    Sure,
}

#[derive(Clone, Copy, Default)]
pub struct Foe {
    pub pos: Pos,
    pub hp: i64,
    pub ce: i64,
    pub generation: i64,
    /// The steps that it needs before it can strike.
    pub away: i64,
    pub asleep: bool,
    pub spirit: bool,
    pub marks: i64,
    pub uses_marks: bool,
    pub melee: Attack,
    pub ranged: Attack,
    pub cooldown: i64,
    pub stunned: i64,
    pub rooted: i64,
    /// The damage that it takes each turn, and for how many turns.
    pub festers: (i64, i64),
    pub barrier: bool,
    /// The upkeep of a barrier that it can raise; 0 if it has none, or one that costs nothing.
    pub barrier_upkeep: i64,
    pub provoked: bool,
    pub field: Field,
    /// Its domain's strike, whose range is the radius.
    pub domain: Attack,
    pub domain_upkeep: i64,
    /// Whether that domain covers the player.
    pub covers: bool,
    /// Whether it has an answer to the player's domain.
    pub defiant: bool,
    /// The most that it can lose in a turn, and what it has lost in this one.
    pub resolve: (i64, i64),
    pub tricks: Tricks,
    pub(super) armour: i64,
    blocks: i64,
    block_cost: i64,
    /// The damage with which it would answer the next hit.
    counter: Option<i64>,
}

impl Foe {
    pub fn new(now: &Situation, unit: &UnitView, pos: Pos, steps: i32) -> Self {
        let (own, profiles) = (&unit.qualities, || unit.profiles.iter());
        let attack = |it: &Profile| Attack::new(it, own.extra_damage);
        let hardest = |melee: bool| {
            let usable = profiles().filter(|it| it.damage > 0 && !it.domain && it.cost <= unit.ce);
            let attacks = usable.filter(|it| (it.range == Some(1)) == melee).map(attack);
            attacks.max_by_key(Attack::total).unwrap_or_default()
        };
        let domain = profiles().find(|it| it.domain);
        let cast = enemy_domains::domains(now).find(|it| it.centre == unit.pos);
        let price = i64::from(now.player.reinforcement.point_cost) * 100;
        Self {
            pos,
            hp: unit.hp.into(),
            ce: unit.ce.into(),
            generation: unit.generation.into(),
            away: i64::from(steps - 1),
            asleep: !unit.aware && steps > 1,
            spirit: own.spirit,
            marks: Marks::of(unit).into(),
            uses_marks: profiles().any(|it| it.marks > 0),
            melee: hardest(true),
            ranged: hardest(false),
            cooldown: 0,
            stunned: if own.stuns { turns_left(unit) } else { 0 },
            rooted: if own.roots && cast.is_none() { turns_left(unit) } else { 0 },
            festers: (own.festers.into(), turns_left(unit)),
            barrier: own.barrier,
            barrier_upkeep: profiles()
                .find(|it| it.grants.barrier)
                .map_or(0, |it| it.upkeep.into()),
            provoked: unit.hp < unit.max_hp,
            field: match cast {
                Some(it) if it.announced => Field::Announced,
                Some(_) => Field::Open,
                None if domain.is_some() && !own.hinders => Field::Ready,
                None => Field::None,
            },
            domain: domain.map(attack).unwrap_or_default(),
            domain_upkeep: domain.map_or(0, |it| it.upkeep.into()),
            covers: cast.is_some_and(|it| it.tiles.contains(&now.me.pos)),
            defiant: own.has(&domains::SHELTER)
                || profiles().any(|it| it.grants.has(&domains::SHELTER) || it.domain),
            resolve: match own.get(&territories::RESOLVE) {
                0 => (i64::MAX, 0),
                share => (ceil_div(i64::from(unit.max_hp) * i64::from(share), 100), 0),
            },
            tricks: Tricks::new(unit),
            armour: own.armour.into(),
            blocks: own.stats.reinforce_defence.into(),
            block_cost: ceil_div(price, own.stats.efficiency.into()).max(1),
            counter: own.counters.then(|| i64::from(own.stats.attack) * 3 / 2),
        }
    }

    pub fn is_up(&self) -> bool {
        self.hp > 0 && !self.asleep
    }

    /// Whether its barrier is up, or will be before the player can strike.
    pub fn is_shielded(&self) -> bool {
        self.barrier || (self.barrier_upkeep > 0 && self.ce >= self.barrier_upkeep * 3)
    }

    /// Its health, and about what it can block on top of that.
    pub fn toughness(&self) -> i64 {
        self.hp.max(0) + (self.ce / self.block_cost).min(self.blocks * 4)
    }

    /// Takes a cursed or harmful hit, and gives the damage of its counter.
    pub fn take(&mut self, mut damage: i64, delivery: Delivery) -> i64 {
        (self.asleep, self.provoked) = (false, true);
        if self.barrier && delivery == Delivery::Direct {
            return 0;
        }
        if delivery != Delivery::Sure {
            if let Some(counter) = self.counter.take() {
                return counter;
            }
            damage = soften(damage, self.armour);
        }
        let blocked = damage.min(self.blocks).min(self.ce / self.block_cost).max(0);
        self.ce -= blocked * self.block_cost;
        let taken = (damage - blocked).min(self.resolve.0 - self.resolve.1);
        (self.hp, self.resolve.1) = (self.hp - taken, self.resolve.1 + taken);
        0
    }
}

/// The view does not say which status does what, so the longest stands for all.
pub fn turns_left(unit: &UnitView) -> i64 {
    unit.statuses.iter().map(|it| i64::from(it.amount)).max().unwrap_or(1).min(FOREVER)
}
