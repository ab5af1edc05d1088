//! The character that the bot makes.

use rules::{Catalog, Seed, Setup};

use crate::Skill;

/// The Birth Points and starting item with which the bot plays a clan.
pub fn character(skill: Skill, catalog: &Catalog, clan: &str, seed: Seed) -> Setup {
    // Two strikes of 7 are just enough to get through an Insect Curse's energy in one action.
    let birth = [("close_combat", 1), ("attack", 2)];
    let mut setup = Setup::default();
    setup.seed = seed;
    setup.clan = clan.into();
    if skill == Skill::Naive {
        return setup;
    }
    setup.birth = birth.into_iter().map(|(id, times)| (id.into(), times)).collect();
    let carries = catalog.clans.iter().any(|it| it.id == clan && it.has_inventory);
    setup.item = carries.then(|| catalog.default_item.clone());
    setup
}
