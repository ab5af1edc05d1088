//! The clans' Lapses, cast on turns that would otherwise be spent waiting.

use rules::{Aim, Command, Direction, Side, UnitView};

use crate::arming::Plan;
use crate::evading::is_untouchable;
use crate::situation::Situation;

/// Softens an approaching enemy that one melee action would not kill.
pub fn cast(now: &Situation, enemy: &UnitView) -> Option<Command> {
    let lapse = now.player.abilities.first().filter(|it| it.refusal.is_none())?;
    if is_untouchable(now, enemy) || Plan::best(now, enemy).actions == 1 {
        return None;
    }
    let aim = match lapse.id.as_str() {
        "ratio" => Aim::None,
        "limitless" if lapse.targets.contains(&enemy.pos) => Aim::Tile(enemy.pos),
        "disaster_flames" => Aim::Direction(line_to(now, enemy)?),
        "gyokuken" if enemy.boss_power.is_some() => Aim::None,
        _ => return None,
    };
    Some(Command::ability(&lapse.id, aim))
}

/// Sends the wolves away once the fight is over, since they eat energy.
pub fn dismiss(now: &Situation) -> Option<Command> {
    let summoned = now.seen.units.iter().any(|unit| unit.side == Side::Ally);
    now.ready("unsummon").filter(|_| summoned).map(|it| Command::ability(&it.id, Aim::None))
}

fn line_to(now: &Situation, enemy: &UnitView) -> Option<Direction> {
    let direction = Direction::towards(now.me.pos, enemy.pos)?;
    let next = |&from: &_| Some(from + direction).filter(|&to| now.ground.joins(from, to));
    std::iter::successors(Some(now.me.pos), next).any(|pos| pos == enemy.pos).then_some(direction)
}
