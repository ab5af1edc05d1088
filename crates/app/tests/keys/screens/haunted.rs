//! Choosing the haunted tower, and what it shows.

use bevy::prelude::GamepadButton::{DPadRight, DPadUp, South};
use bevy::prelude::KeyCode::*;
use orders::{ForecastState, Pointed};
use rules::{Command, Pos};
use session::{Intent, Lobby, Modal, Run};
use territories::TerritoryView;

use super::player::{Player, WAYS};
use menus::Draft;

const ROOM: &str = r#"map: [".......", ".@.....", "......."]"#;

fn spawn(player: &mut Player, id: &str, x: i32) {
    player.send(Intent::Play(Command::debug_spawn(id, Some(Pos::new(x, 1)), None)));
}

#[test]
fn the_ruleset_is_chosen_in_new_game_and_prices_and_builds_follow() {
    for work in WAYS {
        let mut player = Player::in_main_menu();
        player.offer_haunted();
        work(&mut player, "New Game");
        work(&mut player, "Nanami");
        let price = |player: &Player| {
            let draft = player.get::<Draft>();
            assert!(draft.is_as_suggested() && draft.points_left() == 0);
            draft.catalog.birth.iter().find(|it| it.id == "close_combat").map(|it| it.cost)
        };
        let suggested = price(&player);
        work(&mut player, "Classic");
        assert!(price(&player) < suggested);
        work(&mut player, "Haunted");
        assert_eq!(price(&player), suggested);
        work(&mut player, "Begin Adventure");
        assert_eq!(player.get::<Run>().rules().map(|it| it.name()), Some("haunted"));
    }
}

#[test]
fn a_run_begins_with_the_suggested_reinforcement_though_its_land_is_still_asked_for() {
    let mut player = Player::in_main_menu();
    player.offer_haunted();
    player.click("New Game");
    let (attack, defence) = player.get::<Draft>().reinforcement;
    player.click("Begin Adventure");
    let set = player.character().reinforcement;
    assert!(attack > 0 && (set.attack, set.defence) == (attack, defence));
    assert_eq!(player.modals(), [Modal::PROMPT]);
}

#[test]
fn a_gamepad_reaches_the_rulesets() {
    let mut player = Player::in_main_menu();
    player.offer_haunted();
    player.push(&[South, DPadUp, DPadUp]);
    let way =
        if player.is_on("Haunted") { DPadRight } else { bevy::prelude::GamepadButton::DPadLeft };
    if !player.is_on("Classic") {
        player.push(&[way]);
    }
    assert!(player.is_on("Classic"));
    player.push(&[South]);
    assert_eq!(player.get::<Lobby>().rules.name(), "classic");
}

#[test]
fn new_game_and_the_daily_run_are_haunted_until_the_player_chooses_otherwise() {
    for way_in in ["New Game", "Daily Run"] {
        for (choice, expected) in [(None, "haunted"), (Some("Classic"), "classic")] {
            let mut player = Player::in_main_menu();
            player.offer_haunted();
            player.click("New Game");
            choice.into_iter().for_each(|choice| player.click(choice));
            for button in ["Back", way_in, "Begin Adventure"] {
                player.click(button);
            }
            assert_eq!(player.get::<Run>().rules().map(|it| it.name()), Some(expected));
        }
    }
}

#[test]
fn a_scene_is_answered_and_what_came_of_it_is_told_over_the_map() {
    for work in WAYS {
        let mut player = Player::haunted(&format!("({ROOM})"));
        spawn(&mut player, "altar", 2);
        player.tap(&[ArrowRight]);
        let scene = player.get::<Run>().seen.prompt.clone().expect("a scene");
        assert!(player.modals() == [Modal::PROMPT] && player.says(&scene.look.description));
        work(&mut player, "Look Around");
        player.click(&scene.look.name);
        work(&mut player, &scene.options[scene.options.len() - 1].text);
        assert_eq!((player.modals(), &player.get::<Run>().seen.prompt), (&[][..], &None));
        assert!(player.is_spoken());
    }
}

#[test]
fn a_territory_has_a_title_and_a_named_curse_an_entrance_that_leave_as_play_goes_on() {
    let mut player = Player::haunted(&format!(r#"({ROOM}, territory: "transit")"#));
    player.watch_map(48.0);
    let territory = player.get::<Run>().seen.get::<TerritoryView>().cloned().expect("a territory");
    assert!(player.says(&territory.look.description));
    spawn(&mut player, "weeping_passenger", 5);
    let horror = player.get::<Run>().seen.units[0].look.clone();
    assert!(player.says(&horror.description) && !player.says(&territory.look.description));
    player.tap(&[Insert; 6]);
    assert!(player.says(&horror.description));
    player.tap(&[Space]);
    assert!(!player.says(&horror.description));
}

#[test]
fn jogo_can_read_his_keepsakes() {
    let fields = r#"player: (clan: "jogo", items: ["last_ticket"])"#;
    let mut player = Player::haunted(&format!("({ROOM}, {fields})"));
    player.click("Inventory");
    let ticket = player.get::<Run>().seen.player.items[0].clone();
    assert_eq!(player.modals(), [features::items::PANEL]);
    assert!(player.says(&ticket.summary) && player.says(&ticket.look.description));
}

#[test]
fn a_forecast_tells_an_attack_that_stops_working_from_one_that_never_does() {
    let verdict = |others: &str| {
        let mut player = Player::haunted(&format!(
            r#"(floor: 8, map: ["M.....K", ".......", "..@.a..", ".......", "M.M...K"],
            player: (clan: "nanami", max_hp: 2000, attack: 40, items: ["cursed_tanto"]),
            units: {{'a': (kind: "hanging_shrine", statuses: {{"shrine_vigil": 1}})}},
            others: [{others}])"#
        ));
        let shrine = player.get::<Run>().seen.units.iter().find(|it| it.unique).map(|it| it.id);
        player.change::<Pointed>(|pointed| pointed.0 = shrine);
        let exchange = player.get::<ForecastState>().exchange.as_ref().expect("an exchange");
        shell::verdict(exchange.forecast.as_ref().expect("a forecast"), false).0
    };
    assert!(verdict("").starts_with("Stops at "), "{}", verdict(""));
    assert_eq!(verdict(r#"(kind: "bound_spirit", at: (0, 2))"#), "Never, with this");
}
