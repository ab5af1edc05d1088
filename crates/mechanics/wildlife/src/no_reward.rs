//! Enemies that give nothing, so that waiting for them or calling them up never pays.

use advancement::Bounty;
use combat::{Death, Explained, SheetBuilder, Sheets, add_explained};
use engine::prelude::*;
use items::Drops;

const VOID_BOUNTY: i32 = Bounty::CANCEL + 1;
const EMPTY_POCKETS: i32 = SheetBuilder::OVERRIDES + 3;
const DISOWN: i32 = Death::NO_CREDIT - 1;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Worthless>(app);
    app.add_answer(VOID_BOUNTY, void_bounty)
        .add_answer(EMPTY_POCKETS, empty_pockets)
        // Before every stage that rewards a kill.
        .add_stage(DISOWN, disown);
}

/// Killing the unit gives no points, energy or items.
#[content::documented]
#[derive(Deserialize)]
pub(crate) struct Worthless;

impl Part for Worthless {
    const NAME: &'static str = "worthless";
}

impl Explained for Worthless {
    fn explain(&self, _: &World) -> Text {
        text!("worthless")
    }
}

fn void_bounty(world: &World, Bounty(unit, points): &mut Bounty) {
    if world.sheet(*unit).has::<Worthless>() {
        *points = 0;
    }
}

fn empty_pockets(_: &World, draft: &mut SheetBuilder) {
    if draft.layers.iter().any(|layer| layer.parts.get::<Worthless>().is_some()) {
        draft.layers.iter_mut().for_each(|layer| layer.parts = layer.parts.without::<Drops>());
    }
}

fn disown(world: &mut World, death: &mut Death) {
    death.by_players_side &= !world.sheet(death.victim).has::<Worthless>();
}
