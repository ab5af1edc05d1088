//! The clan page, hints, forecasts, destinations and the markers on the map's edge.

use bevy::prelude::GamepadButton::{North, South};
use bevy::prelude::KeyCode::*;
use bevy_egui::egui;
use guide::HintsSeen;
use session::{Inspection, MapProjection, Modal, Run, Settings};

use super::player::{Player, WAYS};

/// The enemy is walled in, and the stairs are three steps away.
const QUIET: [&str; 3] = ["########", "#@..>#a#", "########"];

fn beside_an_enemy() -> Player {
    let mut player = Player::on_map(&["#####", "#@a.#", "#####"]);
    player.watch_map(48.0);
    player
}

#[test]
fn the_clan_page_starts_a_suggested_build_in_three_choices() {
    for work in WAYS {
        let mut player = Player::in_main_menu();
        for button in ["New Game", "Jogo", "Begin Adventure"] {
            work(&mut player, button);
        }
        assert!(player.character().unit.look.name.ends_with("Jogo"));
        assert!(player.character().reinforcement.attack > 0);
    }
}

#[test]
fn a_hint_is_put_away_by_click_or_key_and_takes_no_turn() {
    let ways: [fn(&mut Player); 2] = [|it| it.click("Got it"), |it| it.tap(&[Backspace])];
    for dismiss in ways {
        let mut player = beside_an_enemy();
        assert!(player.find("Reinforcement").is_some());
        dismiss(&mut player);
        assert!(player.get::<HintsSeen>().ids.contains("reinforcement"));
        assert_eq!(player.get::<Run>().seen.turn, 0);
    }
}

#[test]
fn a_hint_leads_to_the_manual_and_a_key_turns_them_all_off() {
    let mut player = beside_an_enemy();
    player.click("Read more");
    assert_eq!(player.modals(), [Modal::MANUAL]);
    let mut player = beside_an_enemy();
    player.tap(&[F3]);
    assert!(!player.get::<Settings>().hints && player.find("Got it").is_none());
}

#[test]
fn a_hint_leaves_the_forecast_in_view_and_that_opens_into_its_sums() {
    let mut player = beside_an_enemy();
    assert!(!player.place_of("Forecast").intersects(player.place_of("Got it")));
    for work in WAYS {
        player.click("Forecast");
        assert_eq!(player.modals(), [Modal::FORECAST]);
        work(&mut player, "Close");
        assert_eq!((player.modals(), player.get::<Run>().seen.turn), (&[][..], 0));
    }
}

#[test]
fn destinations_lead_down_by_mouse_keyboard_and_gamepad() {
    let ways: [fn(&mut Player); 3] = [
        |it| ["Go To", "Travel"].into_iter().for_each(|button| it.click(button)),
        |it| it.tap(&[KeyG, Enter]),
        |it| it.push(&[North, South]),
    ];
    for travel in ways {
        let mut player = Player::on_map(&QUIET);
        travel(&mut player);
        player.watch_map(48.0);
        assert_eq!((player.get::<Run>().seen.floor, player.modals()), (2, &[][..]));
    }
}

#[test]
fn only_an_enemy_beyond_the_edge_has_a_marker_and_a_click_on_it_inspects() {
    let mut player = Player::on_map(&["#########", "#@.....a#", "#########"]);
    player.tap(&[F3]);
    player.watch_map(48.0);
    assert!(player.find("beyond the edge").is_none());
    player.watch_map(96.0);
    player.click("Ronin: 6 tiles away");
    assert_eq!(player.get::<Inspection>().0, Some(rules::Pos::new(7, 1)));
}

#[test]
fn the_pause_menu_fits_and_has_a_panel_for_sound() {
    for work in WAYS {
        let mut player = Player::in_tower("");
        player.tap(&[Escape]);
        assert!(player.height_of("Resume") > 80.0 && player.place_of("Quit").bottom() < 560.0);
        work(&mut player, "Sound");
        assert_eq!(player.modals(), [Modal::PAUSE, menus::SOUND]);
        player.click("−");
        assert!(player.get::<Settings>().effects < Settings::default().effects);
        work(&mut player, "Done");
        assert_eq!(player.modals(), [Modal::PAUSE]);
    }
}

#[test]
fn a_distant_enemy_has_a_forecast_and_the_key_opens_its_sums() {
    let mut player = Player::on_map(&["#########", "#@.....a#", "#########"]);
    assert!(player.get::<orders::ForecastState>().exchange.is_some());
    player.tap(&[KeyE]);
    assert_eq!(player.modals(), [Modal::FORECAST]);
}

#[test]
fn sealed_stairs_are_not_offered() {
    let mut player = Player::in_tower("");
    player.tap(&[ArrowDown]);
    assert!(player.find("Stairs Up").is_some());
    let mut player = Player::in_scenario(r#####"(floor: 2, map: ["####", "#@>#", "####"])"#####);
    player.tap(&[ArrowRight]);
    player.pause();
    player.tap(&[Enter]);
    assert_eq!(player.get::<Run>().seen.floor, 3);
    assert!(player.find("Stairs Up").is_none());
}

#[test]
fn the_question_about_upkeep_can_be_answered_for_good() {
    let hall = format!("@{}", ".".repeat(40));
    let mut player = Player::in_scenario(&format!(r#"(map: [{hall:?}], player: (clan: "zenin"))"#));
    player.send(session::Intent::Play(rules::Command::new("use gyokuken")));
    player.tap(&[KeyO]);
    player.pause();
    player.click("Always dismiss");
    assert!(player.get::<Settings>().always_dismiss_upkeep);
    assert_eq!((player.modals(), player.character().upkeep), (&[][..], 0));
}

#[test]
fn the_forecast_moves_to_a_corner_that_hides_no_enemy() {
    let (top_left, top_right, bottom_right) = ((2, 1), (12, 1), (12, 5));
    for taken in [&[top_right][..], &[top_right, top_left], &[top_right, top_left, bottom_right]] {
        let glyph = |x, y| match (x, y) {
            (7, 3) => '@',
            (8, 3) => 'a',
            _ => '.',
        };
        let rows = Vec::from_iter((0..7).map(|y| String::from_iter((0..15).map(|x| glyph(x, y)))));
        let other =
            |(x, y): &(i32, i32)| format!(r#"(kind: "ronin", inert: true, at: ({x}, {y})),"#);
        let (units, others) =
            (r#"{'a': (kind: "ronin")}"#, String::from_iter(taken.iter().map(other)));
        let scenario = format!("(map: {rows:?}, units: {units}, others: [{others}])");
        let mut player = Player::in_scenario(&scenario);
        player.tap(&[F3]);
        player.watch_map(48.0);
        let (card, origin) = (player.place_of("Forecast"), player.get::<MapProjection>().origin);
        for &(x, y) in taken {
            let corner = egui::pos2(origin.x + 48.0 * x as f32, origin.y + 48.0 * y as f32);
            let tile = egui::Rect::from_min_size(corner, egui::Vec2::splat(48.0));
            assert!(!card.intersects(tile), "{taken:?}: {card} hides {x},{y}");
        }
    }
}
