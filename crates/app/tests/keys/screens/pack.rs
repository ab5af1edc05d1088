//! The pack, its pickers, notes and discoveries, each by mouse and by keyboard.

use bevy::prelude::KeyCode::*;
use session::{Modal, Run};

use super::player::{Player, WAYS};

fn holding(fields: &str) -> Player {
    Player::haunted(&format!(r#"(map: ["@....."], player: ({fields}))"#))
}

fn turn(player: &Player) -> u64 {
    player.get::<Run>().seen.turn
}

#[test]
fn the_pack_stays_open_for_what_is_free_and_closes_for_a_turn() {
    for work in WAYS {
        let mut player = holding(r#"food: 500, spare: ["rice_ball", "steel_katana"]"#);
        player.tap(&[KeyI]);
        work(&mut player, "Steel Katana");
        work(&mut player, "Equip");
        assert!(player.character().items[1].equipped);
        work(&mut player, "Drop");
        assert_eq!((player.character().items.len(), turn(&player)), (1, 0));
        work(&mut player, "Take");
        work(&mut player, "Rice Ball");
        work(&mut player, "Eat");
        assert_eq!((player.modals(), turn(&player)), (&[][..], 1));
        assert_eq!(player.character().items[0].id, "steel_katana");
    }
}

#[test]
fn the_key_of_a_command_opens_a_picker_of_what_fits() {
    let mut player = holding(r#"spare: ["rice_ball", "fury_elixir"], identified: ["fury_elixir"]"#);
    let slot = player.place_of("Rice Ball");
    player.tap(&[bevy::prelude::KeyCode::Digit6]);
    assert_eq!(player.modals(), [Modal::picker(consumables::DRINK)]);
    assert_eq!(player.place_of("Rice Ball"), slot, "it is only on the hotbar");
    player.click("Elixir of Fury");
    assert_eq!((player.character().items.len(), turn(&player)), (1, 1));
}

#[test]
fn a_guess_is_typed_or_chosen_and_one_that_is_too_long_is_explained() {
    let mut player = holding(r#"spare: ["fury_elixir"]"#);
    player.tap(&[KeyI]);
    player.click("Note");
    player.write("bad?");
    player.tap(&[Enter]);
    assert_eq!(
        (
            player.modals(),
            player.character().items[0].get::<identification::Guess>().map_or("", |it| &it.0)
        ),
        (&[features::items::PANEL][..], "bad?")
    );

    player.click("Note");
    player.write(&"x".repeat(30));
    player.click("Write");
    assert!(player.says("at most 24 characters"));
    player.click("Vertigo");
    assert_eq!(
        (
            player.character().items[0].get::<identification::Guess>().map_or("", |it| &it.0),
            turn(&player)
        ),
        ("vertigo?", 0)
    );
}

#[test]
fn nothing_in_the_pack_tells_what_an_unknown_thing_is_and_discoveries_do_once_it_is_known() {
    let mut player = holding(r#"spare: ["fury_elixir", "fury_elixir"]"#);
    let disguise = player.character().items[0].look.name.clone();
    player.tap(&[KeyI]);
    assert!(player.says(&disguise) && !player.says("Fury"));
    player.click("Discoveries");
    assert!(player.find("Elixirs  0/").is_some() && !player.says(&disguise));
    player.tap(&[Escape]);
    player.click("Drink");
    player.tap(&[Backslash]);
    assert!(player.find("Elixirs  1/").is_some() && player.says(&disguise));
}

#[test]
fn the_sidebar_offers_a_search_and_a_find_to_devour() {
    let mut player = Player::haunted(
        r#"(map: ["@....."], player: (clan: "jogo"), drops: [(item: "steel_katana", at: (1, 0))],
            secrets: [(is: "bell_trap", at: (3, 0))])"#,
    );
    player.click("Loose Board");
    player.tap(&[ArrowRight]);
    player.click("Steel Katana");
    assert_eq!((turn(&player), player.get::<Run>().seen.things.len()), (3, 0));
}

#[test]
fn gear_is_shown_beside_what_is_in_its_slot() {
    let mut player =
        holding(r#"items: ["cursed_tanto"], spare: ["steel_katana", "training_uniform"]"#);
    player.tap(&[KeyI]);
    player.click("Training Uniform");
    assert!(!player.says("Equipped now"));
    player.click("Steel Katana");
    assert!(player.says("Equipped now  Wrapped Cursed Tanto: Strikes are cursed"));
}

#[test]
fn known_gear_shows_the_numbers_that_it_would_change_and_an_unknown_ring_does_not() {
    let mut player = holding(r#"spare: ["steel_katana"]"#);
    player.tap(&[KeyI]);
    assert!(player.says("Strike damage") && player.says("5 → 8"));
    for (known, shown) in [("", false), (r#""might_ring""#, true)] {
        let mut player = holding(&format!(r#"spare: ["might_ring"], identified: [{known}]"#));
        player.tap(&[KeyI]);
        assert_eq!(player.says("If equipped"), shown);
    }
}
