//! What her ticket is good for: one journey back.

use combat::{Explained, Hit, Sheets, add_explained, health, set_health};
use engine::Subject;
use engine::prelude::*;

const SPARE: i32 = Hit::DEATH - 22;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Reprieve>(app);
    app.save_resource::<Used>("reprieve_used").add_stage(SPARE, spare);
}

/// Once in a run, the player survives a killing blow.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reprieve {
    /// The share of their health that they are left with.
    #[serde(deserialize_with = "engine::share")]
    leaves: Fraction,
}

impl Part for Reprieve {
    const NAME: &'static str = "reprieve";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Reprieve {
    fn explain(&self, world: &World) -> Text {
        let share = self.leaves.as_percent();
        match world.resource::<Used>().0 {
            true => text!("reprieve-used"),
            false => text!("reprieve", share = share),
        }
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Used(bool);

fn spare(world: &mut World, hit: &mut Hit) {
    let unit = hit.target;
    if unit != world.player() || health(world, unit) > 0 || world.resource::<Used>().0 {
        return;
    }
    let sheet = world.sheet(unit);
    let Some((source, reprieve)) = sheet.parts::<Reprieve>().next() else { return };
    let left = reprieve.leaves.ceil(sheet.stats.health).max(1);
    let event =
        Event::new("reprieved").on(world, unit).about(Subject::new("reprieve", &source.name));
    world.insert_resource(Used(true));
    set_health(world, unit, left);
    event.with("hp", health(world, unit)).tell(world);
}
