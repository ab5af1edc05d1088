//! How the player is taken to go on after the choice that is being weighed.

use super::foe::{Delivery, Field, Foe};
use super::{Battle, Deed, Ground, Hero, Stance, Weapon};

/// A melee action: with what, and how much reinforcement.
#[derive(Clone, Copy)]
pub struct Swing {
    pub weapon: Weapon,
    pub points: i64,
}

impl Swing {
    pub fn land(&self, hero: &mut Hero, foe: &mut Foe) {
        const MOST_STRIKES: i64 = 100;
        let attack = hero.attack + hero.stance.attack;
        let base = super::ceil_div(attack * (100 + self.weapon.percent), 100);
        let delivery = if hero.stance.pierces { Delivery::Piercing } else { Delivery::Direct };
        for _ in 0..(hero.strikes + hero.stance.strikes).min(MOST_STRIKES) {
            if foe.hp <= 0 {
                return;
            }
            let points = hero.reinforce(self.points);
            let (mut damage, marked) = (base + points, foe.marks > 0);
            if marked {
                damage = (damage + hero.power).saturating_mul(hero.critical) / 100;
                foe.marks -= 1;
            }
            if !foe.spirit || self.weapon.curses || points > 0 || marked {
                let before = foe.hp;
                let counter = foe.take(damage.min(i32::MAX.into()), delivery);
                hero.absorb(counter + foe.tricks.answer_blow(before - foe.hp));
            }
        }
    }

    /// The least reinforcement with which a weapon harms an enemy.
    pub fn plain(weapon: Weapon, foe: &Foe) -> Self {
        Self { weapon, points: i64::from(foe.spirit && !weapon.curses && foe.marks == 0) }
    }

    /// The energy that it spends and the enemy that it leaves.
    fn trial(&self, hero: &Hero, foe: &Foe) -> (i64, Foe) {
        let (mut after, mut foe) = (*hero, *foe);
        self.land(&mut after, &mut foe);
        (hero.ce - after.ce, foe)
    }

    /// The same with about the least reinforcement that kills in so many actions, if any does.
    pub fn finishing(self, hero: &Hero, foe: &Foe, actions: i64) -> Option<Self> {
        let dealt = foe.toughness() - self.trial(hero, foe).1.toughness();
        let short = super::ceil_div(foe.toughness(), actions) - dealt;
        let least = self.points + super::ceil_div(short, hero.strikes);
        let kills = |it: &Self| actions > 1 || it.trial(hero, foe).1.hp <= 0;
        let tries = (least..=(least + 2).min(hero.limit)).filter(|_| short > 0);
        tries.map(|points| Self { points, ..self }).find(kills)
    }

    /// The swing that loses least, taking each action that the enemy lives as one attack suffered.
    pub fn usual(hero: &Hero, foe: &Foe, ground: &Ground) -> Option<(Self, i64)> {
        let attack = foe.melee.total().max(1) * ground.health_price;
        let loss = |swing: Self| {
            let (energy, left) = swing.trial(hero, foe);
            let dealt = (foe.toughness() - left.toughness()).max(0);
            let more = match left.hp {
                ..=0 => 0,
                _ => super::ceil_div(left.toughness(), dealt.max(1)).min(40),
            };
            (swing, energy * 10 * (more + 1) + attack * more, more)
        };
        let mut best =
            ground.weapons.iter().map(|&it| loss(Self::plain(it, foe))).min_by_key(|it| it.1)?;
        if let Some(finisher) = (best.2 > 0).then(|| best.0.finishing(hero, foe, 1)).flatten() {
            best = std::cmp::min_by_key(best, loss(finisher), |it| it.1);
        }
        Some((best.0, best.2))
    }
}

impl Battle {
    /// Lets go of a defence that nothing calls for any more, which is free.
    pub fn relax(&mut self) {
        let stance = self.hero.stance;
        let needed = |foe: &Foe| {
            let caught = foe.covers || (foe.field == Field::Open && stance.frees);
            (stance.shelter && caught) || (stance.pierces && foe.is_shielded())
        };
        if (stance.shelter || stance.pierces)
            && !self.foes().iter().any(|it| it.hp > 0 && needed(it))
        {
            self.hero.stance = Stance::default();
        }
    }

    pub fn habit<'a>(&self, ground: &'a Ground) -> Deed<'a> {
        let (hero, stance) = (&self.hero, &self.hero.stance);
        let foes = || self.foes().iter().enumerate().filter(|it| it.1.is_up());
        let Some((nearest, foe)) = foes().min_by_key(|it| it.1.away).filter(|_| !stance.stuns)
        else {
            return Deed::Wait;
        };
        let touchable = |(_, foe): &(usize, &Foe)| {
            foe.away == 0 && (!foe.barrier || stance.pierces) && !foe.tricks.is_bristling()
        };
        let swings = foes().filter(touchable).filter_map(|(index, foe)| {
            let (swing, more) = Swing::usual(hero, foe, ground)?;
            let open = self.guard_of(index).is_none();
            Some((index, swing, (open, foe.melee.total() * 100 / (more + 1))))
        });
        if let Some((target, swing, _)) = swings.max_by_key(|it| it.2) {
            return Deed::Strike(target, swing);
        }
        let shielded = foe.is_shielded() && foe.away <= 1 && !stance.pierces;
        let exposed = self.is_caught() && !stance.shelter;
        let answer = ground.answers.iter().find(|it| {
            let grants = &it.profile.grants;
            let meets = (shielded && grants.pierces) || (exposed && grants.has(&domains::SHELTER));
            meets && hero.ce >= i64::from(it.profile.cost) + i64::from(it.profile.upkeep) * 2
        });
        // The owner of a domain stands still, and strikes whoever steps beside it first.
        let deadly = foe.field == Field::Open && foe.melee.total() * 3 > hero.hp;
        let caught = foe.field == Field::Open && foe.covers;
        let stays = !deadly && (caught || ground.stubborn || foe.stunned > 0);
        match answer {
            Some(cast) => Deed::Cast(cast),
            None if !self.can_move() => Deed::Wait,
            None if shielded && self.room > 0 => Deed::Withdraw { steps: 1, front: self.front },
            None if deadly && caught => Deed::Escape(foe.domain.range - foe.away),
            None if stays && foe.away > 0 => Deed::Approach(nearest),
            None => Deed::Wait,
        }
    }
}
