//! The hotbar's slots stay where they are, unless the player moves them.

use bevy::prelude::KeyCode::{F11, F12};
use orders::{Hotbar, Slotted};
use rules::Command;
use session::{Intent, Run};

use super::player::{Player, WAYS};

const PACK: &str =
    r#"(map: ["@.."], player: (hp: 5, food: 100, spare: ["rice_ball", "mending_elixir"]))"#;

fn slot_of(player: &Player, held: &Slotted) -> Option<usize> {
    player.get::<Hotbar>().slots().iter().position(|it| it.as_ref() == Some(held))
}

fn lapse(player: &Player) -> (Slotted, String) {
    let ability = &player.character().abilities[0];
    (Slotted::Ability(ability.id.clone()), ability.look.name.to_string())
}

#[test]
fn an_item_keeps_its_slot_when_its_neighbour_is_used_up() {
    let mut player = Player::haunted(PACK);
    let [food, elixir] =
        [13, 12].map(|slot| player.get::<Hotbar>().slots()[slot].clone().expect("an item"));
    player.tap(&[F12]);
    assert_eq!((slot_of(&player, &food), slot_of(&player, &elixir)), (None, Some(12)));
    player.pause();
    player.tap(&[F11]);
    assert_eq!((player.get::<Run>().seen.turn, player.character().items.len()), (2, 0));
}

#[test]
fn an_item_keeps_its_slot_when_it_is_identified() {
    let mut player = Player::haunted(
        &PACK.replace(r#""mending_elixir""#, r#""mending_elixir", "mending_elixir""#),
    );
    player.send(Hotbar::swap(12, 5));
    let disguised = player.get::<Hotbar>().slots()[5].clone();
    player.send(Hotbar::press(5));
    let known = Some(Slotted::Item("mending_elixir".into()));
    assert!(disguised != known && player.get::<Hotbar>().slots()[5] == known);
}

#[test]
fn a_drag_or_two_presses_move_a_slot_and_use_nothing() {
    for work in WAYS {
        let mut player = Player::haunted(PACK);
        let (held, name) = lapse(&player);
        for button in ["Arrange", &name, "Empty slot 4"] {
            if player.find_resource::<controls::MenuFocus>().is_some_and(|it| !it.shown) {
                player.tap(&[bevy::prelude::KeyCode::KeyS]);
            }
            work(&mut player, button);
        }
        assert_eq!(slot_of(&player, &held), Some(3));
        player.drag(player.place_of(&name).center(), player.place_of("Empty slot 7").center());
        assert_eq!((slot_of(&player, &held), player.get::<Run>().seen.turn), (Some(6), 0));
    }
}

#[test]
fn a_new_ability_takes_the_slot_that_it_was_given_before_and_moves_no_other() {
    let mut player = Player::in_tower(r#"points: 99, grade: "1", advancing: true"#);
    let stored =
        r#"{"slots": [null, null, {"ability": "limitless"}], "chosen": {"ability:red": 9}}"#;
    player.change(|hotbar: &mut Hotbar| *hotbar = serde_json::from_str(stored).unwrap());
    for lesson in ["red", "healing"] {
        player.send(Intent::Play(Command::new(&format!("learn {lesson}"))));
    }
    let places =
        ["limitless", "red", "healing"].map(|id| slot_of(&player, &Slotted::Ability(id.into())));
    assert_eq!(places, [Some(2), Some(9), Some(0)]);
}
