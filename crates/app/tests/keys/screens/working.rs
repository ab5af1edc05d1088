//! Where a number comes from: the log's arithmetic, the character sheet and the archive's figures.

use bevy::prelude::KeyCode::Space;
use bevy_egui::egui::accesskit::Role;
use session::{Intent, Modal};

use super::player::Player;

const DUEL: &str = r#"(map: ["@a"], player: (clan: "nanami", items: ["steel_katana"], reinforcement: (0, 2)), units: {'a': (kind: "ronin")})"#;

#[test]
fn the_log_is_short_and_has_its_arithmetic_on_hover() {
    let mut player = Player::in_scenario(DUEL);
    player.tap(&[Space]);
    let line = player
        .all(Role::Label)
        .into_iter()
        .find(|it| it.0.contains("for 3."))
        .expect("a short line");
    assert!(!player.says("reinforcement blocks 2"));
    player.hover(line.1.center());
    player.pause();
    assert!(player.says("for 5; reinforcement blocks 2"));
}

#[test]
fn the_sheet_opens_from_the_sidebar_and_names_what_is_equipped() {
    let mut player = Player::in_scenario(DUEL);
    player.click("Character sheet");
    assert!(player.modals() == [Modal::SHEET] && player.says("Steel Katana"));
}

#[test]
fn the_archive_counts_what_is_unmet_and_gives_a_creature_its_figures() {
    let mut player = Player::in_scenario(DUEL);
    player.tap(&[Space]);
    player.send(Intent::Open(menus::ARCHIVE));
    let all = player.get::<session::Lobby>().rules.archive_contents();
    let creatures = std::collections::BTreeSet::from_iter(
        all.iter()
            .filter(|it| it.category == rules::ArchiveCategory::Creature)
            .map(|it| &it.look.art),
    );
    assert!(player.find(&format!("Creatures  1/{}", creatures.len())).is_some());
    let ronin = player.get::<session::Run>().seen.units[0].clone();
    assert!(ronin.facts.iter().all(|fact| player.says(&fact.text)) && !ronin.facts.is_empty());
}
