//! Pachinko, played only on a machine whose pockets plainly pay more than they take.

use pachinko::{MachineView, PachinkoView};
use rules::{Command, Pos, ProgressView};

use crate::memory::Memory;
use crate::situation::Situation;

/// The most balls that are bought at one machine.
const STAKE: u32 = 30;
/// The balls that are bought at once.
const HANDFUL: u32 = 6;
/// The most launches at one machine.
const MOST_LAUNCHES: u32 = 40;

/// How play at this floor's machine has gone.
#[derive(Default)]
pub struct Gamble {
    bought: u32,
    launches: u32,
    /// A good machine that was left for want of points, and the price of a handful there.
    unfinished: Option<(Pos, u32)>,
}

impl Gamble {
    pub fn awaits_a_stake(&self, now: &Situation, pos: Pos) -> bool {
        self.unfinished
            .is_some_and(|(at, price)| at == pos && price <= ProgressView::of(now.player).points)
    }
}

/// The pegs favour the poor pockets, so an even chance at each must pay half as much again.
fn is_generous(machine: &MachineView) -> bool {
    let paid: u64 = machine.payouts.iter().copied().map(u64::from).sum();
    let repays = |it: &pachinko::PrizeView| {
        u64::from(it.points) >= u64::from(it.balls) * u64::from(machine.ball_price)
    };
    paid * 2 >= machine.payouts.len() as u64 * 3 && machine.prizes.iter().any(repays)
}

pub fn gamble(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let (machine, balls, game) =
        (MachineView::underfoot(now.seen)?, PachinkoView::balls(now.seen), &mut memory.gamble);
    let open = machine.bank > 0 && game.launches < MOST_LAUNCHES && is_generous(machine);
    let stake = HANDFUL.min(STAKE - game.bought);
    game.unfinished =
        (open && stake > 0).then(|| (now.me.pos, stake.saturating_mul(machine.ball_price)));
    if open && balls > 0 {
        game.launches += 1;
        return Some(MachineView::launch(balls.min(machine.most_launched).min(STAKE)));
    }
    let bought = stake.min(machine.affordable);
    if open && bought > 0 {
        game.bought += bought;
        return Some(MachineView::buy(bought));
    }
    let prizes = machine.prizes.iter().filter(|it| it.balls <= balls && it.balls > 0);
    let best = prizes.max_by_key(|it| (u64::from(it.points) * 100 / u64::from(it.balls), it.balls));
    best.map(|prize| prize.command.clone())
}
