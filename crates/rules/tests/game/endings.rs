//! A saved run holds no wording, and still says how it ended.

use cursedrl_rules::{Command, Direction, Game, Rules, Snapshot};
use serde_json::{Value, json};

use crate::support::{CLASSIC, HAUNTED, first_entered, scenario};

fn ended(rules: &Rules, text: &str, command: &Command) -> Game {
    let mut game = scenario(rules, text).expect("a sound scenario");
    (0..20).for_each(|_| _ = game.play(command));
    game
}

fn killed_by(unit: &str) -> Game {
    let text = format!(r#"(map: ["@a"], player: (hp: 1), units: {{ 'a': ({unit}) }})"#);
    ended(&CLASSIC, &text, &Command::wait())
}

fn edited(game: &Game, edit: impl FnOnce(&mut Value)) -> Game {
    let mut state = serde_json::from_str(game.snapshot().as_json()).expect("JSON");
    edit(&mut state);
    Game::restore(game.rules(), &Snapshot::from_json(state.to_string())).expect("a sound snapshot")
}

#[track_caller]
fn assert_cause(game: &Game, cause: &str) {
    let restored = edited(game, |_| {});
    assert_eq!(game.observe().cause.expect("an ending"), cause);
    assert_eq!(restored.observe().cause.expect("an ending"), cause);
    assert_eq!(restored.checksum(), game.checksum());
    for words in cause.split("'s ") {
        assert!(!game.snapshot().as_json().contains(words), "`{words}` is saved");
    }
}

#[test]
fn a_death_is_worded_again_after_a_restore() {
    assert_cause(&killed_by(r#"kind: "samurai""#), "Samurai's Iaijutsu Strike");
    assert_cause(
        &killed_by(r#"kind: "ronin", host_of: "insect_claws""#),
        "Clawed Cursed Host's Claws",
    );
    assert_cause(
        &killed_by(r#"kind: "boss_nanami", power: 2"#),
        "Grade 2 Nanami Sorcerer's Strike",
    );
}

#[test]
fn a_death_that_nobody_dealt_is_worded_again() {
    let starved = ended(&HAUNTED, r#"(map: ["@."], player: (food: 5))"#, &Command::wait());
    assert_cause(&starved, "Starvation");
}

#[test]
fn a_victory_is_worded_again() {
    let won = ended(&CLASSIC, r#"(floor: 15, map: ["@>"])"#, &Command::step(Direction::East));
    assert_cause(&won, "Gate of Heaven");
}

#[test]
fn a_killer_that_the_content_has_lost_leaves_the_name_of_its_attack() {
    let game = edited(&killed_by(r#"kind: "samurai""#), |state| {
        state["resources"]["clock"]["ending"][1]["killer"]["kind"] = json!("gone");
    });
    assert_eq!(game.observe().cause.unwrap(), "Iaijutsu Strike");
}

#[test]
fn a_cause_that_was_saved_in_english_is_shown() {
    let game = edited(&killed_by(r#"kind: "samurai""#), |state| {
        state["resources"]["clock"] = json!({"turn": 1, "ending": ["dead", "Ronin's Katana"]});
    });
    assert_eq!(edited(&game, |_| {}).observe().cause.unwrap(), "Ronin's Katana");
}

#[test]
fn a_gates_name_is_not_saved() {
    let game = first_entered(1, 3);
    let refusal = |game: &Game| game.prospect(&[Command::new("stairs")]).unwrap_err().to_string();
    assert!(!game.snapshot().as_json().contains("Gate of"));
    let text =
        r#"(seed: 7, floor: 3, map: ["@>#a"], units: { 'a': (kind: "boss_gojo", power: 1) })"#;
    let mut game = scenario(&CLASSIC, text).unwrap();
    game.play(&Command::step(Direction::East)).unwrap();
    let sealed = game.check(&Command::new("stairs")).unwrap_err().to_string();
    assert!(sealed.starts_with("The Gate of "), "{sealed}");
    assert_eq!([refusal(&game), refusal(&edited(&game, |_| {}))], [&*sealed; 2]);
}
