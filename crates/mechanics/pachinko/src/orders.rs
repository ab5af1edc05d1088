//! The `pachinko` command: buying, launching and exchanging balls.

use advancement::Progress;
use engine::Subject;
use engine::prelude::*;

use crate::{Machine, PachinkoRules, Prize, Tray, stands_at_machine};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Operate>();
}

enum Operate {
    Buy(u32),
    Launch(u32),
    Exchange(Id<Prize>),
}

impl Order for Operate {
    const VERB: &'static str = "pachinko";
    const USAGE: &'static str = "pachinko buy N | launch N | exchange PRIZE";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let order = match words.word()? {
            "buy" => Self::Buy(count(words)?),
            "launch" => Self::Launch(count(words)?),
            "exchange" => Self::Exchange(words.id(world)?),
            _ => return Err(words.misuse()),
        };
        if !stands_at_machine(world) {
            return Err(text!("no-machine").into());
        }
        match order {
            Self::Buy(balls) => check_purchase(world, balls),
            Self::Launch(balls) => check_launch(world, balls),
            Self::Exchange(prize) => check_exchange(world, &world.def(prize)),
        }?;
        Ok((order, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        match self {
            Self::Buy(balls) => buy(world, balls),
            Self::Launch(balls) => launch(world, balls),
            Self::Exchange(prize) => exchange(world, prize),
        }
    }
}

/// A number of balls. One too large to hold counts as the largest, and is refused as too many.
fn count(words: &mut Words) -> Result<u32, Refusal> {
    let word = words.word()?;
    match word.parse() {
        Ok(0) => Err(text!("too-few").into()),
        Ok(balls) => Ok(balls),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(u32::MAX),
        Err(_) => Err(words.misuse()),
    }
}

fn check_open(world: &World) -> Result<(), Refusal> {
    match Machine::bank(world) {
        0 => Err(text!("closed").into()),
        _ => Ok(()),
    }
}

fn check_held(world: &World, balls: u32) -> Result<(), Refusal> {
    match world.resource::<Tray>().balls {
        held if held >= balls => Ok(()),
        0 => Err(text!("no-balls").into()),
        held => Err(text!("needs-balls", cost = balls, have = held).into()),
    }
}

fn price(world: &World, balls: u32) -> u32 {
    balls.saturating_mul(world.settings::<PachinkoRules>().ball_price.unsigned())
}

fn check_purchase(world: &World, balls: u32) -> Result<(), Refusal> {
    check_open(world)?;
    let most = world.settings::<PachinkoRules>().most_held.unsigned();
    if world.resource::<Tray>().balls.saturating_add(balls) > most {
        return Err(text!("too-many-held", most = most).into());
    }
    advancement::afford_points(world, price(world, balls))
}

fn check_launch(world: &World, balls: u32) -> Result<(), Refusal> {
    check_open(world)?;
    let most = world.settings::<PachinkoRules>().most_launched.unsigned();
    if balls > most {
        return Err(text!("too-many-launched", most = most).into());
    }
    check_held(world, balls)
}

fn check_exchange(world: &World, prize: &Prize) -> Result<(), Refusal> {
    check_held(world, prize.balls.unsigned())?;
    match world.resource::<Progress>().points.checked_add(prize.points.unsigned()) {
        Some(_) => Ok(()),
        None => Err(text!("too-many-points").into()),
    }
}

fn buy(world: &mut World, balls: u32) {
    let points = price(world, balls);
    advancement::spend_points(world, points);
    world.resource_mut::<Tray>().balls += balls;
    Event::new("pachinko_bought").with("balls", balls).with("points", points).tell(world);
}

fn launch(world: &mut World, wanted: u32) {
    let first = i64::try_from(world.resource::<Machine>().launched).unwrap_or(i64::MAX);
    let (balls, paid) = Machine::launch(world, wanted);
    let mut tray = world.resource_mut::<Tray>();
    tray.balls = (tray.balls - balls).saturating_add(paid);
    let launched = Event::new("pachinko_launched").with("first", first);
    launched.with("balls", balls).with("paid", paid).tell(world);
    if Machine::bank(world) == 0 {
        Event::new("pachinko_closed").with("kept", wanted - balls).tell(world);
    }
}

fn exchange(world: &mut World, id: Id<Prize>) {
    let prize = world.def(id);
    let (balls, points) = (prize.balls.unsigned(), prize.points.unsigned());
    let mut tray = world.resource_mut::<Tray>();
    tray.balls -= balls;
    let collected = tray.prizes.entry(id).or_default();
    *collected = collected.saturating_add(1);
    world.resource_mut::<Progress>().points += points;
    let exchanged = Event::new("pachinko_exchanged").about(Subject::of(id, &prize.look));
    exchanged.with("balls", balls).with("points", points).tell(world);
}
