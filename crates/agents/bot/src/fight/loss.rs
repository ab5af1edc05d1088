//! What a rehearsed plan has lost, in tenths of a point of energy.

use rules::{Side, Standing};

use super::Fight;
use super::attack::Field;
use super::foe::{Foe, LEAST_THREAT};
use super::plan::Trial;

pub const ENERGY: i64 = 10;
/// What a turn of fighting is taken to lose, since more enemies may come.
pub const TURN: i64 = 12;
const DEATH: i64 = 1_000_000_000;
/// The most turns that are reckoned for one enemy.
const LONGEST: i64 = 60;

pub struct Prices {
    /// Of a point of health.
    pub health: i64,
    /// About the damage that the player deals in a turn, without summons.
    pub pace: i64,
}

impl Prices {
    pub fn new(fight: &Fight) -> Self {
        let (now, player) = (fight.now, fight.now.player);
        let blow = i64::from(player.strike.damage) * i64::from(player.close_combat);
        let casts = player.abilities.iter().map(|it| &it.profile);
        let casts = casts.filter(|it| !it.lasts && it.upkeep == 0 && it.cost * 4 <= now.me.max_ce);
        let pace = casts.map(|it| i64::from(it.damage)).fold(blow, i64::max).max(1);
        // Without healing, health comes back only for points.
        Self { health: if now.heals() { 28 } else { 55 }, pace }
    }

    /// What has been lost for certain after so many turns.
    pub fn spent(&self, fight: &Fight, me: &Standing, turns: i64) -> i64 {
        let start = fight.now.me;
        let regained = i64::from(fight.now.player.regains.max(0)) * turns;
        // What would have overflowed is not missed.
        let could_have = (i64::from(start.ce) + regained).min(start.max_ce.into());
        i64::from(start.hp - me.hp) * self.health
            + (could_have - i64::from(me.ce)) * ENERGY
            + turns * TURN
    }

    pub fn loss(&self, fight: &Fight, trial: &Trial) -> i64 {
        let (start, end) = (fight.now.me, &trial.end.me);
        let (max_hp, max_ce) = (i64::from(start.max_hp.max(1)), i64::from(start.max_ce.max(1)));
        // The nearer to nothing, the more each point is missed: something unseen may come next.
        let peril = |hp: i32| {
            let percent = ((max_hp - i64::from(hp)) * 100 / max_hp).clamp(0, 100);
            percent.pow(3) * max_hp / 20_000
        };
        let thirst = |ce: i32| (max_ce - i64::from(ce)).max(0).pow(2) * 3 / max_ce;
        let endured = i32::midpoint(trial.lowest, end.hp);
        // A later death leaves more room for luck.
        let dying = if trial.died { DEATH - trial.turns * DEATH / 100 } else { 0 };
        let cover = if trial.end.foes.is_empty() { 0 } else { i64::from(end.shield) };
        self.spent(fight, end, trial.turns) + peril(endured) - peril(start.hp)
            + (thirst(end.ce) - thirst(start.ce)).max(0)
            + self.unfinished(fight, &trial.end)
            - cover * self.health / 2
            + dying
    }

    /// What the enemies that are left will cost, if the most dangerous for their health go first.
    fn unfinished(&self, fight: &Fight, field: &Field) -> i64 {
        let allies = field.all.iter().filter(|it| it.side == Side::Ally);
        let pace = self.pace + allies.map(|it| i64::from(it.attack)).sum::<i64>() / 2;
        let weigh = |unit: &Standing| {
            let foe = fight.foes.iter().find(|foe| foe.unit.id == unit.id);
            let threat = foe.map_or(i64::from(unit.attack).max(LEAST_THREAT), |foe| foe.threat);
            (threat, hundredths_to_kill(unit, foe, pace))
        };
        let mut left = Vec::from_iter(field.foes.iter().map(weigh));
        left.sort_by(|a, b| (b.0 * a.1).cmp(&(a.0 * b.1)));
        let mut passed = 0;
        let cost = |(threat, time): (i64, i64)| {
            // Not all of them can strike at once.
            let exposure = time + std::mem::replace(&mut passed, time) / 2;
            passed += (exposure - time) * 2;
            (exposure * threat * self.health + time * (TURN + 5 * ENERGY)) / 100
        };
        left.into_iter().map(cost).sum()
    }
}

/// In turns.
fn hundredths_to_kill(unit: &Standing, foe: Option<&Foe>, pace: i64) -> i64 {
    let energy = i64::from(unit.ce);
    let blocks = foe.map_or(0, |foe| i64::from(foe.unit.qualities.stats.reinforce_defence));
    let toughness = i64::from(unit.hp) + i64::from(unit.shield) + (energy / 3).min(blocks * 4);
    let resolve = foe.map_or(0, |foe| foe.unit.qualities.get(&territories::RESOLVE));
    let most =
        foe.filter(|_| resolve > 0).map(|it| i64::from(it.unit.max_hp) * i64::from(resolve) / 100);
    let pace = pace.min(most.unwrap_or(pace)).max(1);
    let outlasting = foe.and_then(|foe| foe.barrier).map_or(0, |upkeep| energy * 50 / upkeep);
    // Past the limit each point still counts, or it would not bother to strike.
    let time = 70 + toughness * 100 / pace;
    time.min(LONGEST * 100 + time / 4) + outlasting.min(LONGEST * 50)
}
