//! Scores, reports, the archive and seeds.

use bevy::prelude::GamepadButton::{DPadDown, DPadUp, East, South};
use bevy::prelude::KeyCode::*;
use bevy::prelude::default;
use rules::Seed;
use session::{GivenSeed, Intent, Run, SaveState, Screen};
use storage::Score;

use super::player::{Player, WAYS};
use menus::{Draft, Reading, Table};

/// On Game Over, after a death that was stored.
fn slain() -> Player {
    let mut player = Player::in_scenario(
        r#"(map: ["....", ".@a.", "...."], player: (hp: 1), units: {'a': (kind: "ronin")})"#,
    );
    player.tap(&[Space]);
    player.pause();
    player.tap(&[Enter]);
    (0..2).for_each(|_| player.pause());
    assert_eq!(player.screen(), Screen::GameOver);
    player
}

fn before_many_scores() -> Player {
    let mut player = Player::in_main_menu();
    player.click("Scores");
    let run = |number: i64| {
        let (name, score) = (format!("Runner {number}"), 20_000 - number as u32);
        Score { number, name, clan_name: "Gojo".into(), score, ranked: true, ..default() }
    };
    player.change(|table: &mut Table| table.fill(Ok((1..=10_000).map(run).collect())));
    player
}

#[test]
fn a_death_leads_to_its_report_its_files_and_its_seed() {
    for work in WAYS {
        let mut player = slain();
        let seed = player.get::<Run>().seen.seed;
        work(&mut player, "Scores");
        work(&mut player, "Slain by Ronin");
        assert_eq!(player.modals(), [menus::SCORES, menus::REPORT]);
        assert!(player.says("Ronin, "), "the map's legend is shown");
        work(&mut player, "Save to Files");
        let folder = player.get::<SaveState>().folder.join("runs");
        assert!(folder.join("run-1.txt").exists() && player.says(&folder.display().to_string()));
        work(&mut player, "Play This Seed");
        work(&mut player, "Begin Adventure");
        assert_eq!((player.screen(), player.get::<Run>().seen.seed), (Screen::Playing, seed));
    }
}

#[test]
fn with_no_clipboard_the_summary_is_shown_instead() {
    let mut player = slain();
    player.click("Copy Summary");
    assert_eq!(player.modals(), [menus::REPORT]);
    assert!(player.says("Not copied") && player.says(&player.get::<Reading>().score.summary()));
}

#[test]
fn an_empty_table_and_an_empty_archive_say_so() {
    let mut player = Player::in_main_menu();
    for (panel, words) in [("Scores", "No run has ended"), ("Archive", "Nothing met")] {
        player.click(panel);
        assert!(player.says(words));
        player.click("Close");
    }
    assert_eq!(player.modals(), []);
}

#[test]
fn ten_thousand_scores_are_sorted_and_only_those_in_view_are_drawn() {
    let mut player = before_many_scores();
    assert!(player.find("Runner 1 ").is_some() && player.find("Runner 30 ").is_none());
    player.choose("Sort by Place");
    assert!(player.find("Runner 10000 ").is_some() && player.find("Runner 1 ").is_none());
}

#[test]
fn a_gamepad_goes_down_the_table_and_up_again() {
    let mut player = before_many_scores();
    player.push(&[DPadDown; 30]);
    player.push(&[South]);
    let reached = player.get::<Reading>().score.number;
    assert!(reached >= 30, "it stopped at {reached}");
    player.push(&[East]);
    player.push(&[DPadUp; 20]);
    player.push(&[South]);
    assert_eq!(player.get::<Reading>().score.number, reached - 20);
}

#[test]
fn the_archive_has_what_the_run_in_play_has_met() {
    for work in WAYS {
        let mut player = Player::in_tower("");
        player.tap(&[Space, Escape]);
        work(&mut player, "Archive");
        work(&mut player, "Ronin");
        assert!(player.says("You have met 1."));
        work(&mut player, "Abilities");
        assert!(!player.says("You have met") && player.says("It has appeared in 1 run."));
    }
}

#[test]
fn the_archive_opens_the_entry_under_a_gamepads_ring() {
    let mut player = Player::in_scenario(
        r#"(map: ["@..ab"], units: {'a': (kind: "ronin", inert: true), 'b': (kind: "samurai", inert: true)})"#,
    );
    player.send(Intent::Open(menus::ARCHIVE));
    let lore = |player: &Player, name: &str| {
        let units = &player.get::<Run>().seen.units;
        units.iter().any(|it| it.look.name == name && player.says(&it.look.description))
    };
    assert!(lore(&player, "Ronin"));
    player.push(&[DPadDown]);
    assert!(lore(&player, "Samurai") && !lore(&player, "Ronin"));
}

#[test]
fn a_typed_seed_lasts_through_customize_and_for_one_run() {
    for (text, seed) in
        [("18446744073709551615", Seed(u64::MAX)), ("悟 m", Seed::from_text("悟 m"))]
    {
        let mut player = Player::in_main_menu();
        player.click("New Game");
        player.click_field();
        player.write(text);
        player.tap(&[Escape]);
        for button in ["Customize", "Continue", "Continue", "Continue", "Begin Adventure"] {
            player.click(button);
        }
        assert_eq!(player.get::<Run>().seen.seed, seed);
        player.send(Intent::Show(Screen::Creation));
        assert_eq!(player.get::<Draft>().seed, "");
    }
}

#[test]
fn the_command_lines_seed_is_in_the_box() {
    let mut player = Player::in_main_menu();
    player.change(|given: &mut GivenSeed| given.0 = "7".into());
    player.click("New Game");
    assert_eq!(player.get::<Draft>().seed, "7");
}

#[test]
fn the_daily_run_is_marked_and_leaves_no_seed_behind() {
    for (way, is_daily) in [(&["Daily Run"][..], true), (&["Daily Run", "Back", "New Game"], false)]
    {
        let mut player = Player::in_tower("");
        player.tap(&[Space, Escape]);
        player.click("Main Menu");
        way.iter().for_each(|button| player.click(button));
        player.click("Begin Adventure");
        assert_eq!(
            player.get::<session::SaveState>().worker.saves().unwrap()[0].score.daily,
            is_daily
        );
    }
}

#[test]
fn watching_a_death_leads_back_to_its_report() {
    let mut player = slain();
    player.click("Scores");
    player.click("Slain by Ronin");
    player.click("Watch");
    player.tap(&[End]);
    assert!(player.get::<viewer::Viewer>().ending.starts_with("Slain by Ronin"));
    (0..8).for_each(|_| player.tap(&[ArrowUp]));
    assert!(player.get::<Run>().is_over() && player.screen() == Screen::Playing);
    player.tap(&[Escape]);
    assert_eq!(player.screen(), Screen::GameOver);
    assert_eq!(player.modals(), [menus::SCORES, menus::REPORT]);
    assert!(player.find("Play This Seed").is_some());
}
