//! What the player sees of a pachinko machine, and trials of its peg field.

use std::sync::Arc;

use dungeon::Tower;
use engine::Seed;
use engine::prelude::*;
use pachinko::{Board, Flight, Machine, PachinkoRules, PegField, Prize, Tray};

use crate::{Command, Rules};

/// The pachinko machine that the player stands on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MachineView {
    /// Its name and picture.
    pub look: Look,
    /// The balls that each pocket pays, from the left.
    pub payouts: Vec<u32>,
    /// The balls that can still be won. It grows with the player's losses, and at 0 the machine
    /// is closed.
    pub bank: u32,
    /// The bank that it began with.
    pub full_bank: u32,
    /// The points that a ball costs.
    pub ball_price: u32,
    /// The most balls that the player can buy now.
    pub affordable: u32,
    /// The most balls that one command launches.
    pub most_launched: u32,
    /// What balls can be exchanged for.
    pub prizes: Vec<PrizeView>,
    launched: u64,
    seed: Seed,
    floor: u32,
    field: Arc<PegField>,
}

/// Something that pachinko balls can be exchanged for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PrizeView {
    /// Its id.
    pub id: String,
    /// Its name and icon.
    pub look: Look,
    /// The balls that it costs.
    pub balls: u32,
    /// The points to spend that it gives.
    pub points: u32,
    /// How many the run has collected.
    pub collected: u32,
    /// The command that gets one.
    pub command: Command,
}

impl MachineView {
    /// The shape of its peg field.
    pub fn board(&self) -> &Board {
        &self.field.board
    }

    /// The path that a ball took; none for one that is not launched yet. A `pachinko_launched`
    /// event gives the number of its `first` ball.
    pub fn flight(&self, ball: u64) -> Option<Flight> {
        (ball < self.launched).then(|| self.field.flight(self.seed, self.floor, ball))
    }
}

pub(crate) fn balls(world: &World) -> u32 {
    world.get_resource::<Tray>().map_or(0, |tray| tray.balls)
}

pub(crate) fn underfoot(world: &World) -> Option<MachineView> {
    let tray = world.get_resource::<Tray>().filter(|_| pachinko::stands_at_machine(world))?;
    let rules = world.settings::<PachinkoRules>();
    let prize = |(id, prize): (Id<Prize>, &Prize)| PrizeView {
        id: id.to_string(),
        look: prize.look.clone(),
        balls: prize.balls.unsigned(),
        points: prize.points.unsigned(),
        collected: tray.prizes.get(&id).copied().unwrap_or(0),
        command: Command::new(&format!("pachinko exchange {id}")),
    };
    let (bank, ball_price) = (Machine::bank(world), rules.ball_price.unsigned());
    let room = if bank == 0 { 0 } else { rules.most_held.unsigned().saturating_sub(tray.balls) };
    Some(MachineView {
        look: world.table()[rules.terrain].look.clone(),
        payouts: Machine::payouts(world),
        bank,
        full_bank: rules.bank.unsigned(),
        ball_price,
        affordable: room.min(world.resource::<advancement::Progress>().points / ball_price),
        most_launched: rules.most_launched.unsigned(),
        prizes: world.table().iter().map(prize).collect(),
        launched: world.resource::<Machine>().launched,
        seed: *world.resource(),
        floor: world.resource::<Tower>().floor,
        field: world.settings(),
    })
}

impl Rules {
    /// What each pocket pays, in each layout that a pachinko machine can have.
    pub fn pachinko_layouts(&self) -> Result<Vec<Vec<u32>>, Refusal> {
        Ok(self.pachinko_settings::<PachinkoRules>()?.layouts())
    }

    /// Drops balls through the peg field on every core, and counts those in each pocket.
    pub fn pachinko_trial(&self, seed: Seed, balls: u64) -> Result<Vec<u64>, Refusal> {
        // No run has a floor 0, so a trial foretells no machine.
        Ok(self.pachinko_settings::<PegField>()?.tally(seed, 0, balls))
    }

    fn pachinko_settings<T: Settings>(&self) -> Result<Arc<T>, Refusal> {
        match self.world().contains_resource::<Tray>() {
            true => Ok(self.content.settings()),
            false => Err("This ruleset has no pachinko.".into()),
        }
    }
}
