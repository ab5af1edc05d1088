//! The Settings screen and the manual.

use guide::HintsSeen;
use session::{Intent, Modal, Palette, Settings};

use super::player::Player;

#[test]
fn clicks_change_settings_and_bring_the_hints_back() {
    let mut player = Player::in_main_menu();
    player.offer_haunted();
    player.change(|seen: &mut HintsSeen| seen.ids = ["spirit".into()].into());
    player.send(Intent::Open(Modal::SETTINGS));
    let mut click = |label| {
        player.click(label);
        (*player.get::<Settings>(), player.get::<HintsSeen>().clone())
    };
    assert!(click("Reduced motion").0.reduced_motion);
    assert!(click("ASCII map").0.ascii);
    assert_eq!(click("One click acts").0.one_click, Some(false));
    assert_eq!(click("Tritanopia").0.palette, Palette::Tritanopia);
    assert!(!click("Hints").0.hints);
    let (settings, seen) = click("Show all hints again");
    assert!(settings.hints && seen.ids.is_empty());
    assert_eq!(click("Restore Defaults").0, Settings::default());
}

#[test]
fn typing_narrows_the_manual_and_keys_leads_to_controls() {
    let mut player = Player::in_main_menu();
    player.send(Intent::Open(Modal::MANUAL));
    player.click("Keys");
    player.click("Open Controls");
    assert_eq!(player.modals(), [Modal::MANUAL, Modal::CONTROLS]);
    player.send(Intent::Back);
    assert!(player.find("Bosses").is_some());
    player.write("PACHINKO ball");
    assert!(player.says("Pachinko") && player.find("Bosses").is_none());
}
