//! The machines: where they stand, what their pockets pay, and their banks.

use content::Number;
use dungeon::{Entered, Map, NewFloor, Terrain, Tower};
use engine::Dice;
use engine::prelude::*;

use crate::PegField;

const INSTALL: i32 = NewFloor::LANDMARKS + 10;
const GREET: i32 = Entered::LANDMARK + 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<PachinkoRules>()
        .save_floor_resource::<Machine>("pachinko_machine")
        .add_stage(INSTALL, install)
        .add_stage(GREET, greet);
}

/// The machines.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PachinkoRules {
    /// The tile of a machine, which must be a walkable feature.
    pub terrain: Id<Terrain>,
    /// The floors that have one.
    pub floors: Vec<Count>,
    /// The points that a ball costs.
    pub ball_price: Count,
    /// How many more balls a machine pays than it takes before it closes.
    pub bank: Number<1, 1_000_000>,
    /// The most balls that one command launches.
    pub most_launched: Number<1, 100_000>,
    /// No balls are sold beyond this many held.
    pub most_held: Number<1, 1_000_000>,
    /// What the pockets pay. Each machine draws one.
    layouts: Vec<Layout>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layout {
    /// How likely it is, against the others' weights.
    weight: Count,
    /// The balls that each pocket pays, from the left.
    payouts: Vec<Number<0, 1_000>>,
}

impl Layout {
    fn payouts(&self) -> Vec<u32> {
        self.payouts.iter().map(|payout| payout.unsigned()).collect()
    }
}

impl Settings for PachinkoRules {
    const SECTION: &'static str = "pachinko";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let terrain = &content.table()[self.terrain];
        if !(terrain.walkable && terrain.feature) {
            return Err(text!("not-walkable"));
        }
        let pockets = content.settings::<PegField>().board.pockets;
        if self.layouts.is_empty() || self.layouts.iter().any(|it| it.payouts.len() != pockets) {
            return Err(text!("layouts-do-not-fit", pockets = pockets));
        }
        Ok(())
    }
}

impl PachinkoRules {
    /// What each pocket pays, in each layout that a machine can have.
    pub fn layouts(&self) -> Vec<Vec<u32>> {
        self.layouts.iter().map(Layout::payouts).collect()
    }
}

/// How the machine of the current floor has been played.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Machine {
    /// The balls launched so far, and so the number of the next.
    pub launched: u64,
    /// The balls that it has paid, less those that it has taken.
    net_paid: i64,
}

impl Machine {
    /// What each pocket pays. The seed and the floor decide it, so it needs no saving.
    pub fn payouts(world: &World) -> Vec<u32> {
        let stream = format!("pachinko_layout/{}", world.resource::<Tower>().floor);
        let rules = world.settings::<PachinkoRules>();
        let layout =
            Dice::new(*world.resource(), &stream).weighted(&rules.layouts, |it| it.weight.get());
        layout.expect("the content is checked to have a layout").payouts()
    }

    /// The balls that can still be won. At 0 the machine is closed.
    pub fn bank(world: &World) -> u32 {
        let full = i64::from(world.settings::<PachinkoRules>().bank.get());
        let left = full.saturating_sub(world.resource::<Self>().net_paid);
        left.clamp(0, u32::MAX.into()) as u32
    }

    /// Launches balls one by one until the bank is won. Gives how many went, and what they paid.
    pub(crate) fn launch(world: &mut World, balls: u32) -> (u32, u32) {
        let (field, payouts) = (world.settings::<PegField>(), Self::payouts(world));
        let (seed, floor) = (*world.resource(), world.resource::<Tower>().floor);
        let (mut launched, mut paid) = (0, 0);
        while launched < balls && Self::bank(world) > 0 {
            // The ball itself goes into the bank before its pocket is paid from it.
            let most = Self::bank(world).saturating_add(1);
            let mut machine = world.resource_mut::<Self>();
            let payout = payouts[field.flight(seed, floor, machine.launched).pocket].min(most);
            machine.launched += 1;
            machine.net_paid += i64::from(payout) - 1;
            launched += 1;
            paid += payout;
        }
        (launched, paid)
    }
}

/// Whether the player stands on a machine.
pub fn stands_at_machine(world: &World) -> bool {
    is_machine(world, world.pos_of(world.player()))
}

fn is_machine(world: &World, tile: Pos) -> bool {
    world.resource::<Map>().0.get(tile) == Some(&world.settings::<PachinkoRules>().terrain)
}

fn install(world: &mut World, new: &mut NewFloor) {
    let rules = world.settings::<PachinkoRules>();
    if rules.floors.iter().any(|floor| floor.unsigned() == new.floor) {
        new.add_landmark(world, rules.terrain, &mut new.dice("pachinko"));
    }
}

fn greet(world: &mut World, entered: &mut Entered) {
    if is_machine(world, entered.0) {
        let closed = Machine::bank(world) == 0;
        Event::new("pachinko_entered").at(entered.0).with("closed", closed).tell(world);
    }
}
