//! Presets, changed bindings and the names that labels take from them.

use bevy::prelude::KeyCode::*;
use controls::{Bindings, Device, Keymap, Preset};
use rules::Pos;
use session::{KeyNames, Modal};

use crate::game::{Game, empty_room, walled};

fn with_bindings(scenario: &str, bindings: &str) -> Game {
    let mut game = Game::new(scenario);
    game.0.insert_resource(ron::from_str::<Bindings>(bindings).expect("valid bindings"));
    game.pass(1);
    game
}

#[test]
fn every_preset_gives_every_action_a_key_of_its_own() {
    let game = Game::new(&empty_room());
    for preset in Preset::ALL {
        let (keymap, label) =
            (game.keymap(&Bindings { preset, ..Default::default() }, &[]), preset.title());
        // Abilities fill the first slots, and have keys of their own.
        let is_first_slot = |name: &str| (1..=6).any(|slot| name == format!("slot_{slot}"));
        for entry in keymap.actions().iter().filter(|it| !is_first_slot(&it.name)) {
            assert!(!entry.on(Device::Keyboard).is_empty(), "{label} lacks {}", entry.name);
            for device in [Device::Keyboard, Device::Pad] {
                for input in entry.on(device) {
                    assert!(keymap.rival(&entry.name, device, input).is_none(), "{label}: {input}");
                }
            }
        }
    }
}

#[test]
fn the_laptop_and_vi_presets_step_in_all_eight_directions() {
    for (preset, keys) in [
        ("laptop", [KeyI, KeyO, KeyL, Period, Comma, KeyM, KeyJ, KeyU]),
        ("vi", [KeyK, KeyU, KeyL, KeyN, KeyJ, KeyB, KeyH, KeyY]),
    ] {
        let room = walled(&["....", "....", "@...", "...."], "");
        let mut game = with_bindings(&room, &format!("(preset: {preset})"));
        let octagon = [(1, 2), (2, 1), (3, 1), (4, 2), (4, 3), (3, 4), (2, 4), (1, 3)];
        for (key, (x, y)) in keys.into_iter().zip(octagon) {
            game.tap(&[key]);
            assert_eq!(game.player().unit.pos, Pos::new(x, y), "{preset}: {key:?}");
        }
    }
}

#[test]
fn unknown_names_are_ignored_and_missing_ones_keep_their_defaults() {
    let stored = r#"(preset: dvorak, keys: {"fly": ["Space"], "inventory": ["K"]}, wings: 2)"#;
    let mut game = with_bindings(&empty_room(), stored);
    game.tap(&[KeyI, Space, KeyK]);
    assert_eq!((game.turn(), game.modals()), (1, vec![features::items::PANEL]));
    let names = game.0.world().resource::<KeyNames>();
    assert_eq!(["inventory", "ability_x", "move"].map(|it| names.of(it)), ["K", "X", "Arrows"]);
}

#[test]
fn bindings_survive_being_stored() {
    let mut bindings = Bindings { preset: Preset::Vi, ..Default::default() };
    bindings.set("rest", Device::Pad, vec!["LB+RS".into()]);
    assert_eq!(ron::from_str(&ron::to_string(&bindings).unwrap()), Ok(bindings));
}

#[test]
fn escape_goes_back_whatever_was_stored() {
    let mut game = with_bindings(&empty_room(), r#"(keys: {"back": [], "wait": ["Esc"]})"#);
    game.tap(&[Escape]);
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::PAUSE]));
}

#[test]
fn an_ability_is_listed_by_its_own_name() {
    let game = Game::new(&empty_room());
    let lapse = game.0.world().resource::<Keymap>().entry("ability_1").unwrap();
    assert!(lapse.label.contains("Limitless") && lapse.on(Device::Keyboard) == ["1"]);
}

#[test]
fn the_settings_and_bindings_that_the_release_stored_still_hold() {
    let folder = tempfile::tempdir().unwrap();
    let stored = session::SaveState::open(folder.path().into()).unwrap();
    stored.worker.set_setting("settings", r#"{"music":35,"effects":85,"interface_scale":110,"full_screen":false,"ascii":true,"reduced_motion":false,"reduced_flashes":false,"animation_speed":100,"hints":false,"palette":"tritanopia"}"#.into());
    stored.worker.set_setting("bindings", r#"{"preset":"vi","keys":{"vows":["F5"],"wait":["@"]},"buttons":{"inventory":["RB+B"],"tool":[]}}"#.into());
    let rules = rules::Rules::classic().unwrap();
    let mut app = bevy::app::App::new();
    app.insert_resource(session::Run::new(rules::Game::new(&rules, &Default::default()).unwrap()));
    app.insert_resource(session::Lobby::new(rules, Default::default())).insert_resource(stored);
    let mut game = Game::around(app);
    let settings = *game.0.world().resource::<session::Settings>();
    assert_eq!(
        (settings.music, settings.ascii, settings.palette),
        (35, true, session::Palette::Tritanopia)
    );
    game.type_symbol(bevy::input::keyboard::Key::Character("@".into()));
    game.tap(&[F5]);
    assert_eq!((game.turn(), game.modals()), (1, vec![features::vows::PANEL]));
    let keymap = game.0.world().resource::<Keymap>();
    let on = |name, device| keymap.entry(name).unwrap().on(device).join(" ");
    assert_eq!(
        [
            on("inventory", Device::Pad),
            on("ability_h", Device::Keyboard),
            on("sheet", Device::Keyboard)
        ],
        ["RB+B", "W", ""]
    );
}
