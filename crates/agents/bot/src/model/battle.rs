//! A fight in the model: its turns, and what it has lost by its end.

use super::action::Bomb;
use super::foe::{Delivery, Field};
use super::{Cast, Deed, Foe, Hero, MOST_FOES, Stance, Weapon};

/// The turns that are played out.
const HORIZON: i64 = 20;
/// The turns that an enemy is taken to leave between two ranged attacks.
const COOLDOWN: i64 = 4;
/// Losses are in tenths of a point of energy.
const ENERGY: i64 = 10;
/// What a turn of fighting is taken to lose, since more enemies may come.
pub const TURN: i64 = 12;
const DEATH: i64 = 1_000_000;

/// What stays the same however a fight is played.
pub struct Ground {
    /// The one in hand first.
    pub weapons: Vec<Weapon>,
    /// The abilities that answer a barrier or a domain.
    pub answers: Vec<Cast>,
    /// What a point of health is worth.
    pub health_price: i64,
    /// Whether the enemies have shown that they will not come closer.
    pub stubborn: bool,
    /// Whether a few more enemies would be a danger.
    pub frail: bool,
}

#[derive(Clone, Copy)]
pub struct Battle {
    pub hero: Hero,
    pub foes: [Foe; MOST_FOES],
    pub count: usize,
    /// How many can strike the player at once.
    pub front: i64,
    /// The steps that the player can still run.
    pub room: i64,
    /// Whether the strike in hand harms spirits.
    pub cursed: bool,
    pub(super) bomb: Bomb,
    turns: i64,
    /// The energy that came back by itself, which it would have done anyway.
    regained: i64,
    /// The damage that a clash has stored against the player, and against its rival.
    pub stored: (i64, i64),
}

impl Battle {
    pub fn new(hero: Hero, enemies: &[Foe], front: i64, cursed: bool) -> Self {
        let (mut foes, count) = ([Foe::default(); MOST_FOES], enemies.len().min(MOST_FOES));
        foes[..count].copy_from_slice(&enemies[..count]);
        let (room, bomb, turns, regained, stored) = Default::default();
        Self { hero, foes, count, front, room, cursed, bomb, turns, regained, stored }
    }

    pub fn foes(&self) -> &[Foe] {
        &self.foes[..self.count]
    }

    pub fn foes_mut(&mut self) -> &mut [Foe] {
        &mut self.foes[..self.count]
    }

    pub fn is_caught(&self) -> bool {
        self.foes().iter().any(|foe| foe.hp > 0 && foe.field == Field::Open && foe.covers)
    }

    pub fn can_move(&self) -> bool {
        let stance = &self.hero.stance;
        self.hero.rooted == 0
            && !stance.roots
            && !stance.stuns
            && (stance.frees || !self.is_caught())
    }

    /// Plays a deed and the rest of the fight, and gives what that loses and the health left.
    pub fn play_out(mut self, deed: Deed, ground: &Ground) -> (i64, i64) {
        let (start, mut death) = (self.hero, None);
        self.act(deed, ground);
        // Play goes on after a death, so that the least hopeless choice still stands out.
        for _ in 0..HORIZON {
            death = death.or((self.hero.lowest <= 0).then_some(self.turns));
            if !self.foes().iter().any(Foe::is_up) {
                break;
            }
            self.relax();
            self.act(self.habit(ground), ground);
        }
        let hero = &mut self.hero;
        hero.wound(hero.festers.0 * hero.festers.1.min(HORIZON));
        hero.ce -= hero.pack.upkeep;
        let death = death.or((hero.lowest <= 0).then_some(HORIZON));
        let dying = death.map_or(0, |turn| DEATH + (HORIZON - turn.min(6)) * DEATH / 50);
        (self.loss(&start, ground).saturating_add(dying), self.hero.lowest)
    }

