//! Telling what a choice is worth by rehearsing a fight with it, against enemies like the last ones.

use rules::{Command, Foresight, Pos, UnitView, Visit};

use super::Fight;
use super::attack::Means;
use super::habit::Habit;
use super::loss::Prices;
use super::plan::Plan;
use crate::memory::Memory;
use crate::situation::Situation;

const PARTNERS: usize = 4;
/// The steps from the player at which they are put.
const DISTANCE: i32 = 3;
const TURNS: i64 = 8;

/// The kinds of the ordinary enemies that were met last, newest last.
#[derive(Default)]
pub struct Partners(Vec<String>);

impl Partners {
    pub fn note(&mut self, enemy: &UnitView) {
        let is_ordinary = !enemy.unique && enemy.get::<rules::BossPower>().is_none();
        if is_ordinary && enemy.covers.is_empty() && !self.0.contains(&enemy.kind) {
            self.0.push(enemy.kind.clone());
            self.0.drain(..self.0.len().saturating_sub(PARTNERS));
        }
    }
}

/// For each of some free commands, the share of a fight's loss that it saves. It is 0 where nothing can be told.
pub fn spar(
    now: &Situation,
    memory: &mut Memory,
    foresight: Foresight,
    choices: &[&Command],
) -> Vec<f64> {
    memory.known_map.survey(now);
    let mut rehearsal = foresight.rehearse(memory.resolve.rehearsal.take());
    let fight = Fight { now, memory, foes: &[], way: None, stubborn: false };
    let kinds = memory.partners.0.iter().zip(corners(now, memory));
    let spawns =
        Vec::from_iter(kinds.map(|(kind, tile)| Command::debug_spawn(kind, Some(tile), None)));
    let casts = crate::drafting::style(now, memory).is_none_or(|it| it.by_technique);
    let habit = Habit {
        technique: now.player.abilities.first().filter(|_| casts).map(Means::Ability),
        points: 0,
        defence: 0,
        curses: now.me.qualities.curses || now.me.qualities.spirit,
    };
    let prices = Prices::new(&fight);
    let mut loss = |choice: Option<&Command>| {
        let setup = choice.into_iter().chain(&spawns).cloned().collect();
        let plan = Plan { setup, opening: Vec::new(), habit, price: 0 };
        let mut trial = plan.rehearse(&fight, &mut rehearsal, TURNS, |_, _| false)?;
        // Nobody would fight on by habit to the death.
        trial.died = false;
        Some(prices.loss(&fight, &trial) as f64)
    };
    let without = loss(None).filter(|_| !spawns.is_empty());
    // Where little is lost anyway, a small saving is no great share.
    let floor = (i64::from(now.me.max_hp) * prices.health) as f64 / 4.0;
    let mut saving = |choice| {
        let before = without?;
        Some((before - loss(Some(choice))?) / (before.abs() + floor))
    };
    let savings = choices.iter().map(|it| saving(it).unwrap_or(0.0)).collect();
    memory.resolve.rehearsal = Some(rehearsal);
    savings
}

/// Free tiles a few steps away, near one another.
fn corners(now: &Situation, memory: &Memory) -> Vec<Pos> {
    let (known_map, mut tiles) = (&memory.known_map, Vec::new());
    known_map.search([now.me.pos], |pos, steps| {
        let is_taken = now.seen.units.iter().any(|it| it.tiles().contains(&pos));
        if steps >= DISTANCE && known_map.is_plain(pos) && !is_taken {
            tiles.push(pos);
        }
        match known_map.is_passable(pos) {
            _ if steps > DISTANCE + PARTNERS as i32 => Visit::Stop,
            true => Visit::Cross,
            false => Visit::EndHere,
        }
    });
    if let Some(&first) = tiles.first() {
        tiles.sort_by_key(|it| it.distance_squared(first));
    }
    tiles
}
