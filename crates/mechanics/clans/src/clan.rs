//! What makes a kind of creature playable.

use std::sync::Arc;

use combat::SheetBuilder;
use engine::Player;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Clan>().add_answer(SheetBuilder::NAME, add_given_name);
}

/// Makes a creature playable.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clan {
    /// The tab of New Game that lists it.
    pub group: Text,
    /// The name of its Cursed Technique.
    pub technique: Text,
}

impl Part for Clan {
    const NAME: &'static str = "clan";
    const WORKS_ON: &'static [Holder] = &[Holder::Clan];
}

fn add_given_name(world: &World, builder: &mut SheetBuilder) {
    if let Some(player) = world.get::<Player>(builder.unit) {
        let name = &mut Arc::make_mut(&mut builder.look).name;
        *name = text!("full-name", given = &player.given_name, surname = &*name);
    }
}
