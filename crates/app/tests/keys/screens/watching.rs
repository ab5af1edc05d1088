//! The viewer's bar, by mouse and by gamepad.

use bevy::prelude::GamepadButton::{DPadRight, Select, South, West};
use guide::HintsSeen;
use session::Run;
use viewer::Viewer;

use super::player::Player;

fn watching() -> Player {
    let frozen = include_bytes!("../../../../storage/tests/fixtures/v1.replay");
    let mut player = Player::in_main_menu();
    player.watch(storage::Recording::read(&frozen[..]).expect("a whole recording"));
    player
}

#[test]
fn the_bar_jumps_steps_and_leaves_and_no_hint_is_used_up() {
    let mut player = watching();
    assert!(player.find("Explore").is_none());
    player.click("Pause");
    player.click("Floor 4");
    assert_eq!(player.get::<Run>().seen.floor, 4);
    player.click("Step back");
    assert_eq!(player.get::<Run>().seen.floor, 3);
    player.click("Faster");
    assert_eq!(player.get::<Viewer>().speed(), 15);

    let tab = player.place_of("Floor 2");
    player.click_at(tab.center_bottom() + [0.0, 9.0].into());
    let viewer = player.get::<Viewer>();
    let middle = viewer.chapters[1].frame.midpoint(viewer.chapters[2].frame);
    assert!(viewer.frame().abs_diff(middle) < 4);

    player.click("Play");
    (0..20).for_each(|_| player.click("Faster"));
    assert!(player.get::<HintsSeen>().ids.is_empty());
    player.click("Leave");
    assert!(player.find("New Game").is_some());
}

#[test]
fn a_gamepad_pauses_steps_and_reaches_the_bar() {
    let mut player = watching();
    player.push(&[West, DPadRight, DPadRight]);
    assert_eq!((player.get::<Viewer>().frame(), player.get::<Viewer>().is_playing()), (2, false));
    player.push(&[Select]);
    assert!(player.is_on("Previous floor"));
    player.push(&[South]);
    assert_eq!(player.get::<Viewer>().frame(), 0);
}
