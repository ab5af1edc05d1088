//! Other layouts for a share of the tower's own floors.

use dungeon::{Drawing, Layout};
use engine::prelude::*;
use engine::{Dice, Seed};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<Variety>().add_stage(Drawing::STAND_IN, choose);
}

/// Layouts that stand in for the tower's. Their floors get doors, set pieces and all else as usual.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variety {
    /// Each is tried in turn for a floor that is no territory, and lies in no land.
    layouts: Vec<Variant>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    /// Its chance on a floor that no earlier one has taken.
    #[serde(deserialize_with = "engine::share")]
    share: Fraction,
    /// What draws the floor.
    layout: Named<dyn Layout>,
}

impl Settings for Variety {
    const SECTION: &'static str = "variety";

    fn check(&self, content: &Content) -> Result<(), Text> {
        if self.layouts.iter().any(|it| it.share > Fraction::ONE) {
            return Err(text!("share-too-large"));
        }
        self.layouts.iter().try_for_each(|it| it.layout.check(content))
    }
}

fn choose(world: &mut World, drawing: &mut Drawing) {
    if drawing.stand_in.is_some() {
        return;
    }
    let mut dice = Dice::new(*world.resource::<Seed>(), &format!("variety/{}", drawing.floor));
    let rules = world.settings::<Variety>();
    let chosen = rules.layouts.iter().find(|it| dice.chance(it.share));
    drawing.stand_in = chosen.map(|it| it.layout.clone());
}
