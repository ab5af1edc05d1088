//! The last turns of a run, and what was still in hand, for Game Over to explain.

use std::collections::VecDeque;

use rules::{AimKind, Direction, Event, Observation, Report, Side, label, text};

const TURNS_KEPT: usize = 5;
/// In letters. Longer ones would crowd the last turns off the screen.
const LONGEST_SUMMARY: usize = 80;

/// What the last turns did to the player.
#[derive(Default)]
pub struct Recap {
    /// Oldest first.
    pub turns: VecDeque<TurnRecap>,
    /// What was left unused at the start of the fatal turn.
    pub unused: Vec<String>,
}

/// One turn.
pub struct TurnRecap {
    /// Its number.
    pub turn: u64,
    /// What the player did, such as "Struck Ronin".
    pub deed: rules::Text,
    /// The damage taken from each source.
    pub harm: Vec<(String, i64)>,
    /// Health afterwards.
    pub health: i32,
    /// Energy afterwards.
    pub energy: i32,
}

impl Recap {
    pub(crate) fn note(&mut self, before: &Observation, report: &Report, after: &Observation) {
        if after.turn == before.turn {
            return;
        }
        let (player, harm) = (&after.player.unit, harm(report));
        if player.hp <= 0 {
            self.unused = unused(before);
        }
        let deed = deed(report).unwrap_or(text!("recap-waited"));
        self.turns.push_back(TurnRecap {
            turn: after.turn,
            deed,
            harm,
            health: player.hp,
            energy: player.ce,
        });
        self.turns.drain(..self.turns.len().saturating_sub(TURNS_KEPT));
    }
}

/// What the player did, unless it left no trace.
pub fn deed(report: &Report) -> Option<rules::Text> {
    let told = |event: &Event| {
        event.actor.as_ref().filter(|actor| actor.side == Side::Player)?;
        match event.kind {
            "cast" => Some(event.subject.as_ref()?.name.clone()),
            "hit" | "stopped" if event.value("melee") != 0 => {
                Some(text!("recap-struck", target = &event.target.as_ref()?.name))
            }
            "missed" => Some(text!("recap-missed", target = &event.target.as_ref()?.name)),
            "threw" => Some(text!("recap-threw", name = &event.subject.as_ref()?.name)),
            "moved" => Some(text!("recap-moved")),
            "bumped" => Some(text!("recap-walked-into-wall")),
            _ => None,
        }
    };
    report.events.iter().find_map(told)
}

fn harm(report: &Report) -> Vec<(String, i64)> {
    let mut harm: Vec<(String, i64)> = Vec::new();
    let loss = |event: &Event| match event.kind {
        "hit" => event.value("damage"),
        "paid_health" => event.value("amount"),
        _ => 0,
    };
    for event in report.events.iter().filter(|event| loss(event) > 0) {
        let (Some(Side::Player), Some(subject)) =
            (event.target.as_ref().map(|it| it.side), &event.subject)
        else {
            continue;
        };
        let source = match &event.actor {
            Some(actor) => {
                text!("recap-source", actor = &actor.name, subject = &subject.name).into()
            }
            None => subject.name.to_string(),
        };
        match harm.iter_mut().find(|(known, _)| *known == source) {
            Some((_, damage)) => *damage += loss(event),
            None => harm.push((source, loss(event))),
        }
    }
    harm
}

fn unused(seen: &Observation) -> Vec<String> {
    let (player, mut unused) = (&seen.player, Vec::<String>::new());
    if player.reinforcement.limit > 0
        && player.reinforcement.defence == 0
        && player.unit.ce * 5 >= player.unit.max_ce
    {
        unused.push(text!("recap-cursed-energy-defence", ce = player.unit.ce).into());
    }
    let ready = player
        .abilities
        .iter()
        .filter(|it| it.refusal.is_none() && !it.active && it.profile.health_cost == 0);
    let remedies =
        ready.filter(|it| matches!(it.aim, AimKind::None | AimKind::Amount | AimKind::Around));
    unused.extend(remedies.map(|it| briefly(&it.look.name, &it.summary)));
    let carried = player.items.iter().filter(|item| item.uses.is_some());
    unused.extend(carried.map(|item| briefly(&item.look.name, &item.summary)));
    unused
}

fn briefly(name: &str, summary: &str) -> String {
    if summary.chars().count() > LONGEST_SUMMARY {
        name.into()
    } else {
        format!("{name} ({summary})")
    }
}

/// A direction in words.
pub fn compass(way: Direction) -> &'static str {
    match way {
        Direction::North => label!("compass-north"),
        Direction::East => label!("compass-east"),
        Direction::South => label!("compass-south"),
        Direction::West => label!("compass-west"),
        Direction::NorthEast => label!("compass-north-east"),
        Direction::SouthEast => label!("compass-south-east"),
        Direction::SouthWest => label!("compass-south-west"),
        Direction::NorthWest => label!("compass-north-west"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_rule_is_left_out_of_what_was_in_hand() {
        assert_eq!(briefly("Bandage", "Heals 10 HP"), "Bandage (Heals 10 HP)");
        assert_eq!(briefly("Staff", &"Discord. ".repeat(20)), "Staff");
    }
}
