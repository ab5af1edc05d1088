//! Prints twenty runs of the expert, in the form that `rules/tests/game/recorded_runs.rs` checks.
//!
//! `cargo run -p cursedrl-bot --example pin_runs -- haunted | gzip -9n > FILE`

use cursedrl_bot::{BotDriver, Skill, character};
use rules::{Game, Ruleset, Seed};

const SEEDS: std::ops::RangeInclusive<u64> = 101..=120;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let name = std::env::args().nth(1).ok_or("name a ruleset, such as haunted")?;
    let rules = Ruleset::named(&name)?.load(Vec::new())?;
    let catalog = rules.catalog();
    for (seed, clan) in SEEDS.zip(catalog.clans.iter().cycle()) {
        let setup = character(Skill::Expert, &catalog, &clan.id, Seed(seed));
        println!("{}", serde_json::to_string(&setup)?);
        let mut game = Game::new(&rules, &setup)?;
        let (mut driver, mut seen) = (BotDriver::new(Skill::Expert, &game), game.observe());
        while let Ok((command, _)) = driver.step(&mut game, &seen) {
            println!("{command}");
            let floor = std::mem::replace(&mut seen, game.observe()).floor;
            if seen.floor != floor {
                println!("= {}", game.checksum());
            }
        }
        println!("= {}\n", game.checksum());
    }
    Ok(())
}