    fn loss(&self, start: &Hero, ground: &Ground) -> i64 {
        let hero = &self.hero;
        // The nearer to nothing, the more each point is missed: something unseen may come next.
        let peril = |hp: i64| {
            let percent = ((hero.max_hp - hp) * 100 / hero.max_hp.max(1)).clamp(0, 400);
            percent.pow(3) * hero.max_hp / 20_000
        };
        let thirst = |ce: i64| (hero.max_ce - ce).pow(2) * 3 / hero.max_ce.max(1);
        let action = (hero.attack * hero.strikes).max(1);
        let unfinished = self.foes().iter().filter(|foe| foe.is_up()).map(|foe| {
            let tenths = (10 + foe.toughness() * 10 / action).min(400);
            tenths * foe.melee.total().max(5) * ground.health_price / 10
        });
        let endured = (hero.lowest + hero.hp) / 2;
        (start.hp - hero.hp) * ground.health_price + peril(endured) - peril(start.hp)
            + (start.ce + self.regained - hero.ce) * ENERGY
            + (thirst(hero.ce) - thirst(start.ce)).max(0)
            + self.turns * TURN
            + unfinished.sum::<i64>()
    }

    /// Everything that follows the player's action, in the order of the rules.
    pub(super) fn finish_turn(&mut self, ground: &Ground) {
        self.turns += 1;
        if self.hero.festers.1 > 0 {
            self.hero.festers.1 -= 1;
            self.hero.wound(self.hero.festers.0);
        }
        self.pay_upkeep();
        self.strike_with_domains();
        self.let_summons_act();
        let mut engaged = self.foes().iter().filter(|it| it.is_up() && it.away == 0).count() as i64;
        for index in 0..self.count {
            if self.foes[index].is_up() && !self.tend(index) {
                self.let_foe_act(index, &mut engaged, ground);
            }
        }
        let hero = &mut self.hero;
        let regained = hero.generation.min(hero.max_ce - hero.ce);
        (hero.ce, self.regained) = (hero.ce + regained, self.regained + regained);
        hero.rooted = (hero.rooted - 1).max(0);
        hero.stance.turns -= 1;
        self.foes_mut().iter_mut().for_each(|foe| foe.resolve.1 = 0);
    }

    fn pay_upkeep(&mut self) {
        let hero = &mut self.hero;
        if hero.ce < hero.stance.upkeep || hero.stance.turns <= 0 {
            hero.absorb(std::mem::take(&mut self.stored).0);
            hero.stance = Stance::default();
        }
        hero.ce -= hero.stance.upkeep;
        if hero.ce < hero.pack.upkeep || hero.pack.hp <= 0 {
            hero.pack = Default::default();
        }
        hero.ce -= hero.pack.upkeep;
        for foe in self.foes[..self.count].iter_mut().filter(|foe| foe.is_up()) {
            if foe.festers.1 > 0 {
                (foe.hp, foe.festers.1) = (foe.hp - foe.festers.0, foe.festers.1 - 1);
            }
            if foe.barrier_upkeep > 0 {
                let raised = foe.barrier || (foe.is_shielded() && (foe.away <= 1 || foe.provoked));
                foe.barrier = raised && foe.ce >= foe.barrier_upkeep;
                foe.ce -= if foe.barrier { foe.barrier_upkeep } else { 0 };
            }
            if foe.field == Field::Open && foe.ce >= foe.domain_upkeep {
                foe.ce -= foe.domain_upkeep;
            } else if foe.field == Field::Open {
                (foe.field, foe.covers) = (Field::None, false);
                if hero.stance.domain.is_some() {
                    foe.take(std::mem::take(&mut self.stored).1, Delivery::Sure);
                    hero.ce = (hero.ce + hero.max_ce / 2).min(hero.max_ce);
                }
            }
        }
    }

    fn is_clashing(&self) -> bool {
        let open = |foe: &Foe| foe.hp > 0 && foe.field == Field::Open;
        self.hero.stance.domain.is_some() && self.foes().iter().any(open)
    }

