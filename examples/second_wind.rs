//! Plays the mechanic in `second_wind/mechanic.rs` with no window, and tests it.
//!
//! `cargo run -p cursedrl-examples --example second_wind`

use rules::{Command, Game, Rules, Ruleset, Scenario, Source};
use second_wind::{Breaths, second_wind};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const PACK: &str = include_str!("second_wind/pack/second_wind.ron");

const DUEL: &str = r#"(
    map: ["@a"],
    player: (hp: 18, traits: ["second_wind"], breaths_taken: 1),
    units: { 'a': (kind: "ronin") },
)"#;

fn rules() -> Outcome<Rules> {
    let pack = vec![Source::new("second_wind.ron", PACK.as_bytes())];
    Ok(Ruleset::classic().with("second_wind", second_wind).load(vec![pack])?)
}

fn start(scenario: &str) -> Outcome<Game> {
    let source = Source::new("duel.ron", scenario.as_bytes().to_vec());
    Ok(Scenario::read(&rules()?, &source)?[0].start(None, "")?)
}

fn main() -> Outcome<()> {
    let mut game = start(DUEL)?;
    for _ in 0..6 {
        let mut command = Command::wait();
        if let Some(prompt) = game.observe().prompt {
            let option = &prompt.options[1];
            println!("{} {}: {}", prompt.look.name, option.text, option.summary);
            command = option.command.clone();
        }
        game.play(&command)?.messages.iter().for_each(|message| println!("{message}"));
    }
    println!("Breaths left: {}", game.observe().get::<Breaths>().map_or(0, |it| it.left));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Health, energy and breaths after some commands.
    fn after(commands: &[&str]) -> Outcome<(Game, (i32, i32, Option<u32>))> {
        let mut game = start(DUEL)?;
        commands.iter().try_for_each(|it| game.play(&Command::new(it)).map(drop))?;
        let seen = game.observe();
        let left = seen.get::<Breaths>().map(|it| it.left);
        Ok((game, (seen.player.unit.hp, seen.player.unit.ce, left)))
    }

    #[test]
    fn a_heavy_hit_asks_and_the_answer_takes_no_turn() -> Outcome<()> {
        let (game, state) = after(&["wait"])?;
        assert_eq!(game.observe().prompt.unwrap().look.name, "Catch your breath?");
        assert_eq!(state, (18 - 5, 100, Some(2)));
        assert_eq!(after(&["wait", "choose breathe"])?.1, (18 - 5 + 8, 100 - 25, Some(1)));
        let (game, state) = after(&["wait", "choose 1"])?;
        assert_eq!((game.observe().prompt, state), (None, (18 - 5, 100, Some(2))));
        Ok(())
    }

    #[test]
    fn a_turn_settles_the_prompt_by_its_last_option() -> Outcome<()> {
        assert_eq!(after(&["wait", "wait"])?.1, (18 - 5 + 8 - 5, 100 - 25 + 1, Some(1)));
        Ok(())
    }

    #[test]
    fn it_explains_itself_and_is_in_the_json_and_in_a_recorded_observation() -> Outcome<()> {
        let seen = start(DUEL)?.observe();
        assert!(seen.player.unit.facts.iter().any(|fact| fact.text.contains("heals 8")));
        assert!(
            String::from_utf8(seen.json().into_bytes())?
                .contains(r#""breaths":{"left":2,"all":3}"#)
        );
        let recorded: rules::Observation = serde_json::from_str(&serde_json::to_string(&seen)?)?;
        assert_eq!(recorded.get::<Breaths>().map(|it| it.left), Some(2));
        Ok(())
    }

    #[test]
    fn its_scenario_field_is_written_read_and_checked() -> Outcome<()> {
        let saved = after(&["wait", "choose breathe"])?.0.to_scenario()?;
        assert_eq!(start(&saved)?.observe().get::<Breaths>().map(|it| it.left), Some(1));
        let problem = start(&DUEL.replace("taken: 1", "taken: 4")).err().unwrap().to_string();
        assert!(problem.contains("duel.ron:3") && problem.contains("at most 3"), "{problem}");
        Ok(())
    }

    #[test]
    fn an_open_prompt_outlasts_a_save() -> Outcome<()> {
        let game = Game::restore(&rules()?, &after(&["wait"])?.0.snapshot())?;
        assert!(game.observe().prompt.is_some());
        Ok(())
    }
}
