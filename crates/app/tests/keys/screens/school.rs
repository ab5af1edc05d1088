//! The School, and what a run takes from it and brings back.

use bevy::prelude::KeyCode::*;
use rules::career::Career;
use rules::{Command, Difficulty, Feats, TwistsInForce};
use session::{Intent, Profile, Run, SaveState, Screen};

use super::player::{Player, WAYS};

/// In the main menu, with a profile whose runs have brought back this.
fn returning(earned: &[(&str, u64)]) -> Player {
    let (mut player, mut career) = (Player::in_main_menu(), Career::default());
    earned.iter().for_each(|&(name, number)| career.totals.set(name, number));
    career.bests = career.totals.clone();
    player
        .get::<SaveState>()
        .worker
        .ask(move |store| store.replace_career(&career))
        .expect("a folder");
    player.offer_haunted();
    session::profile::read(player.world());
    player.settle();
    player
}

fn twists(player: &Player) -> Vec<String> {
    player.get::<Run>().seen.list::<TwistsInForce>().iter().map(|it| it.id.clone()).collect()
}

#[test]
fn a_point_is_spent_at_the_tree_and_the_next_run_has_it() {
    for work in WAYS {
        let mut player = returning(&[("runs", 1), ("experience/floors", 60)]);
        work(&mut player, "The School");
        work(&mut player, "Old Tree");
        player.choose("Grow (1)");
        work(&mut player, "Close");
        assert_eq!(player.screen(), Screen::School);
        work(&mut player, "New Game");
        assert!(player.find("Kamo").is_none());
        work(&mut player, "Begin Adventure");
        assert!(twists(&player).len() == 1 && player.get::<Run>().seen.list::<Feats>().is_empty());
    }
}

#[test]
fn a_building_is_entered_by_a_click_and_escape_leaves_one_thing_at_a_time() {
    let mut player = returning(&[("runs", 1), ("experience/floors", 60)]);
    player.click("The School");
    player.click_at(player.place_of("Old Tree").center() - bevy_egui::egui::vec2(0.0, 60.0));
    assert!(player.says("points to spend"));
    player.tap(&[Escape]);
    assert_eq!((player.screen(), player.modals()), (Screen::School, &[][..]));
    player.tap(&[Escape]);
    assert_eq!(player.screen(), Screen::MainMenu);
}

#[test]
fn a_veteran_sets_out_at_the_difficulty_that_was_chosen_with_three_feats() {
    let earned = [("runs", 30), ("experience/floors", 9000), ("victories", 1), ("cleared/gojo", 1)];
    let mut player = returning(&earned);
    for button in ["The School", "Long Stair"] {
        player.click(button);
    }
    let harder = player.get::<Profile>().action("harder gojo").unwrap();
    player.send(session::profile::act(harder));
    for button in ["Close", "New Game", "Gojo", "Begin Adventure"] {
        player.click(button);
    }
    let seen = &player.get::<Run>().seen;
    assert_eq!((seen.get::<Difficulty>(), seen.list::<Feats>().len()), (Some(&Difficulty(1)), 3));
    player.pause();
    player.send(Intent::Play(Command::new("choose 1")));
    player.pause();
    let feat = player.get::<Run>().seen.list::<Feats>()[0].look.name.clone();
    player.click(&feat);
    assert!(player.says("Each elite has 1 more modifier") && player.says("Pays"));
}

#[test]
fn a_death_shows_what_it_earned_and_leads_to_the_school() {
    let mut player = returning(&[]);
    player.click("New Game");
    player.click_field();
    player.write("1");
    player.click("Begin Adventure");
    player.pause();
    player.send(Intent::Play(Command::new("choose 1")));
    // It walks up to an enemy, and never strikes back.
    for _ in 0..400 {
        let all = player.get::<Run>().game().unwrap().reveal();
        if all.outcome != rules::Outcome::Playing {
            break;
        }
        let goal =
            all.units.iter().map(|it| it.pos).min_by_key(|it| it.steps_to(all.player.unit.pos));
        let far = goal.filter(|it| it.steps_to(all.player.unit.pos) > 1);
        player.send(Intent::Play(far.map_or(Command::wait(), |it| testing::step_toward(&all, it))));
        if player.modals().contains(&session::Modal::QUESTION) {
            player.pause();
            player.send(Intent::Confirm);
        }
    }
    player.pause();
    player.tap(&[Enter]);
    (0..2).for_each(|_| player.pause());
    assert_eq!(player.screen(), Screen::GameOver);
    assert!(player.says("60 more experience") && player.says("Win a run"));
    player.click("To the School");
    assert_eq!(
        (player.screen(), player.get::<Profile>().career.totals.get("runs")),
        (Screen::School, 1)
    );
}

#[test]
fn the_profile_is_exported_and_imported_in_the_hall() {
    let mut player = returning(&[("runs", 4)]);
    for button in ["The School", "Main Hall", "Export Profile"] {
        player.click(button);
    }
    let file = player.get::<SaveState>().folder.join("cursedrl-profile.json");
    let text = std::fs::read_to_string(&file).unwrap();
    std::fs::write(file, text.replace("\"runs\": 4", "\"runs\": 7")).unwrap();
    player.pause();
    player.click("Close");
    player.click("Import Profile");
    player.pause();
    player.click("Import Profile");
    assert_eq!(player.get::<Profile>().career.totals.get("runs"), 7);
}

#[test]
fn a_run_that_is_given_up_from_the_pause_menu_shows_what_it_earned() {
    let mut player = returning(&[]);
    player.click("New Game");
    player.click_field();
    player.write("1");
    player.click("Begin Adventure");
    let mut game = rules::Game::restore(
        player.get::<Run>().rules().unwrap(),
        &player.get::<Run>().game().unwrap().snapshot(),
    )
    .unwrap();
    let mut driver = bot::BotDriver::new(bot::Skill::Expert, &game);
    while game.observe().floor == 1 {
        let seen = game.observe();
        if !player.modals().is_empty() {
            player.pause();
        }
        player.send(Intent::Play(driver.step(&mut game, &seen).ok().unwrap().0));
        if player.modals().contains(&session::Modal::QUESTION) {
            player.pause();
            player.send(Intent::Confirm);
        }
    }
    player.send(Intent::Open(session::Modal::PAUSE));
    player.click("Give Up");
    player.pause();
    player.click("Abandon It");
    assert_eq!(
        (player.screen(), player.modals()),
        (Screen::School, &[session::profile::HOMECOMING][..])
    );
    assert!(player.says("30 from floors"));
    player.click("To the School");
    assert_eq!(player.modals(), []);
}
