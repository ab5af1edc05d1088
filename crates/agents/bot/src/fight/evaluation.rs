//! Playing each choice out, and keeping the best.

use domains::Domains;
use rules::{CustomizationView, Pos, Side};
use shikigami::TotalityView;
use vows::Vows;

use super::orders::{Act, Choice, Means};
use super::positioning::{self, Way};
use super::techniques::Armoury;
use crate::gear::{is_outdone, is_weapon};
use crate::memory::Memory;
use crate::model::{Battle, Cast, Deed, Foe, Ground, Hero, Swing, TURN, Weapon};
use crate::situation::{Situation, needs_no_enemy};
use crate::{enemy_domains, siege};

/// A loss, in tenths of a point of energy, that is too small to look for a better way.
const TRIFLE: i64 = 60;
/// What a free command has to save, so that settings are not changed for nothing.
const BOTHER: i64 = 3;
/// What one use of a tool that does not heal is worth.
const TOOL: i64 = 300;

struct Scales<'a> {
    now: &'a Situation<'a>,
    ground: &'a Ground,
    battle: Battle,
    best: Choice,
    loss: i64,
    /// The least health that the best choice leaves.
    lowest: i64,
}

impl Scales<'_> {
    /// Plays a choice out, and again with the other defence if anything would be hit.
    fn weigh(&mut self, act: Act, deed: Deed, extra: i64) {
        let hero = self.battle.hero;
        let (kept, other) = if hero.defence > 0 { (hero.limit, 0) } else { (0, hero.limit) };
        for (defence, bother) in [(kept, 0), (other, BOTHER)] {
            let mut battle = self.battle;
            battle.hero.defence = defence;
            let (loss, lowest) = battle.play_out(deed, self.ground);
            let loss = loss.saturating_add(extra + bother);
            if loss < self.loss {
                (self.best, self.loss, self.lowest) = (Choice { act, defence }, loss, lowest);
            }
            if hero.stance.stuns || (defence == 0 && lowest >= hero.hp) {
                return;
            }
        }
    }

    /// Striking, closing in, or letting them come: whoever steps beside the other is struck first.
    fn weigh_the_plain(&mut self, way: Option<Pos>) {
        let (battle, now, ground) = (self.battle, self.now, self.ground);
        let (hero, mut engaged) = (&battle.hero, false);
        let beside = battle.foes().iter().enumerate().filter(|it| it.1.away == 0);
        for (index, foe) in beside.filter(|_| !now.player.cannot_strike) {
            engaged = true;
            for &weapon in &ground.weapons {
                let plain = Swing::plain(weapon, foe);
                let harder = [1, 2].map(|actions| plain.finishing(hero, foe, actions));
                for swing in [plain].into_iter().chain(harder.into_iter().flatten()) {
                    let (at, weapon, points) = (foe.pos, weapon.item, swing.points);
                    let changes = i64::from(weapon.is_some())
                        + i64::from(points != i64::from(now.player.reinforcement.attack));
                    let act = Act::Strike { at, weapon, points };
                    self.weigh(act, Deed::Strike(index, swing), changes * BOTHER);
                }
            }
        }
        let nearest = battle.foes().iter().position(|foe| !foe.asleep).unwrap_or(0);
        let way = way.filter(|&pos| !now.has_enemy_at(pos) && !now.player.cannot_move);
        if let Some(step) = way.filter(|_| !engaged) {
            // Standing still wakes nobody else.
            self.weigh(
                Act::Step(step),
                Deed::Approach(nearest),
                i64::from(ground.frail) * TRIFLE / 2,
            );
        }
        if self.loss == i64::MAX || !ground.stubborn || battle.foes().iter().any(Foe::is_shielded) {
            self.weigh(Act::Wait, Deed::Wait, 1);
        }
    }

    fn weigh_techniques(&mut self, memory: &Memory, foes: &[Foe]) {
        let (now, barred) = (self.now, &memory.resolve.barred[..]);
        let impatient = memory.is_out_of_patience();
        Armoury { now, known_map: &memory.known_map, foes, barred }.each_use(&mut |act, cast| {
            let profile = &cast.profile;
            if impatient && profile.damage == 0 && profile.healing == 0 && !profile.grants.pierces {
                return;
            }
            // The model keeps what is in force as one, and cannot let go of a part.
            if profile.lasts && profile.upkeep > 0 && self.battle.hero.stance.upkeep > 0 {
                return;
            }
            let used_up = match act {
                Act::Use { means: Means::Tool(_), .. } if profile.healing > 0 => {
                    i64::from(profile.healing) * self.ground.health_price
                }
                Act::Use { means: Means::Tool(_), .. } => TOOL + i64::from(profile.restores) * 8,
                Act::Use { means: Means::Thrown(_), .. } => TRIFLE,
                _ => 0,
            };
            // The model knows least about summons, and nothing of what follows a domain.
            let doubt = TRIFLE * (i64::from(profile.summons > 0) + 5 * i64::from(profile.domain));
            self.weigh(act, Deed::Cast(cast), used_up + doubt + BOTHER * 3);
        });
    }

    /// The least that plain play and techniques lose in a battle that a free command would bring.
    fn loss_in(&self, battle: Battle, way: Option<Pos>, cast: Option<(&Memory, &[Foe])>) -> i64 {
        let mut other = Scales { battle, loss: i64::MAX, ..*self };
        other.weigh_the_plain(way);
        if let Some((memory, foes)) = cast {
            other.weigh_techniques(memory, foes);
        }
        other.loss
    }

    fn weigh_releases(&mut self, way: Option<Pos>) {
        let abilities = self.now.player.abilities.iter().enumerate();
        for (index, ability) in abilities.filter(|(_, it)| it.active && it.refusal.is_none()) {
            let grants = &ability.profile.grants;
            let guards = grants.barrier || grants.has(&domains::SHELTER) || grants.pierces;
            if !guards && !ability.profile.domain {
                continue;
            }
            let mut battle = self.battle;
            battle.hero = Hero::new(self.now, Some(ability));
            // To let go of a domain is to lose its clash.
            let forfeit = if ability.profile.domain { battle.stored.0 } else { 0 };
            battle.stored = Default::default();
            // What it forbids now would be allowed, so the model's own habit plays on.
            let loss = match grants.stuns || grants.roots {
                true => match battle.habit(self.ground) {
                    Deed::Cast(_) if grants.has(&domains::SHELTER) && battle.is_caught() => {
                        continue;
                    }
                    deed => {
                        let open = battle.play_out(deed, self.ground).0;
                        battle.hero.defence = battle.hero.limit;
                        open.min(battle.play_out(deed, self.ground).0)
                    }
                },
                false => self.loss_in(battle, way, None),
            };
            let loss = loss.saturating_add(forfeit * self.ground.health_price * 2 + BOTHER);
            let needless = grants.stuns && !battle.foes().iter().any(|foe| foe.covers);
            if loss < self.loss || needless {
                (self.best.act, self.loss) = (Act::Release(index), loss);
            }
        }
    }

    fn weigh_vows(&mut self, way: Option<Pos>, memory: &Memory, foes: &[Foe]) {
        for (index, vow) in self.now.player.list::<Vows>().iter().enumerate() {
            let Some(theirs) = vow.witnesses_gain.filter(|_| !vow.active && vow.refusal.is_none())
            else {
                continue;
            };
            let (mut battle, gains) = (self.battle, vow.qualities.stats);
            let hero = &mut battle.hero;
            // Paying less for everything is the same as having more to pay with.
            let more = hero.ce * i64::from(gains.efficiency) / hero.efficiency;
            let was = self.battle.hero.ce;
            (hero.ce, hero.max_ce) = (hero.ce + more, (hero.max_ce + more).max(1));
            hero.attack = (hero.attack + i64::from(gains.attack)).max(0);
            for foe in battle.foes_mut() {
                foe.melee.damage += i64::from(theirs.extra_damage) + i64::from(theirs.stats.attack);
                foe.ranged.damage += i64::from(theirs.extra_damage);
            }
            let loss = self.loss_in(battle, way, Some((memory, foes)));
            let saved = self.energy_at_stake() * more / (was + more).max(1);
            if loss.saturating_add(TRIFLE / 2 - saved) < self.loss {
                self.best.act = Act::VowOrder(index);
                return;
            }
        }
    }

    /// About what the best choice spends, in tenths of a point.
    fn energy_at_stake(&self) -> i64 {
        let hero = &self.battle.hero;
        (self.loss - (hero.hp - self.lowest) * self.ground.health_price).clamp(0, hero.ce * 10)
    }

    fn weigh_ways(&mut self, ways: [Option<Way>; 2]) {
        for Way { first, steps, front } in ways.into_iter().flatten() {
            // Unseen enemies may stand in the way.
            self.weigh(Act::Step(first), Deed::Withdraw { steps, front }, TRIFLE + steps * 15);
        }
    }
}

