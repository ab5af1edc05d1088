//! What a master's own parts give its shikigami.

use combat::happenings::Refreshed;
use combat::{Explained, Sheet, SheetBuilder, Sheets, add_explained, explain};
use content::Number;
use engine::prelude::*;

use crate::bond::master_of;

const LENT: i32 = SheetBuilder::MODIFIERS + 9;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Lends>(app);
    add_explained::<PackSize>(app);
    add_explained::<Hardens>(app);
    app.add_answer(LENT, add_lent).add_stage(10, follow_master);
}

/// On a master: parts that each of its shikigami has. Those of all sources count.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Lends(Parts);

impl Part for Lends {
    const NAME: &'static str = "lends";
}

impl Explained for Lends {
    fn explain(&self, world: &World) -> Text {
        text!("lends", what = Text::phrases(explain(world, &self.0, &[])))
    }
}

/// On a master: how many more of each kind of shikigami can be out at once. All sources add up.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct PackSize(Number<-8, 8>);

impl Part for PackSize {
    const NAME: &'static str = "pack_size";
}

impl Explained for PackSize {
    fn explain(&self, _: &World) -> Text {
        text!("pack-size", change = format!("{:+}", self.0.get()))
    }
}

/// On a master: the health that each of its shikigami gains for each point of its Technique Power.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Hardens(Fraction);

impl Part for Hardens {
    const NAME: &'static str = "lends_power";
}

impl Explained for Hardens {
    fn explain(&self, _: &World) -> Text {
        text!("lends-power", health = self.0.to_string())
    }
}

fn from_power(master: &Sheet) -> Option<(&Look, combat::Stats)> {
    let (source, share) = master.parts::<Hardens>().next_back()?;
    Some((
        source,
        combat::Stats {
            health: share.0.round(master.stats.power.max(0)).min(1_000_000),
            ..Default::default()
        },
    ))
}

/// A limit on summons, as it is for this master.
pub(crate) fn limit_for(world: &World, master: Entity, limit: i32) -> i32 {
    let more: i32 = world.sheet(master).parts::<PackSize>().map(|(_, it)| it.0.get()).sum();
    (limit + more.min(8)).max(1)
}

/// The stats that a master's shikigami gain.
pub(crate) fn lent_stats(world: &World, master: Entity) -> combat::Stats {
    let mut sum = from_power(world.sheet(master)).map(|it| it.1).unwrap_or_default();
    world
        .sheet(master)
        .parts::<Lends>()
        .filter_map(|(_, it)| it.0.get())
        .for_each(|it: &combat::Stats| sum += *it);
    sum
}

fn add_lent(world: &World, builder: &mut SheetBuilder) {
    let Some(sheet) = master_of(world, builder.unit).and_then(|it| world.get::<Sheet>(it)) else {
        return;
    };
    from_power(sheet).into_iter().for_each(|(source, stats)| builder.add_stats(source, stats));
    for layer in &sheet.layers {
        layer.parts.get::<Lends>().into_iter().for_each(|it| builder.add(&layer.source, &it.0));
    }
}

/// A save derives their sheets afresh, so they must never lag behind their master's.
fn follow_master(world: &mut World, &mut Refreshed(master): &mut Refreshed) {
    if world.get::<engine::Player>(master).is_some() || world.sheet(master).has::<Lends>() {
        for unit in crate::bond::summons_of(world, master) {
            combat::refresh(world, unit);
        }
    }
}
