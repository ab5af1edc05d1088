//! Which units the player sees.

use combat::{Explained, Sheet, add_explained};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Invisible>(app);
    add_explained::<SeesInvisible>(app);
    add_explained::<SensesMonsters>(app);
    add_explained::<Sightless>(app);
    dungeon::set_perception(app, perceives);
}

/// The player does not see it without `sees_invisible` or `senses_monsters`.
#[content::documented]
#[derive(Deserialize)]
struct Invisible;

impl Part for Invisible {
    const NAME: &'static str = "invisible";
}

impl Explained for Invisible {
    fn explain(&self, _: &World) -> Text {
        text!("invisible")
    }
}

/// On the player: they see what is `invisible`.
#[content::documented]
#[derive(Deserialize)]
struct SeesInvisible;

impl Part for SeesInvisible {
    const NAME: &'static str = "sees_invisible";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for SeesInvisible {
    fn explain(&self, _: &World) -> Text {
        text!("sees-invisible")
    }
}

/// On the player: they know of every monster of the floor.
#[content::documented]
#[derive(Deserialize)]
struct SensesMonsters;

impl Part for SensesMonsters {
    const NAME: &'static str = "senses_monsters";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for SensesMonsters {
    fn explain(&self, _: &World) -> Text {
        text!("senses-monsters")
    }
}

/// On the player: they see no monster.
#[content::documented]
#[derive(Deserialize)]
struct Sightless;

impl Part for Sightless {
    const NAME: &'static str = "sightless";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Sightless {
    fn explain(&self, _: &World) -> Text {
        text!("sightless")
    }
}

fn perceives(world: &World, unit: Entity, in_view: bool) -> bool {
    // A unit that is being made has no sheet yet.
    let own =
        world.players().first().filter(|&&it| it != unit).and_then(|&it| world.get::<Sheet>(it));
    let Some((own, other)) = own.zip(world.get::<Sheet>(unit)) else { return in_view };
    let is_invisible = || other.has::<Invisible>() && crate::has_tricks(world, unit);
    own.has::<SensesMonsters>()
        || (in_view
            && !own.has::<Sightless>()
            && !crate::feigning::is_feigning(world, unit)
            && (!is_invisible() || own.has::<SeesInvisible>()))
}