pub fn best_choice(
    now: &Situation,
    memory: &mut Memory,
    foes: &[Foe],
    way: Option<Pos>,
    stubborn: bool,
) -> Choice {
    let ground = &ground(now, stubborn, memory.is_frail(now));
    let front = positioning::front(&memory.known_map, now.me.pos);
    let mut battle = Battle::new(Hero::new(now, None), foes, front, now.player.strike.cursed);
    for domain in now.seen.list::<Domains>() {
        let (theirs, ours) = &mut battle.stored;
        *if domain.side == Side::Enemy { theirs } else { ours } += i64::from(domain.stored);
    }
    if !battle.foes().iter().any(Foe::is_up) {
        battle.foes[0].asleep = false;
    }
    let runs = !now.player.cannot_move && !memory.is_out_of_patience();
    let shielded = runs && foes.iter().any(Foe::is_shielded);
    let mut ways = shielded.then(|| positioning::ways_out(now, memory, foes));
    battle.room = ways.and_then(|it| it[1]).map_or(0, |flight| flight.steps);

    let best = Choice { act: Act::Wait, defence: battle.hero.defence };
    let mut scales = Scales { now, ground, battle, best, loss: i64::MAX, lowest: 0 };
    scales.weigh_the_plain(way);
    let turns = foes.iter().filter(|foe| !foe.asleep).map(|foe| foe.away + 1).max().unwrap_or(1);
    let time = (turns + foes.len() as i64) * TURN;
    let costly = scales.lowest < battle.hero.hp || scales.loss > TRIFLE + time;
    if costly && !now.me.qualities.stuns {
        if let Some(on) = totality(now, foes) {
            return Choice { act: Act::Fuse(on), ..best };
        }
        scales.weigh_techniques(memory, foes);
        if let Some((first, steps)) = enemy_domains::way_out(now, memory).filter(|_| runs) {
            scales.weigh(Act::Step(first), Deed::Escape(steps.into()), 0);
        }
        if runs && scales.loss > TRIFLE * 5 + time {
            // Backing away from what cannot follow gains nothing.
            if !siege::is_laid(now) {
                let ways = *ways.get_or_insert_with(|| positioning::ways_out(now, memory, foes));
                scales.weigh_ways(ways);
            }
            scales.weigh_vows(way, memory, foes);
        }
    }
    scales.weigh_releases(way);
    scales.best
}

