//! What an attack would do, found by playing it in a scratch world with the real rules.

mod duel;
mod prospect;
mod rehearsal;
mod stage;
mod threat;

use combat::{CombatRules, Delivery, Ledger};
use engine::Term;
use engine::prelude::*;

use crate::Command;
pub use prospect::{Figures, Prospect};
pub(crate) use prospect::{figures, plugin, prospect};
pub use rehearsal::{Foresight, Rehearsal, Standing};
use stage::Stage;

/// What would come of attacking one enemy, with chance off. Of the unseen, only those take part
/// whose summons, domains or announced attacks are in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// Whether the enemy is out of reach, so that this is how it would go once it is adjacent.
    pub supposed: bool,
    /// What the player would do to it in this turn.
    pub dealt: Effort,
    /// The names of the statuses that this would leave on it.
    pub inflicts: Vec<String>,
    /// Whether the attack itself brings more enemies, as when one splits. No figure counts them.
    pub multiplies: bool,
    /// What it would do to the player in this turn.
    pub answer: Effort,
    /// The hits of that which are the player's own attack, thrown back.
    pub thrown_back: Effort,
    /// The health that the attack itself costs the player, as a price or as recoil.
    pub recoil: i32,
    /// Whether someone unseen takes part, who may do more than is counted.
    pub incomplete: bool,
    /// Its health after the turn, with its healing and the blows of allies counted.
    pub health_left: i32,
    /// The player's health after the turn, with everyone in sight counted.
    pub own_health_left: i32,
    /// How repeating this attack would end.
    pub kill: Kill,
    /// Those repeats, as far as they get anywhere.
    pub rounds: Vec<Round>,
    /// The repeat in which the player would die, if that comes before their end.
    pub dies_in: Option<u32>,
    /// The most that it can do to the player in one turn.
    pub worst: Threat,
    /// Where dice decide each blow, the chances. The other fields then say nothing.
    pub odds: Option<combat::Odds>,
}

/// One unit's hits on another, and the energy that it spends meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// In order.
    pub hits: Vec<ForecastHit>,
    /// Each payment, for attack, defence and upkeep alike.
    pub payments: Vec<Term>,
}

impl Effort {
    /// The damage that reaches health.
    pub fn damage(&self) -> i32 {
        self.hits.iter().map(|hit| hit.damage).fold(0, i32::saturating_add)
    }

    /// The energy spent.
    pub fn energy(&self) -> i32 {
        self.payments.iter().map(|term| term.change).fold(0, i32::saturating_add)
    }

    fn of(ledger: &Ledger, attacker: UnitId, target: UnitId) -> Self {
        Self::of_hits(ledger, attacker, |it| (it.attacker, it.target) == (Some(attacker), target))
    }

    fn of_hits(ledger: &Ledger, attacker: UnitId, counts: impl Fn(&combat::Entry) -> bool) -> Self {
        let hits = ledger.hits.iter().filter(|it| counts(it));
        let hit = |it: &combat::Entry| ForecastHit {
            name: it.name.to_string(),
            damage: it.damage,
            terms: it.terms.clone(),
        };
        let payments = ledger.payments.iter().filter(|(payer, _)| *payer == attacker);
        Self {
            hits: hits.map(hit).collect(),
            payments: payments.map(|(_, term)| term.clone()).collect(),
        }
    }
}

/// One hit of a forecast.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForecastHit {
    /// The strike or technique.
    pub name: String,
    /// The damage that reaches health.
    pub damage: i32,
    /// Its working, which adds up to the damage.
    pub terms: Vec<Term>,
}

/// How repeating an attack would end, with the two alone and keeping their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kill {
    /// The enemy dies in this many turns.
    In(u32),
    /// It lives, and after this many turns the attack cannot be made again.
    Exhausted(u32),
    /// It blocks, ignores or heals all of it.
    Never,
    /// It is still losing ground after this many turns.
    Beyond(u32),
}

/// One turn of a repeated attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The damage that the enemy takes.
    pub damage: i32,
    /// The health that it regains.
    pub healed: i32,
    /// Its health afterwards.
    pub health: i32,
    /// Its energy afterwards.
    pub energy: i32,
    /// The damage that the player takes.
    pub suffered: i32,
}

/// An enemy's most harmful action, against the player's present defences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// Its hits and their cost. There are none if it cannot attack.
    pub effort: Effort,
    /// The names of the statuses that it leaves.
    pub inflicts: Vec<String>,
    /// Whether it must come closer first.
    pub supposed: bool,
}

/// The cheapest strike that kills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finisher {
    /// The attack reinforcement to set.
    pub reinforcement: i32,
    /// The energy that the strikes then cost.
    pub energy: i32,
}

