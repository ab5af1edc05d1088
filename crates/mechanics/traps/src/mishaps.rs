//! Being somewhere else without having asked: falling through the floor, and teleporting by chance.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use combat::{Explained, Sheets, add_explained};
use engine::prelude::*;

/// After all else in the turn.
const BLINK: i32 = 971;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Blinks>(app);
    add_effect::<Fall>(app, "Fall");
    app.add_to_phase(Phase::Recovery, BLINK, blink);
}

/// On the player: the chance in each turn to be teleported.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Blinks(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for Blinks {
    const NAME: &'static str = "blinks";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Blinks {
    fn explain(&self, _: &World) -> Text {
        text!("blinks", percent = self.0.as_percent())
    }
}

fn blink(world: &mut World) {
    let player = world.player();
    let chances = Vec::from_iter(world.sheet(player).parts::<Blinks>().map(|(_, it)| it.0));
    if chances.into_iter().any(|chance| engine::happens(world, "blinking", chance)) {
        crate::teleport(world, player);
    }
}

/// Drops the user to the next floor, if that is the player.
#[content::documented]
#[derive(Deserialize)]
struct Fall;

impl Effect for Fall {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        if casting.user == world.player() {
            dungeon::travel(world, dungeon::Way::Down);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("fall"))
    }
}
