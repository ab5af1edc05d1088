//! The Mods screen, and saves that need packs.

use std::fs;
use std::path::{Path, PathBuf};

use abilities::Ability;
use bevy::prelude::*;
use launch::{ModList, Origin};
use rules::Ruleset;
use session::{Folders, Intent, Lobby, Packs, Run, SaveState, Screen};

use super::player::{Player, WAYS};

fn write(folder: &Path, name: &str, needs: &str, health: &str) -> PathBuf {
    let text = format!(
        r#"(manifest: (name: "{name}", author: "Someone", needs: [{needs}]),
            creatures: {{"gojo": Change(parts: (stats: ({health})))}})"#
    );
    fs::create_dir_all(folder.join(name)).expect("a writable folder");
    fs::write(folder.join(name).join("manifest.ron"), text).expect("a writable folder");
    folder.join(name)
}

fn mods(player: &Player) -> PathBuf {
    launch::mods_folder(&player.get::<SaveState>().folder)
}

fn in_force(player: &Player) -> Vec<String> {
    player.get::<Lobby>().rules.pack_names().into()
}

fn drop_on_window(player: &mut Player, path: &Path) {
    player.world().write_message(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: path.into(),
    });
    player.settle();
}

fn begin(player: &mut Player) {
    player.send(Intent::Show(Screen::Creation));
    player.click("Begin Adventure");
    player.tap(&[KeyCode::Space]);
    player.send(Intent::Show(Screen::MainMenu));
}

#[test]
fn a_mod_is_switched_on_and_off_and_the_choice_is_stored() {
    for work in WAYS {
        let mut player = Player::in_main_menu();
        let folder = write(&mods(&player), "Stout", "", "health: 77");
        work(&mut player, "Mods");
        assert!(player.says("by Someone"));
        work(&mut player, "Switch On");
        assert_eq!(
            (in_force(&player), &player.get::<Folders>().0),
            (vec!["Stout".into()], &vec![folder])
        );
        let stored = player.get::<SaveState>().worker.ask(|store| store.setting(ModList::SETTING));
        assert_eq!(stored.unwrap().unwrap(), r#"["Stout"]"#);
        work(&mut player, "Switch Off");
        assert_eq!(in_force(&player), [""; 0]);
    }
}

#[test]
fn a_dropped_pack_is_installed_and_brings_what_it_needs_under_it() {
    let (mut player, elsewhere) = (Player::in_main_menu(), tempfile::tempdir().unwrap());
    write(&mods(&player), "Under", "", "health: 50");
    drop_on_window(&mut player, &write(elsewhere.path(), "Over", r#""under""#, "health: 60"));
    assert!(mods(&player).join("Over/manifest.ron").exists());
    assert_eq!(
        (player.modals(), in_force(&player)),
        (&[menus::MODS][..], vec!["Under".into(), "Over".into()])
    );

    let path = mods(&player).join("Over");
    session::packs::change(player.world(), &path, |list| list.shift(&path, -1));
    player.settle();
    assert!(player.says("needs the pack") && in_force(&player)[0] == "Under");

    fs::write(elsewhere.path().join("a.txt"), "").unwrap();
    drop_on_window(&mut player, &elsewhere.path().join("a.txt"));
    assert!(player.says("a.txt"));
}

#[test]
fn a_mod_goes_off_when_one_that_it_needs_is_deleted() {
    let mut player = Player::in_main_menu();
    let under = write(&mods(&player), "Under", "", "health: 50");
    let over = write(&mods(&player), "Over", r#""Under""#, "health: 60");
    drop_on_window(&mut player, &over);
    fs::remove_dir_all(under).unwrap();
    player.click("Look Again");
    let row = &player.get::<Packs>().list.rows[0];
    assert!(
        in_force(&player).is_empty() && !row.is_on && row.problems[0].message.contains("Under")
    );
}

#[test]
fn a_broken_mod_stays_off_and_shows_its_errors() {
    let mut player = Player::in_main_menu();
    write(&mods(&player), "Broken", "", "helth: 1");
    player.click("Mods");
    player.click("Switch On");
    assert!(player.says("helth") && player.says("manifest.ron:2"));
    assert!(in_force(&player).is_empty() && !player.get::<Packs>().list.rows[0].is_on);
}

#[test]
fn a_mod_that_has_broken_since_is_left_off_at_launch() {
    let data = tempfile::tempdir().unwrap();
    write(&launch::mods_folder(data.path()), "Broken", "", "helth: 1");
    let sound = write(&launch::mods_folder(data.path()), "Sound", "", "health: 9");
    let origin = Origin { ruleset: Ruleset::classic(), checkout: None, packs: Vec::new() };
    let mut list =
        ModList::open(&origin, data.path(), || Some(r#"["Sound", "Broken", "Gone"]"#.into()));
    assert_eq!(list.drop_the_broken(|it| it.load().map(drop)), ["Broken"]);
    assert_eq!(list.folders(), [sound]);
}

#[test]
fn continue_gives_each_run_its_own_packs_and_a_ranked_run_keeps_its_rank() {
    let mut player = Player::in_main_menu();
    begin(&mut player);
    let born = player.character().unit.max_hp;
    let folder = write(&mods(&player), "Stout", "", "health: 77");
    drop_on_window(&mut player, &folder);
    player.click("Close");
    begin(&mut player);
    session::packs::change(player.world(), &folder, |list| list.switch(&folder, false));
    let [modded, plain] = [0, 1].map(|at| player.get::<SaveState>().saves[at].run);
    for (run, health, unranked) in
        [(modded, born + 47, true), (plain, born, false), (modded, born + 47, true)]
    {
        player.send(orders::continuing::resume(Some(run)));
        player.tap(&[KeyCode::Space]);
        assert_eq!((player.screen(), player.character().unit.max_hp), (Screen::Playing, health));
        assert_eq!(player.get::<Run>().seen.unranked, unranked);
        player.send(Intent::Show(Screen::MainMenu));
    }
    player.click("New Game");
    assert_eq!(in_force(&player), [""; 0]);

    fs::remove_dir_all(folder).unwrap();
    player.send(orders::continuing::resume(Some(modded)));
    assert!(player.says("Stout, which is not in the mods folder"));
}

#[test]
fn the_keys_that_the_check_calls_taken_or_free_are_so() {
    let player = Player::in_main_menu();
    let actions = player.get::<controls::Keymap>().actions();
    let (techniques, others): (Vec<_>, Vec<_>) =
        actions.iter().partition(|it| it.name.starts_with("ability"));
    let keys = |actions: &[&controls::Action]| {
        let mut all = Vec::from_iter(
            actions
                .iter()
                .flat_map(|it| it.on(controls::Device::Keyboard))
                .filter(|it| it.len() == 1)
                .cloned(),
        );
        all.sort();
        all.concat()
    };
    let free =
        ('A'..='Z').filter(|&it| !keys(&others).contains(it) && !keys(&techniques).contains(it));
    assert_eq!(
        (keys(&others), String::from_iter(free)),
        (Ability::TAKEN_KEYS.into(), Ability::FREE_KEYS.into())
    );
}
