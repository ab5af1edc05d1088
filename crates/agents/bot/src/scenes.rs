//! Answering a scene. Each choice is weighed as the share by which it makes the player stronger.

use rules::{Command, PromptOption, Upgrades};

use crate::memory::Memory;
use crate::situation::Situation;
use crate::worth::Build;

/// What one more enemy costs a player who is unhurt and otherwise alone.
const ENEMY: f64 = 0.02;
/// What a point is taken to buy where no upgrade shows it.
const POINT: f64 = 0.003;
/// What a perk or a relic is taken to add, and a coin.
const BOON: f64 = 0.09;
const COIN: f64 = 0.0007;

pub fn choose(now: &Situation, memory: &Memory) -> Option<Command> {
    let (scene, build) = (now.seen.prompt.as_ref()?, Build::of(now, memory));
    let open = scene.options.iter().filter(|choice| choice.refusal.is_none());
    // Of equals the last is taken, which is the one that leaves things be.
    let best = open.max_by(|a, b| worth(now, &build, a).total_cmp(&worth(now, &build, b)));
    best.map(|choice| choice.command.clone())
}

fn worth(now: &Situation, build: &Build, choice: &PromptOption) -> f64 {
    let share = |part: i32, whole: i32| f64::from(part) / f64::from(whole.max(1));
    let before = share(now.me.hp, now.me.max_hp);
    let after = share(now.me.hp + choice.health, now.me.max_hp).max(0.01);
    let fighting = now.seen.enemies().next().is_some();
    // Health is dearer the less is left, and cheap to one who can make more in peace.
    let health = (after / before).ln() * if now.heals() && !fighting { 0.04 } else { 0.2 };
    let energy = share(choice.energy, now.me.max_ce) * if fighting { 0.08 } else { 0.01 };
    let rates = now
        .player
        .list::<Upgrades>()
        .iter()
        .map(|it| build.gain(&it.qualities) / f64::from(it.price.max(1)));
    let points = f64::from(choice.points) * (rates.fold(0.0, f64::max) / 2.0).max(POINT);
    let danger =
        f64::from(choice.enemies) * ENEMY / after.powi(2) * if fighting { 2.0 } else { 1.0 };
    let goods = f64::from(choice.boons) * BOON + f64::from(choice.coins) * COIN;
    build.gain(&choice.qualities) + goods + health + energy + points - danger
}
