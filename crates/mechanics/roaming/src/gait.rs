//! How fast and how straight a unit goes.

use combat::{Explained, Heading, Sheets, add_explained};
use engine::Clock;
use engine::prelude::*;
use engine::turn::TurnPasses;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Pace>(app);
    add_explained::<Erratic>(app);
    add_explained::<Winged>(app);
    add_explained::<Rooted>(app);
    app.save_resource::<HasActed>("has_acted")
        .add_fleeting::<HasActed>()
        .add_stage(TurnPasses::HASTE, hurry)
        .add_stage(Heading::CONFUSION, stagger);
}

/// How often a unit acts. The last that it has counts.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Deserialize)]
enum Pace {
    /// In every other turn. The player cannot be slow.
    Slow,
    /// Twice in each turn.
    Fast,
}

impl Part for Pace {
    const NAME: &'static str = "pace";
}

impl Explained for Pace {
    fn explain(&self, _: &World) -> Text {
        match self {
            Self::Slow => text!("pace-slow"),
            Self::Fast => text!("pace-fast"),
        }
    }
}

/// The share of its steps and blows that go in a random direction. The highest counts.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Erratic(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for Erratic {
    const NAME: &'static str = "erratic";
}

impl Explained for Erratic {
    fn explain(&self, _: &World) -> Text {
        text!("erratic", percent = self.0.as_percent())
    }
}

/// It takes a second step while it is not next to the player.
#[content::documented]
#[derive(Deserialize)]
pub(crate) struct Winged;

impl Part for Winged {
    const NAME: &'static str = "winged";
}

impl Explained for Winged {
    fn explain(&self, _: &World) -> Text {
        text!("winged")
    }
}

/// It never takes a step.
#[content::documented]
#[derive(Deserialize)]
pub(crate) struct Rooted;

impl Part for Rooted {
    const NAME: &'static str = "rooted";
}

impl Explained for Rooted {
    fn explain(&self, _: &World) -> Text {
        text!("rooted")
    }
}

/// How many actions a monster has in this turn.
pub(crate) fn actions(world: &World, unit: Entity) -> u64 {
    match world.sheet(unit).part::<Pace>() {
        Some(Pace::Slow) => world.resource::<Clock>().turn % 2,
        Some(Pace::Fast) => 2,
        None => 1,
    }
}

/// The way that a unit goes in place of the one that it meant to; none if it keeps to that.
pub(crate) fn stray(world: &mut World, unit: Entity) -> Option<Direction> {
    let chance = world.sheet(unit).parts::<Erratic>().map(|(_, it)| it.0).max()?;
    engine::happens(world, "straying", chance)
        .then(|| random(world, "straying").pick(&Direction::ALL).copied())?
}

fn stagger(world: &mut World, Heading(way): &mut Heading) {
    *way = stray(world, world.player()).unwrap_or(*way);
}

/// Whether a hasted player has had the first of this turn's two actions.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct HasActed(bool);

fn hurry(world: &mut World, TurnPasses(passes): &mut TurnPasses) {
    let player = world.player();
    let is_fast =
        world.sheet(player).part() == Some(&Pace::Fast) && permit(world, player, []).is_ok();
    let has_another =
        is_fast && !world.resource::<HasActed>().0 && !world.resource::<Clock>().is_over();
    *passes &= !has_another;
    if has_another != world.resource::<HasActed>().0 {
        world.resource_mut::<HasActed>().0 = has_another;
    }
}
