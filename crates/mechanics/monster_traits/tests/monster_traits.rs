//! What scenarios cannot say of the generic curses: forecasts, tooltips and saves.

use rules::{Aim, Command, Direction, Game, Outcome, Scenario, Source};
use testing::{CURSES, HAUNTED};

/// The curse is the first unit, and has an imp to help or be helped by.
fn meeting(kind: &str) -> Game {
    let text = format!(
        r#"(floor: 5, map: ["........", "........", ".@...a..", "......b.", "........"],
            player: (max_hp: 900, max_ce: 300, attack: 12, items: ["cursed_tanto"]),
            units: {{ 'a': (kind: "{kind}"), 'b': (kind: "gutter_imp", hp: 9) }})"#
    );
    let read = Scenario::read(&HAUNTED, &Source::new("case.ron", text.into_bytes()));
    read.and_then(|all| all[0].start(None, "")).unwrap_or_else(|why| panic!("{why}"))
}

#[test]
fn each_tooltip_teaches_the_rule() {
    for (kind, lesson) in CURSES {
        let unit = meeting(kind).observe().units.remove(0);
        let facts = unit.facts.iter().chain(&unit.techniques);
        let text: String = facts.map(|fact| &*fact.text).collect();
        assert!(text.contains(lesson), "{kind}: {text}");
        assert!(!unit.look.description.is_empty(), "{kind} has no lore for the archive");
    }
}

/// Waits for it to show its rule, and then casts and strikes by turns. Every turn is forecast
/// first, and played on a copy from a save as well.
#[test]
fn each_forecast_is_what_then_happens_also_after_a_save() {
    for (kind, _) in CURSES {
        let mut game = meeting(kind);
        let id = game.observe().units[0].id;
        let mut turns = 0;
        while let Some(curse) = game.observe().units.into_iter().find(|it| it.id == id) {
            let way = Direction::towards(game.observe().player.unit.pos, curse.pos).unwrap();
            let wanted = match turns {
                ..5 => Command::wait(),
                _ if turns % 2 == 1 => Command::ability("limitless", Aim::Tile(curse.pos)),
                _ => Command::step(way),
            };
            let command = if game.check(&wanted).is_ok() { wanted } else { Command::wait() };
            let forecast = game.forecast(id, Some(&command)).unwrap();
            let mut copy = Game::restore(&HAUNTED, &game.snapshot()).unwrap();
            game.play(&command).unwrap();
            copy.play(&command).unwrap();

            let all = game.reveal();
            let health = all.units.iter().find(|it| it.id == id).map_or(0, |it| it.hp);
            let foretold = (forecast.health_left, forecast.own_health_left);
            assert_eq!(foretold, (health, all.player.unit.hp), "{kind}, turn {turns}: {command}");
            assert_eq!(copy.checksum(), game.checksum(), "{kind}, turn {turns}: {command}");
            turns += 1;
            if turns == 11 || all.outcome != Outcome::Playing {
                break;
            }
        }
        assert!(turns > 5, "{kind} was never fought");
    }
}
