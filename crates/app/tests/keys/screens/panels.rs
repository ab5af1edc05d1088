//! The panels of a run, each by mouse and by keyboard.

use bevy::prelude::KeyCode::*;
use rules::{CustomizationView, ProgressView};
use session::Run;

use super::player::{Player, WAYS};

#[test]
fn the_inventory_unequips_and_equips() {
    for work in WAYS {
        let mut player = Player::in_tower(r#"items: ["steel_katana"]"#);
        player.tap(&[KeyI]);
        work(&mut player, "Unequip");
        assert!(!player.character().items[0].equipped);
        work(&mut player, "Equip");
        assert!(player.character().items[0].equipped);
        work(&mut player, "Close");
        assert_eq!((player.modals(), player.get::<Run>().seen.turn), (&[][..], 0));
    }
}

#[test]
fn the_shop_sells_only_what_can_be_paid_for() {
    for (points, bought) in [(0, 0), (500, 1)] {
        let mut player = Player::in_tower(&format!("points: {points}"));
        player.tap(&[ArrowRight]);
        assert_eq!(player.modals(), [features::shop::PANEL]);
        player.choose("Buy for");
        assert_eq!(player.character().items.len(), bought);
        player.click("Buy for");
        assert_eq!(ProgressView::of(player.character()).points < points, bought > 0);
    }
}

#[test]
fn an_advancement_sells_upgrades_and_warns_before_it_ends() {
    for work in WAYS {
        let mut player = Player::in_tower("");
        player.send(session::Intent::Play(rules::ProgressView::debug_grant(100)));
        player.tap(&[KeyC]);
        let before = ProgressView::of(player.character()).points;
        player.tap(&[Tab, Space]);
        assert!(ProgressView::of(player.character()).points < before);
        work(&mut player, "Finish Advancement");
        work(&mut player, "Keep Spending");
        assert_eq!(player.modals(), [features::advancement::PANEL]);
        work(&mut player, "Finish Advancement");
        player.pause();
        work(&mut player, "Finish");
        assert!(player.modals().is_empty() && !ProgressView::of(player.character()).can_advance);
    }
}

#[test]
fn a_vow_is_taken() {
    for work in WAYS {
        let mut player = Player::in_tower("");
        player.tap(&[KeyB]);
        work(&mut player, "Take the Vow");
        assert!(player.character().list::<vows::Vows>().iter().any(|vow| vow.active));
    }
}

#[test]
fn output_is_customized_and_the_arrows_stay_out_of_it() {
    for work in WAYS {
        let mut player = Player::in_tower("");
        player.tap(&[KeyT]);
        work(&mut player, "1.25×");
        player.tap(&[ArrowRight, ArrowDown]);
        assert_eq!(CustomizationView::of(player.character()).output, 125);
        assert!(!player.is_on("1.50×") && !player.is_on("Expanded Area"));
    }
}

#[test]
fn the_sidebar_is_reached_and_left_without_passing_a_turn() {
    let mut player = Player::in_tower("");
    player.tap(&[KeyS]);
    player.choose("+");
    player.tap(&[Space, Escape]);
    assert_eq!(player.character().reinforcement.defence, 2);
    assert_eq!((player.modals(), player.get::<Run>().seen.turn), (&[][..], 0));
    player.tap(&[Space]);
    assert_eq!(player.get::<Run>().seen.turn, 1);
}

#[test]
fn the_mouse_cancels_and_confirms_an_aim() {
    let mut player = Player::in_tower("");
    for (answer, turn) in [("Cancel", 0), ("Cast", 1)] {
        player.click("Limitless");
        player.click(answer);
        assert_eq!(player.get::<Run>().seen.turn, turn);
    }
}

#[test]
fn the_mouse_takes_the_stairs_underfoot() {
    let mut player = Player::in_tower("");
    player.tap(&[ArrowDown]);
    let seen = &player.get::<Run>().seen;
    assert_eq!(seen.floor, 2);
    let stairs = seen.map.terrain(seen.player.unit.pos).unwrap().look.name.clone();
    player.click(&stairs);
    assert_eq!(player.get::<Run>().seen.floor, 1);
}

#[test]
fn the_debug_menu_spawns_what_was_searched_for_and_goes_to_a_floor() {
    let mut player = Player::in_tower("");
    player.tap(&[Backquote]);
    player.click_field();
    player.write("boss nanami");
    player.click("Spawn Beside Me");
    assert!(player.get::<Run>().seen.units.iter().any(|unit| unit.kind == "boss_nanami"));
    assert!(player.modals().is_empty());
    player.send(session::Intent::Open(dev::MENU));
    player.click("Go to Floor 2");
    assert_eq!((player.modals(), player.get::<Run>().seen.floor), (&[][..], 2));
}

#[test]
fn the_banner_folds_and_opens_again_for_a_new_problem() {
    let mut player = Player::in_tower("");
    let find = |player: &mut Player, message: &'static str| {
        let problem = rules::Problem::at("pack.ron", "(helth: 3)", 1, message);
        player.change(|faults: &mut session::Faults| faults.set("test", vec![problem]));
    };
    find(&mut player, "unknown field: try another");
    assert!(player.says("pack.ron, line 1") && player.says("Try another"));
    player.click("Hide");
    assert!(player.says("1 problem") && !player.says("Try another"));
    find(&mut player, "unknown field: try a third");
    assert!(player.says("Try a third"));
}
