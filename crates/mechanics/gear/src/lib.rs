//! Gear that will not come off.

use combat::{Affliction, Explained, add_explained, status_amount};
use engine::prelude::*;
use items::{Equipped, Item, Release};

static TEXT: TextFile = TextFile::new("gear", include_str!("../../../../assets/text/en/gear.ftl"));

/// Adds gear that will not come off.
pub const MECHANIC: Mechanic = Mechanic::new("gear", plugin);

/// Gear that will not come off.
#[content::documented]
fn plugin(app: &mut App) {
    add_explained::<Clings>(app);
    app.add_stage(Equipped::EFFECTS, cling).add_answer(Release::STUCK, hold_on);
}

/// On an item: equipping it gives this status, and it will not come off until that ends.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Clings(Affliction);

impl Part for Clings {
    const NAME: &'static str = "clings";
    const WORKS_ON: &'static [Holder] = &[Holder::Gear];
}

impl Explained for Clings {
    fn explain(&self, _: &World) -> Text {
        text!("clings", turns = self.0.amount.get())
    }
}

fn cling(world: &mut World, &mut Equipped(unit, kind): &mut Equipped) {
    if let Some(&Clings(dose)) = world.table()[kind].parts.get() {
        dose.inflict(world, unit);
    }
}

fn hold_on(world: &World, release: &mut Release) {
    let Some(Clings(dose)) = world.table()[release.item.kind].parts.get() else { return };
    if let turns @ 1.. = status_amount(world, release.unit, dose.status) {
        let name = Item::new(release.item.kind).observed(world).name.clone();
        let left = world.table()[dose.status].remaining(turns);
        release.refusal = Some(text!("will-not-come-off", name = name, left = left).into());
    }
}