pub(crate) fn forecast(
    world: &World,
    enemy: UnitId,
    attack: Option<&Command>,
) -> Result<Forecast, Refusal> {
    if let Some(forecast) = by_odds(world, enemy, attack) {
        return forecast;
    }
    let mut stage = Stage::new(world);
    stage.find_enemy(enemy)?;
    let worst = threat::worst(&mut stage, enemy)?;
    let (attack, supposed) = match attack {
        Some(attack) => (attack.clone(), false),
        None => stage.square_up(enemy)?,
    };
    let (player, had) = (stage.player(), stage.statuses(enemy));
    let newest = stage.newest_enemy();
    // Before its own action, in which it may give itself more.
    let health = stage.health(player);
    let own = stage.act(&attack)?;
    let inflicts = stage.gained_since(enemy, &had);
    let by_others: i32 = own
        .hits
        .iter()
        .filter(|it| it.target == player && it.attacker.is_some())
        .map(|it| it.damage)
        .sum();
    let recoil = (health - stage.health(player) - by_others).max(0);
    let multiplies = stage.newest_enemy() > newest;
    stage.rewind();
    let before = stage.statuses(player);
    let ledger = stage.play(&attack)?;
    let answer = Effort::of(&ledger, enemy, player);
    let is_thrown_back = |it: &combat::Entry| {
        (it.attacker, it.target) == (Some(enemy), player) && it.delivery == Delivery::Reflected
    };
    let hits = Effort::of_hits(&ledger, enemy, is_thrown_back).hits;
    let thrown_back = Effort { hits, payments: Vec::new() };
    let (health_left, own_health_left) = (stage.health(enemy), stage.health(player));
    // A counter or a domain adds to an action, and a costly attack weakens the defence.
    let worst = match answer.damage() > worst.effort.damage() {
        true => Threat {
            effort: answer.clone(),
            inflicts: stage.gained_since(player, &before),
            supposed,
        },
        false => worst,
    };
    let mut dies_in = None;
    let (kill, rounds) = duel::fight(&mut stage, enemy, &attack, &mut dies_in)?;
    let dies_in = dies_in.filter(|&round| round as usize <= rounds.len());
    let dealt = Effort::of(&ledger, player, enemy);
    let incomplete = !stage.unseen.is_empty();
    Ok(Forecast {
        supposed,
        dealt,
        inflicts,
        multiplies,
        answer,
        thrown_back,
        recoil,
        incomplete,
        health_left,
        own_health_left,
        kill,
        rounds,
        dies_in,
        worst,
        odds: None,
    })
}

/// None unless a plugin rolls dice for blows.
fn by_odds(
    world: &World,
    enemy: UnitId,
    attack: Option<&Command>,
) -> Option<Result<Forecast, Refusal>> {
    let is_foe =
        |&unit: &Entity| world.side_of(unit) == Side::Enemy && dungeon::is_seen(world, unit);
    let (enemy, player) = (world.unit(enemy).filter(is_foe)?, world.player());
    let odds = ask(world, combat::OddsOf { enemy, command: attack.cloned(), odds: None }).odds?;
    let checked = attack.map(|it| engine::turn::check(world, it.as_str())).transpose();
    Some(checked.map(|_| Forecast {
        supposed: attack.is_none()
            && !dungeon::can_step(world, world.pos_of(player), world.pos_of(enemy)),
        dealt: Effort::default(),
        inflicts: Vec::new(),
        multiplies: false,
        answer: Effort::default(),
        thrown_back: Effort::default(),
        recoil: 0,
        incomplete: odds.unsure,
        health_left: 0,
        own_health_left: combat::health(world, player),
        kill: Kill::Beyond(0),
        rounds: Vec::new(),
        dies_in: None,
        worst: Threat::default(),
        odds: Some(odds),
    }))
}

pub(crate) fn finisher(world: &World, enemy: UnitId) -> Result<Option<Finisher>, Refusal> {
    if by_odds(world, enemy, None).is_some() {
        return Ok(None);
    }
    let mut stage = Stage::new(world);
    let (strike, _) = stage.square_up(enemy)?;
    let defence = combat::Sheets::stats(world, world.player()).reinforce_defence;
    let mut cheapest: Option<Finisher> = None;
    // With several strikes to an action, fewer points can cost more, so each setting is tried.
    for reinforcement in 0..=world.settings::<CombatRules>().reinforcement_limit.get() {
        stage.rewind();
        stage.play(&Command::reinforce(reinforcement, defence))?;
        let (ledger, player) = (stage.act(&strike)?, stage.player());
        let kills = ledger.hits.iter().any(|hit| hit.fatal && hit.melee && hit.target == enemy);
        let energy = Effort::of(&ledger, player, enemy).energy();
        if kills && cheapest.is_none_or(|best| energy < best.energy) {
            cheapest = Some(Finisher { reinforcement, energy });
        }
    }
    Ok(cheapest)
}

pub(crate) fn strike_terms(world: &World) -> Result<Vec<Term>, Refusal> {
    let stage = Stage::new(world);
    Ok(combat::strike_terms(&stage.world, stage.world.player()))
}
