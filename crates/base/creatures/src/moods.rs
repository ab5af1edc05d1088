//! The parts that come between a unit and its behaviour: not noticing, not being noticed, and urges.

use std::sync::Arc;

use combat::{Explained, Qualities, Sheet, Sheets, add_explained};
use content::Number;
use engine::prelude::*;

use crate::{Actor, Tactic};

/// Lets content list `heedless`, `stealth` and `urges`. A ruleset without them never looks for them.
pub fn add_moods(app: &mut App) {
    add_explained::<Stealth>(app);
    add_explained::<Urges>(app);
    app.add_part::<Heedless>().init_resource::<AiOverrides>();
}

#[derive(Resource, Default)]
pub(crate) struct AiOverrides;

/// The unit is not aware of the player, however near or provoked.
#[content::documented]
#[derive(Deserialize)]
pub struct Heedless;

impl Part for Heedless {
    const NAME: &'static str = "heedless";
}

/// On the player: how many tiles later enemies notice them, and sleepers hear them. It may be
/// negative, and all sources add up.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Stealth(Number<-64, 64>);

impl Part for Stealth {
    const NAME: &'static str = "stealth";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Stealth {
    fn note(&self, qualities: &mut Qualities) {
        qualities.stealth += self.0.get();
    }

    fn explain(&self, _: &World) -> Text {
        let tiles = self.0.get().abs();
        match self.0.get() {
            0 => Text::default(),
            1.. => text!("stealth-later", tiles = tiles),
            _ => text!("stealth-sooner", tiles = tiles),
        }
    }
}

/// The sum of the player's `stealth` parts.
pub fn stealth(world: &World) -> i32 {
    world.sheet(world.player()).parts::<Stealth>().map(|(_, it)| it.0.get()).sum()
}

/// Tactics that the unit prefers to its `behaviour`. Those of all its sources count.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Urges(Lenient<Named<dyn Tactic>>);

impl Part for Urges {
    const NAME: &'static str = "urges";
}

impl Explained for Urges {
    fn explain(&self, world: &World) -> Text {
        Text::phrases(self.0.iter().filter_map(|it| it.explain(world)))
    }
}

impl Urges {
    pub(crate) fn of(sheet: &Sheet) -> Vec<Arc<Self>> {
        sheet.layers.iter().filter_map(|layer| layer.parts.shared()).collect()
    }

    /// Follows the first that applies, and says whether the action was spent.
    pub(crate) fn take_over(all: &[Arc<Self>], world: &mut World, actor: &Actor) -> bool {
        all.iter().flat_map(|urges| urges.0.iter()).any(|tactic| {
            tactic.may_apply(world, actor)
                && permit(world, actor.unit, []).is_ok()
                && tactic.attempt(world, actor)
        })
    }
}
