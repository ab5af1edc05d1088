//! Creatures that fight with a player's perks.

use std::collections::BTreeMap;

use combat::{Explained, SheetBuilder, add_explained};
use engine::prelude::*;

use crate::Perk;

/// Just after the player's own.
const PERKS: i32 = SheetBuilder::MODIFIERS + 6;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Practised>(app);
    app.add_answer(PERKS, add_parts);
}

/// The perks that a creature has, each with its rank: `perks: {"harvest": 2}`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Practised(BTreeMap<Id<Perk>, Count>);

impl Part for Practised {
    const NAME: &'static str = "perks";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Practised {
    fn explain(&self, world: &World) -> Text {
        let title = |(&id, rank): (&Id<Perk>, &Count)| {
            text!("ranked-name", name = &world.table()[id].look.name, rank = rank.get())
        };
        text!("practised", perks = Text::join(self.0.iter().map(title), text!("perk-separator")))
    }
}

fn add_parts(world: &World, builder: &mut SheetBuilder) {
    let Some(own) = builder.layers.iter().find_map(|it| it.parts.shared::<Practised>()) else {
        return;
    };
    for (&id, rank) in &own.0 {
        let perk = &world.table()[id];
        perk.at(rank.unsigned()).into_iter().for_each(|parts| builder.add(&perk.look, parts));
    }
}