fn ground(now: &Situation, stubborn: bool, frail: bool) -> Ground {
    let (own, items) = (&now.me.qualities, now.player.items.iter().enumerate());
    // A spirit's own strike may be cursed with nothing in hand.
    let curses = own.curses || own.spirit;
    let mut weapons = vec![Weapon { item: None, percent: own.weapon.into(), curses }];
    let stowed = items.filter(|(_, it)| !it.equipped && it.refusal.is_none());
    weapons.extend(stowed.filter(|(_, it)| is_weapon(&it.qualities) && !is_outdone(now, it)).map(
        |(index, it)| Weapon {
            item: Some(index),
            percent: it.qualities.weapon.into(),
            curses: it.qualities.curses || own.spirit,
        },
    ));
    let answers = now.player.abilities.iter().filter(|it| {
        let grants = &it.profile.grants;
        (grants.has(&domains::SHELTER) || grants.pierces)
            && it.refusal.is_none()
            && needs_no_enemy(it)
    });
    let mut answers: Vec<Cast> =
        answers.map(|it| Cast { profile: it.profile, victims: 0 }).collect();
    answers.sort_by_key(|it| it.profile.upkeep);
    // Without healing, health comes back only for points.
    Ground { weapons, answers, health_price: if now.heals() { 28 } else { 55 }, stubborn, frail }
}

/// The setting to change to, if any: one fused summon stands up to what would kill each of a pair.
fn totality(now: &Situation, foes: &[Foe]) -> Option<bool> {
    let (player, on) = (now.player, now.player.get::<TotalityView>().map(|it| it.0)?);
    let none_out = player.upkeep == 0
        && now.seen.units.iter().all(|unit| unit.side != Side::Ally)
        && player.abilities.iter().any(|it| it.profile.dismisses && it.refusal.is_some());
    let free = CustomizationView::of(player).refusal.is_none() && !now.me.qualities.stuns;
    let wanted = foes.iter().any(|foe| foe.melee.total() >= 10);
    (none_out && free && wanted && !on).then_some(true)
}
