//! Writes the controls screen's lines from the bindings in force.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use rules::Direction;
use session::{KeyHelp, KeyHelpLine, KeyNames, Modal, Phase};

use crate::action::Action;
use crate::bindings::{AbilityKeys, COMMON_ABILITIES, SYMBOLS};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (describe_bindings, name_keys).in_set(Phase::Draw));
}

const WHEEL: &str = "Wheel";

fn describe_bindings(
    map: Single<&InputMap<Action>, Changed<InputMap<Action>>>,
    abilities: Res<AbilityKeys>,
    mut help: ResMut<KeyHelp>,
) {
    use Action::*;
    help.0.clear();
    let mut line = |group: &str, actions: &[Action], text: &str| {
        let mut keys: Vec<_> = actions.iter().flat_map(|&action| caps(&map, action)).collect();
        // Both ways of the wheel share one cap, which comes last.
        keys.sort_by_key(|cap| cap == WHEEL);
        keys.dedup();
        help.0.push(KeyHelpLine { group: group.into(), keys, action: text.into() });
    };
    for (direction, text) in [
        (Direction::North, "Move or attack north"),
        (Direction::South, "South"),
        (Direction::West, "West"),
        (Direction::East, "East"),
        (Direction::NorthWest, "North-west"),
        (Direction::NorthEast, "North-east"),
        (Direction::SouthWest, "South-west"),
        (Direction::SouthEast, "South-east"),
    ] {
        line("Moving", &[Step(direction)], text);
    }
    line("Moving", &[Wait], "Wait (hold to repeat, like a move)");
    line("Moving", &[Stairs, Confirm], "Take the stairs that you stand on");
    line("Moving", &[Confirm], "Open the shop or machine underfoot");
    line("Map", &[Select], "Inspect a tile");
    line("Map", &[Deselect], "Stop inspecting or aiming");
    line("Map", &[ZoomIn, ZoomOut], "Zoom in and out");
    line("Map", &[Pan], "Look around");
    line("Game", &[Back], "Cancel, close or pause");
    line("Game", &[Help], "Show these controls");
    line("Game", &[Restart], "After a run ends, start again");
    for (&key, names) in &abilities.0 {
        let common = COMMON_ABILITIES.iter().find(|it| it.0 == key).map(|&(.., name)| name);
        let text = match &names[..] {
            [only] => only,
            [] => common.unwrap_or("A clan technique, once learned"),
            _ => "Your clan's technique",
        };
        line("Techniques", &[Ability(key)], text);
    }
    line("Techniques", &[Tool], "Use the equipped tool");
    line("Techniques", &[NextTarget], "Next target (moves aim too)");
    line("Techniques", &[Select], "Aim there; click again to cast");
    line("Techniques", &[Wait, Confirm], "Cast (so does its own key)");
    for (panel, text) in [
        (Modal::Inventory, "Inventory"),
        (Modal::Customize, "Technique customization"),
        (Modal::Vows, "Binding Vows"),
        (Modal::Advancement, "Grade Advancement"),
        (Modal::Debug, "Debug menu"),
    ] {
        line("Panels", &[Panel(panel)], text);
    }
}

fn name_keys(
    map: Single<&InputMap<Action>, Changed<InputMap<Action>>>,
    abilities: Res<AbilityKeys>,
    mut names: ResMut<KeyNames>,
) {
    use Action::*;
    let fixed = [
        ("explore", Explore),
        ("rest", Rest),
        ("destinations", Panel(Modal::Destinations)),
        ("finish", Finish),
        ("attack_down", Reinforce(-1, 0)),
        ("attack_up", Reinforce(1, 0)),
        ("defence_down", Reinforce(0, -1)),
        ("defence_up", Reinforce(0, 1)),
        ("forecast", Panel(Modal::Forecast)),
        ("history", Panel(Modal::History)),
        ("manual", Manual),
        ("help", Help),
        ("inventory", Panel(Modal::Inventory)),
        ("customize", Panel(Modal::Customize)),
        ("vows", Panel(Modal::Vows)),
        ("advancement", Panel(Modal::Advancement)),
        ("debug", Panel(Modal::Debug)),
        ("tool", Tool),
        ("next_target", NextTarget),
        ("wait", Wait),
        ("confirm", Confirm),
        ("back", Back),
        ("stairs", Stairs),
        ("restart", Restart),
    ];
    let fixed = fixed.map(|(name, action)| (name.to_owned(), action));
    let learned = abilities
        .0
        .keys()
        .map(|&key| (format!("ability_{}", key.to_ascii_lowercase()), Ability(key)));
    let first_cap = |(name, action)| Some((name, caps(&map, action).into_iter().next()?));
    names.0 = fixed.into_iter().chain(learned).filter_map(first_cap).collect();
}

/// The label of everything that is bound to an action, each once.
fn caps(map: &InputMap<Action>, action: Action) -> Vec<String> {
    let symbols = SYMBOLS.iter().filter(|(_, bound)| *bound == action);
    let inputs = map.get_buttonlike(&action).into_iter().flatten();
    let mut caps: Vec<_> = symbols.map(|(symbol, _)| (*symbol).to_owned()).collect();
    caps.extend(inputs.filter_map(|input| cap(input.as_ref().as_reflect())));
    caps.dedup();
    caps
}

fn cap(input: &dyn Reflect) -> Option<String> {
    if let Some(&key) = input.downcast_ref::<KeyCode>() {
        return Some(key_cap(key));
    }
    if input.is::<MouseScrollDirection>() {
        return Some(WHEEL.into());
    }
    input.downcast_ref::<MouseButton>().map(|button| match button {
        MouseButton::Middle => "Middle drag".into(),
        button => format!("{button:?} click"),
    })
}

fn key_cap(key: KeyCode) -> String {
    match key {
        KeyCode::Escape => "Esc".into(),
        KeyCode::Backquote => "`".into(),
        KeyCode::BracketLeft => "[".into(),
        KeyCode::BracketRight => "]".into(),
        KeyCode::Semicolon => ";".into(),
        KeyCode::Quote => "'".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::NumpadEnter => "Enter".into(),
        key => {
            let name = format!("{key:?}").replace("Numpad", "Num ");
            let bare = ["Key", "Digit", "Arrow"].iter().find_map(|kind| name.strip_prefix(kind));
            bare.unwrap_or(&name).into()
        }
    }
}
