//! What the player can do with a turn of the model.

use rules::Profile;

use super::foe::{Delivery, Field};
use super::{Battle, Foe, Ground, Hero, Swing, ceil_div};

/// One use of an ability or a tool.
#[derive(Clone, Copy)]
pub struct Cast {
    /// With the Output and amount that are meant.
    pub profile: Profile,
    /// A bit for each enemy that it would catch.
    pub victims: u8,
}

#[derive(Clone, Copy)]
pub enum Deed<'a> {
    Wait,
    Strike(usize, Swing),
    /// A step toward one enemy.
    Approach(usize),
    /// So many steps away from all of them, to a tile that so many can strike at once.
    Withdraw {
        steps: i64,
        front: i64,
    },
    /// So many steps out of every domain.
    Escape(i64),
    Cast(&'a Cast),
}

/// A summon on its way to explode.
#[derive(Clone, Copy, Default)]
pub struct Bomb {
    pub fuse: i64,
    pub damage: i64,
    pub stuns: i64,
    pub victims: u8,
}

impl Battle {
    /// Does a deed, and the rest of its turn.
    pub fn act(&mut self, deed: Deed, ground: &Ground) {
        match deed {
            Deed::Wait => {}
            Deed::Strike(target, swing) => self.aim_at(target, |hero, foe| swing.land(hero, foe)),
            Deed::Approach(target) => {
                let foe = &mut self.foes[target];
                foe.away = (foe.away - 1).max(0);
                foe.covers |= foe.field == Field::Open && foe.away < foe.domain.range;
                foe.asleep = false;
            }
            Deed::Withdraw { steps, front } => {
                for step in 1..=steps {
                    if !self.can_move() {
                        return;
                    }
                    self.room -= 1;
                    self.foes_mut().iter_mut().for_each(|foe| foe.away += 1);
                    self.front = if step == steps { front } else { self.front };
                    self.finish_turn(ground);
                }
                return;
            }
            Deed::Escape(steps) => {
                for _ in 1..steps {
                    self.foes_mut().iter_mut().for_each(|foe| foe.away += 1);
                    self.finish_turn(ground);
                    if !self.can_move() {
                        return;
                    }
                }
                for foe in self.foes_mut().iter_mut().filter(|foe| foe.covers) {
                    (foe.covers, foe.away) = (false, foe.domain.range.max(foe.away + 1));
                }
            }
            Deed::Cast(cast) => self.cast(cast),
        }
        self.finish_turn(ground);
    }

    fn cast(&mut self, &Cast { ref profile, victims }: &Cast) {
        let (hero, turns) = (&mut self.hero, i64::from(profile.turns));
        hero.ce =
            (hero.ce - i64::from(profile.cost) + i64::from(profile.restores)).min(hero.max_ce);
        hero.hp = (hero.hp + i64::from(profile.healing)).min(hero.max_hp);
        // A shield is as good as health for as long as the model runs.
        hero.hp += i64::from(profile.shields) - i64::from(profile.health_cost);
        hero.counters |= profile.grants.counters;
        if profile.dismisses {
            hero.pack = Default::default();
        }
        if (profile.lasts && !profile.until_used) || !profile.grants.is_empty() {
            hero.stance = hero.stance.with(profile, Some(hero.attack));
            // A fee stands in for the first upkeep.
            hero.ce += if profile.cost > 0 && profile.lasts { profile.upkeep.into() } else { 0 };
        }
        if profile.domain {
            return;
        }
        if profile.explodes.is_some() {
            let nearest = self.foes().iter().map(|foe| foe.away).min().unwrap_or(0);
            let stuns = if profile.inflicts.stuns { turns } else { 0 };
            self.bomb =
                Bomb { fuse: nearest / 2 + 1, damage: profile.damage.into(), stuns, victims };
        } else if profile.summons > 0 {
            hero.pack.hp += i64::from(profile.summons);
            hero.pack.damage += i64::from(profile.damage);
            hero.pack.upkeep += i64::from(profile.upkeep);
        } else {
            let (cursed, direct) = (self.cursed, !profile.sure && profile.hits > 0);
            let hit = |hero: &mut Hero, foe: &mut Foe| Self::hit(profile, cursed, hero, foe);
            for victim in (0..self.count).filter(|it| victims >> it & 1 == 1) {
                match direct {
                    true => self.aim_at(victim, hit),
                    false => hit(&mut self.hero, &mut self.foes[victim]),
                }
            }
        }
    }

    fn hit(profile: &Profile, cursed: bool, hero: &mut Hero, foe: &mut Foe) {
        let (hits, turns) = (i64::from(profile.hits.min(50)), i64::from(profile.turns));
        if profile.marks > 0 && !profile.strikes {
            (foe.marks, hero.critical) = (foe.marks + 1, profile.marks.into());
        }
        if profile.strikes && foe.spirit && profile.marks == 0 && !cursed {
            return;
        }
        if foe.tricks.mirrors > 0 && hits > 0 && !profile.sure && profile.range != Some(1) {
            hero.absorb(i64::from(profile.damage) * foe.tricks.mirrors / 100);
            return;
        }
        let delivery = if profile.sure { Delivery::Sure } else { Delivery::Direct };
        for _ in 0..hits {
            let counter = foe.take(ceil_div(profile.damage.into(), hits), delivery);
            hero.absorb(counter);
        }
        let inflicts = &profile.inflicts;
        if !foe.barrier {
            foe.stunned = foe.stunned.max(if inflicts.stuns { turns } else { 0 });
            foe.rooted = foe.rooted.max(if inflicts.roots { turns } else { 0 });
            foe.rooted = foe.rooted.max(turns * i64::from(inflicts.get(&conditions::STRAYS)) / 100);
            foe.cooldown = foe.cooldown.max(if inflicts.hinders { turns } else { 0 });
            foe.melee.damage = (foe.melee.damage + i64::from(inflicts.stats.attack)).max(0);
            if inflicts.festers > 0 {
                foe.festers = (inflicts.festers.into(), turns);
            }
        }
    }
}
