//! What the player sees of a pachinko machine.

use std::sync::Arc;

use dungeon::Tower;
use engine::prelude::*;
use engine::{Command, Seed};
use views::{AddViews, Json, Observation, View, record, rows};

use crate::{Board, Flight, Machine, PachinkoRules, PegField, Prize, Tray, stands_at_machine};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<PachinkoView>();
}

/// The player's balls, and the machine underfoot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct PachinkoView {
    /// The balls that the player holds.
    pub balls: u32,
    /// It is not recorded.
    #[serde(skip)]
    pub machine: Option<MachineView>,
}

impl PachinkoView {
    /// The balls that the player holds.
    pub fn balls(seen: &Observation) -> u32 {
        seen.get::<Self>().map_or(0, |it| it.balls)
    }
}

impl View for PachinkoView {
    const NAME: &'static str = "balls";

    fn observe(world: &World) -> Option<Self> {
        let (balls, machine) = (world.resource::<Tray>().balls, underfoot(world));
        (balls > 0 || machine.is_some()).then_some(Self { balls, machine })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let machine = MachineView::underfoot(seen).map(|machine| {
            let prizes = rows(&machine.prizes, |it| record!(collected: it.collected, id: &it.id));
            record!(bank: machine.bank, payouts: &machine.payouts, prizes: prizes)
        });
        state.set("machine", machine).player().set("balls", Self::balls(seen));
    }
}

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
    /// The one that the player stands on.
    pub fn underfoot(seen: &Observation) -> Option<&Self> {
        seen.get::<PachinkoView>()?.machine.as_ref()
    }

    /// The command that buys balls.
    pub fn buy(balls: u32) -> Command {
        Command::new(&format!("pachinko buy {balls}"))
    }

    /// The command that launches balls. They are paid at once.
    pub fn launch(balls: u32) -> Command {
        Command::new(&format!("pachinko launch {balls}"))
    }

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

fn underfoot(world: &World) -> Option<MachineView> {
    let tray = stands_at_machine(world).then(|| world.resource::<Tray>())?;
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
