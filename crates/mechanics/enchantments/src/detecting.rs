//! The magic that shows where items lie.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use dungeon::Lying;
use engine::prelude::*;
use items::{Item, Particulars};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Detect>(app, "Detect");
}

/// Whether an item is of a sort that is disguised, is enchanted, or is a keepsake.
pub fn is_magic(world: &World, item: &Item) -> bool {
    let Particulars { plus, damage, protected, .. } = item.particulars;
    identification::was_disguised_as(world, item.kind).is_some()
        || (plus, damage, protected) != (0, 0, false)
        || world.table()[item.kind].keepsake
}

/// What is detected.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
enum Quarry {
    /// Every item of a sort that is disguised, whatever is enchanted or cursed, and keepsakes.
    Magic,
    /// Whatever can be eaten.
    Food,
}

/// Shows where some of the level's items lie.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Detect {
    /// Which.
    what: Quarry,
}

impl Effect for Detect {
    fn apply(&self, world: &mut World, _: &Casting, _: &Target) {
        let is_sought = |item: &Item| match self.what {
            Quarry::Magic => is_magic(world, item),
            Quarry::Food => world.table()[item.kind].parts.get::<hunger::Feeds>().is_some(),
        };
        let mut lying = world.resource::<Lying<Item>>().clone();
        let mut tiles =
            Vec::from_iter(lying.all().filter(|(_, item)| is_sought(item)).map(|(pos, _)| pos));
        tiles.dedup();
        if !tiles.is_empty() {
            lying.disclose(is_sought);
            world.insert_resource(lying);
            items::give_away(world);
            dungeon::make_known(world, &tiles);
            Event::new("detected").with("count", tiles.len() as u32).over(tiles).tell(world);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(match self.what {
            Quarry::Magic => text!("detect-magic"),
            Quarry::Food => text!("detect-food"),
        })
    }
}
