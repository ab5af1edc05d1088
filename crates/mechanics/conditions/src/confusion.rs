//! Steps that go astray, though never into harm that the player knows of.

use combat::{Explained, Qualities, Sheets, Walk, add_explained};
use dungeon::Witnessed;
use engine::prelude::*;

use creatures::safe_steps;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Strays>(app);
    app.add_stage(Walk::REDIRECT, stray);
}

/// The share of the unit's steps that go to another tile, which is never a landmark, marked ground
/// or known harm.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Strays(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for Strays {
    const NAME: &'static str = "strays";
}

impl Explained for Strays {
    fn note(&self, qualities: &mut Qualities) {
        qualities
            .set(&crate::STRAYS, qualities.get(&crate::STRAYS).max(self.0.as_percent().min(100)));
    }

    fn explain(&self, _: &World) -> Text {
        let share = self.0.as_percent().min(100);
        text!("strays", share = share)
    }
}

fn stray(world: &mut World, stride: &mut Walk) {
    let Walk { unit, to } = *stride;
    let Some(chance) = world.sheet(unit).parts::<Strays>().map(|(_, it)| it.0).max() else {
        return;
    };
    // A step out of danger is never lost to chance, if every other tile is dangerous too.
    let others: Vec<Pos> = safe_steps(world, world.pos_of(unit)).filter(|&it| it != to).collect();
    if !others.is_empty() && engine::happens(world, "straying", chance) {
        stride.to = random(world, "straying").pick(&others).copied().unwrap_or(to);
        Event::new("strayed").by(world, unit).at(to).show(world);
    }
}
