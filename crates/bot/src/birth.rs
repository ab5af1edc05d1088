//! The character that the bot makes.

use rules::{Seed, Setup};

/// The Birth Points and starting item with which the bot plays a clan.
pub fn character(clan: &str, seed: Seed) -> Setup {
    // Two strikes of 7 are just enough to get through an Insect Curse's energy in one action.
    let birth = [("close_combat", 1), ("attack", 2)];
    let mut setup = Setup::default();
    setup.seed = seed;
    setup.clan = clan.into();
    setup.birth = birth.into_iter().map(|(id, times)| (id.into(), times)).collect();
    setup.item = (clan != "jogo").then(|| "cursed_tanto".into());
    setup
}
