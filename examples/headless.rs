//! A game with no window: wander, burn whatever comes into sight, and print the log.
//!
//! `cargo run -p cursedrl-examples --example headless`

use rules::{Aim, Command, Direction, Game, Outcome, Rules, Setup};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut setup = Setup::default();
    setup.clan = "jogo".into();
    let mut game = Game::new(&Rules::classic()?, &setup)?;

    for turn in 0..2000 {
        let seen = game.observe();
        let aims = seen.enemies().map(|enemy| Aim::Tile(enemy.pos));
        let mut blasts = aims.map(|aim| Command::ability("disaster_flames", aim));
        let blast = blasts.find(|it| game.check(it).is_ok_and(|quote| !quote.units.is_empty()));
        let wander = Command::step(Direction::ALL[turn / 7 * 3 % 8]);
        match game.play(&blast.unwrap_or(wander)) {
            Ok(report) => report.messages.iter().for_each(|message| println!("{message}")),
            Err(_) if seen.outcome != Outcome::Playing => break,
            Err(refusal) => println!("{refusal}"),
        }
    }
    println!("Checksum {}", game.checksum());
    Ok(())
}