    fn strike_with_domains(&mut self) {
        let (clashing, hero) = (self.is_clashing(), &mut self.hero);
        for foe in self.foes[..self.count].iter_mut().filter(|foe| foe.hp > 0) {
            match hero.stance.domain {
                Some((damage, _)) if clashing && foe.field == Field::Open => {
                    self.stored = (self.stored.0 + foe.domain.damage, self.stored.1 + damage);
                }
                Some((damage, radius)) if !clashing && foe.away < radius => {
                    foe.take(damage, Delivery::Sure);
                }
                _ if foe.field == Field::Open && foe.covers && !hero.stance.shelter => {
                    hero.absorb(foe.domain.total());
                }
                _ => {}
            }
        }
    }

    fn let_summons_act(&mut self) {
        let (bomb, damage) = (self.bomb, self.hero.pack.damage);
        self.bomb.fuse -= 1;
        for (index, foe) in self.foes_mut().iter_mut().enumerate() {
            if bomb.fuse == 1 && bomb.victims >> index & 1 == 1 && foe.tricks.mirrors == 0 {
                foe.take(bomb.damage, Delivery::Direct);
                foe.stunned = foe.stunned.max(if foe.barrier { 0 } else { bomb.stuns });
            }
        }
        let near = self.foes_mut().iter_mut().filter(|it| damage > 0 && it.is_up() && it.away <= 2);
        if let Some(foe) = near.min_by_key(|foe| foe.away) {
            foe.take(damage, Delivery::Direct);
        }
    }

    fn let_foe_act(&mut self, index: usize, engaged: &mut i64, ground: &Ground) {
        let clashing = self.is_clashing();
        let (foe, hero) = (&mut self.foes[index], &mut self.hero);
        let inside = !clashing && hero.stance.domain.is_some_and(|it| foe.away < it.1);
        let (stunned, rooted) = (foe.stunned > 0, foe.rooted > 0 || foe.field == Field::Open);
        (foe.stunned, foe.rooted, foe.cooldown) =
            (foe.stunned - 1, foe.rooted - 1, foe.cooldown - 1);
        foe.ce = (foe.ce + foe.generation).max(0);
        foe.tricks.pass_turn();
        if foe.field == Field::Announced && foe.ce < foe.domain.cost {
            (foe.field, foe.covers) = (Field::Ready, false);
        }
        let ready = foe.field == Field::Ready && foe.ce >= foe.domain.cost;
        if stunned || (inside && !foe.defiant) {
            return;
        }
        if foe.field == Field::Announced || (ready && inside) {
            (foe.field, foe.ce) = (Field::Open, foe.ce - foe.domain.cost);
            foe.covers |= foe.away < foe.domain.range;
            if foe.covers && !hero.stance.shelter && hero.stance.domain.is_none() {
                hero.absorb(foe.domain.total());
            }
        } else if ready
            && foe.away < foe.domain.range - 1
            && foe.ce >= foe.domain.cost + foe.domain_upkeep * 3
        {
            (foe.field, foe.covers) = (Field::Announced, true);
        } else if foe.away == 0 && foe.melee.hits > 0 {
            let mut melee = foe.melee;
            melee.damage += melee.damage * foe.tricks.flanks * (*engaged - 1).max(0) / 100;
            hero.suffer(&melee, foe);
        } else if foe.cooldown <= 0 && foe.away < foe.ranged.range && foe.ce >= foe.ranged.cost {
            (foe.ce, foe.cooldown) = (foe.ce - foe.ranged.cost, COOLDOWN);
            hero.suffer(&{ foe.ranged }, foe);
        } else if foe.away == 1 && hero.pack.hp > 0 {
            hero.pack.hp -= foe.melee.total();
        } else if !rooted && !ground.stubborn && (foe.away > 1 || *engaged < self.front) {
            *engaged += i64::from(foe.away == 1);
            foe.away = (foe.away - 1).max(0);
        }
    }
}
