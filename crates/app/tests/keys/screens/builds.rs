//! Drafts, and what the screen says of packs and elites.

use bevy::prelude::KeyCode::Space;
use rules::{DraftView, Perks};
use session::{Modal, Run, Settings};

use super::player::{Player, WAYS};

const ROOM: &str = r#"map: ["........", ".@....a.", "........"]"#;

#[test]
fn a_draft_says_what_each_offer_does_and_takes_the_one_that_is_chosen() {
    for work in WAYS {
        let mut player = Player::haunted(r#"(map: ["@.."], player: (drafts: ["grade"]))"#);
        player.pause();
        assert_eq!(player.modals(), [Modal::PROMPT]);
        let offers = DraftView::asked(&player.get::<Run>().seen).expect("a draft").offers.clone();
        assert!(offers.iter().all(|it| player.says(&it.look.name) && player.says(&it.summary)));
        work(&mut player, &offers[1].look.name);
        let held = Vec::from_iter(player.character().list::<Perks>().iter().map(|it| &it.id));
        assert_eq!((held, player.modals()), (vec![&offers[1].id], &[][..]));
    }
}

#[test]
fn an_elites_modifier_and_then_its_kind_each_get_a_card_while_hints_are_on() {
    let elite =
        r#"units: {'a': (kind: "paper_mask", inert: true, statuses: {"elite_thorned": 1})}"#;
    let cards = |hints: bool| {
        let mut player = Player::haunted(&format!("({ROOM}, {elite})"));
        player.change(|settings: &mut Settings| settings.hints = hints);
        player.tap(&[Space]);
        player.tap(&[Space]);
        serde_json::to_value(player.get::<features::first_sight::KindsMet>()).expect("a list")
    };
    assert_eq!(cards(true), serde_json::json!(["elite_thorned", "paper_mask"]));
    assert_eq!(cards(false), serde_json::json!([]));
}

#[test]
fn two_attacks_on_one_tile_are_warned_of_by_their_sum() {
    let toads = r#"units: {'a': (kind: "spitting_toad"), 'b': (kind: "spitting_toad")}"#;
    let mut player = Player::haunted(&format!(r#"(map: ["a...@...b"], {toads})"#));
    player.tap(&[Space]);
    assert!(player.says("2 attacks: 12 damage"));
}

#[test]
fn a_forecast_says_when_the_turns_to_kill_leave_a_guard_out() {
    let units = r#"units: {'a': (kind: "gutter_imp"), 'b': (kind: "paper_mask")}"#;
    let scenario = format!(r#"(map: ["@ab"], player: (items: ["cursed_tanto"]), {units})"#);
    let player = Player::haunted(&scenario);
    let exchange = player.get::<orders::ForecastState>().exchange.as_ref().expect("an exchange");
    let verdict = shell::verdict(exchange.forecast.as_ref().expect("a forecast"), false).0;
    assert_eq!(verdict.as_str(), "2 attacks without its guard");
}
