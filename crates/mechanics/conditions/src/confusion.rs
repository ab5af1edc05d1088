//! Steps that go astray, though never into harm that the player knows of.

use combat::{Explained, Footing, Qualities, Sheets, Stride, add_explained};
use dungeon::{Appearance, Map, Witnessed};
use engine::prelude::*;

use crate::safe_steps;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Strays>(app);
    app.add_stage(0, stray).add_answer(81, mind_the_ground);
}

/// The share of its bearer's steps that go to another tile than the one meant.
#[derive(Deserialize)]
#[serde(transparent)]
struct Strays(Fraction);

impl Part for Strays {
    const NAME: &'static str = "strays";
}

impl Explained for Strays {
    fn note(&self, qualities: &mut Qualities) {
        qualities.strays = qualities.strays.max(self.0.as_percent().min(100));
    }

    fn explain(&self, _: &World) -> String {
        let share = self.0.as_percent().min(100);
        format!(
            "{share}% of steps go astray, never onto stairs or into known harm. Strikes and techniques land"
        )
    }
}

fn stray(world: &mut World, stride: &mut Stride) {
    let Stride { unit, to } = *stride;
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

fn mind_the_ground(world: &World, footing: &mut Footing) {
    let tile = footing.tile;
    let Some(&terrain) = world.resource::<Map>().0.get(tile) else { return };
    let own = &world.table()[terrain];
    let hurts = || {
        let (look, summary) = (own.look.clone(), Vec::new());
        ask(world, Appearance { terrain, look, sealed: false, danger: 0, summary }).danger > 0
    };
    let marked = telegraphs::pending(world).iter().any(|omen| omen.tiles.contains(&tile));
    footing.safe &= own.leads.is_none()
        && !marked
        && (own.parts.is_empty() || !(terrain::is_fire(world, tile) || hurts()));
}
