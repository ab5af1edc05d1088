//! His keepsake: flesh that reshapes itself against whatever last hurt it.

use combat::{Delivery, Explained, Hit, Qualities, Sheets, add_explained};
use engine::prelude::*;

const REMOULD: i32 = Hit::ARMOUR + 31;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Remoulds>(app);
    app.save_component::<LastAttack>("moulded").add_stage(REMOULD, remould);
}

/// The share that gets through of a hit with the same name as the one before it. Lingering harm is
/// not counted.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Remoulds(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for Remoulds {
    const NAME: &'static str = "remoulds";
}

impl Explained for Remoulds {
    fn explain(&self, _: &World) -> Text {
        let less = 100 - self.0.as_percent().min(100);
        text!("remoulds", less = less)
    }

    /// About every second hit is a repeat.
    fn note(&self, qualities: &mut Qualities) {
        let leaves = Fraction::percent((100 + self.0.as_percent().min(100)) / 2);
        qualities.armour = 100 - leaves.floor(100 - qualities.armour);
    }
}

/// The key of the name of the last attack that hit; older saves hold the name itself. An id would
/// not do: one ability may strike under two names, and two abilities under one.
#[derive(Component, Clone, Serialize, Deserialize)]
struct LastAttack(String);

fn remould(world: &mut World, hit: &mut Hit) {
    if hit.damage == 0 || hit.delivery == Delivery::Lingering {
        return;
    }
    let Some((source, remoulds)) = world.sheet(hit.target).parts::<Remoulds>().next_back() else {
        return;
    };
    let key = engine::CauseNames::key_of(world, &hit.subject);
    let is_same = |last: &LastAttack| last.0 == key || hit.subject.name.source() == Some(&last.0);
    if world.get::<LastAttack>(hit.target).is_some_and(is_same) {
        let left = remoulds.0.floor(hit.damage).clamp(1, hit.damage);
        (hit.softened, hit.damage) = (hit.softened + hit.damage - left, left);
        hit.sum.note(|| combat::factor_label(&source.name, remoulds.0), left);
    } else {
        world.entity_mut(hit.target).insert(LastAttack(key));
    }
}
