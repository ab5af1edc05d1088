//! The Descent.

use std::collections::BTreeSet;

use rules::{Command, DescentView, Game, Outcome};
use testing::{HAUNTED, play, scenario};

use crate::twists;

/// On the Gate of Heaven, which is open, and too hardy to die below it.
fn at_the_gate() -> Game {
    let text = r#"(floor: 15, map: ["@>"], player: (hp: 1000000))"#;
    let mut game = scenario(&HAUNTED, text);
    assert_eq!(DescentView::way_in(&game.observe()), Some(Command::new("descend")));
    play(&mut game, "descend");
    game
}

#[test]
fn only_the_open_gate_leads_down_and_the_victory_is_kept() {
    let mut early = testing::first_entered(1, 15);
    assert!(early.play(&Command::new("descend")).is_err());
    assert!(early.play(&Command::new("debug floor 16")).is_err());
    let earned = at_the_gate().earnings();
    assert_eq!(["victories", "floor", "depth"].map(|it| earned.get(it)), [1, 15, 1]);
}

#[test]
fn it_runs_to_floor_200_with_stronger_enemies_and_a_save_that_does_not_grow() {
    let (mut game, mut mutations) = (at_the_gate(), BTreeSet::new());
    let (mut sizes, mut healths, mut crowds) = (Vec::new(), Vec::new(), Vec::new());
    for floor in 17..=215 {
        play(&mut game, &format!("debug floor {floor}"));
        let all = game.reveal();
        let view = all.get::<DescentView>().unwrap();
        assert_eq!(view.depth, floor - 15);
        let in_force = twists(&game);
        assert_eq!(in_force.len(), (view.depth.div_ceil(5) as usize).min(4));
        mutations.extend(in_force.into_keys());
        assert!(all.units.iter().all(|it| it.hp > 0), "floor {floor}");
        healths.push(
            all.units.iter().map(|it| it.hp as usize).sum::<usize>() / all.units.len().max(1),
        );
        crowds.push(all.units.len());
        sizes.push(game.snapshot().as_json().len());
        for _ in 0..3 {
            let prompt = game.observe().prompt.map(|it| format!("choose {}", it.options[0].id));
            play(&mut game, &prompt.unwrap_or("wait".into()));
        }
    }
    assert!(mutations.len() >= 15 && game.observe().outcome == Outcome::Playing);
    assert_eq!(Game::restore(&HAUNTED, &game.snapshot()).unwrap().checksum(), game.checksum());
    // Thirty floors pass through each land once.
    let ends = |all: &[usize]| [&all[19..49], &all[169..]].map(|it| it.iter().sum::<usize>());
    let ([small, large], [few, many], [weak, strong]) =
        (ends(&sizes), ends(&crowds), ends(&healths));
    assert!(large * 4 < small * 5 && many * 4 < few * 5, "{small} {large} {few} {many}");
    assert!(strong > weak * 3, "{weak} {strong}");
}

#[test]
fn the_deepest_floor_that_can_be_asked_for_overflows_nothing() {
    let mut game = at_the_gate();
    play(&mut game, "debug floor 10000");
    assert!(game.reveal().units.iter().all(|it| it.hp > 0));
    play(&mut game, "debug spawn ronin");
    let before = game.observe().player.unit.hp;
    (0..5).for_each(|_| _ = game.play(&Command::new("wait")));
    assert!(game.observe().player.unit.hp < before - 1000);
}

#[test]
fn a_place_that_a_step_closes_stays_closed_in_the_descent() {
    let has_rest = |twists: &str| {
        let text = format!(r#"(floor: 15, map: ["@>"], player: (hp: 1000000, twists: {twists}))"#);
        let mut game = scenario(&HAUNTED, &text);
        play(&mut game, "descend");
        (17..50).any(|floor| {
            play(&mut game, &format!("debug floor {floor}"));
            game.view::<lands::LandView>().unwrap().node.as_deref() == Some("rest")
        })
    };
    assert_eq!(["{}", r#"{"difficulty/cold_hearths": 1}"#].map(has_rest), [true, false]);
}
