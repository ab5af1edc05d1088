//! Which key or button does what.

use std::collections::BTreeMap;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use rules::{AbilityView, Direction};
use session::{Lobby, Modal, Phase, Run, Screen};

use crate::action::Action;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Action>::default()).init_resource::<AbilityKeys>();
    app.world_mut().spawn(fixed_bindings());
    let may_differ = state_changed::<Screen>.or_else(resource_exists_and_changed::<Run>);
    app.add_systems(Update, bind_abilities.run_if(may_differ).before(Phase::Input));
}

/// Symbols sit on different keys in each layout, so these are matched by what is typed. leafwing
/// knows physical keys only.
pub(crate) const SYMBOLS: [(&str, Action); 6] = [
    ("<", Action::Stairs),
    (">", Action::Stairs),
    ("?", Action::Help),
    ("`", Action::Panel(Modal::Debug)),
    ("+", Action::ZoomIn),
    ("-", Action::ZoomOut),
];

/// The key, id and name of what any clan can learn. These keys are listed, and answer, before then.
pub(crate) const COMMON_ABILITIES: [(char, &str, &str); 5] = [
    ('X', "simple_domain", "Simple Domain"),
    ('A', "domain_amplification", "Domain Amplification"),
    ('V', "hollow_wicker_basket", "Hollow Wicker Basket"),
    ('D', "domain_expansion", "Domain Expansion"),
    ('H', "healing", "Healing"),
];

/// The keys of a clan's own techniques.
const CLAN_KEYS: [char; 3] = ['1', '2', '3'];

/// The names of the abilities on each key: the player's in a run, and every clan's outside one.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct AbilityKeys(pub(crate) BTreeMap<char, Vec<String>>);

/// The action that a key, button or wheel direction is bound to.
pub(crate) fn bound_to<T: Buttonlike + PartialEq>(
    map: &InputMap<Action>,
    input: &T,
) -> Option<Action> {
    map.buttonlike_bindings()
        .find(|(_, binding)| binding.as_reflect().downcast_ref::<T>() == Some(input))
        .map(|(&action, _)| action)
}

/// The numpad is bound by position, so it works with NumLock on or off.
fn fixed_bindings() -> InputMap<Action> {
    use KeyCode::*;
    let steps = [
        (Direction::North, [ArrowUp, Numpad8]),
        (Direction::South, [ArrowDown, Numpad2]),
        (Direction::West, [ArrowLeft, Numpad4]),
        (Direction::East, [ArrowRight, Numpad6]),
        (Direction::NorthWest, [Home, Numpad7]),
        (Direction::NorthEast, [PageUp, Numpad9]),
        (Direction::SouthWest, [End, Numpad1]),
        (Direction::SouthEast, [PageDown, Numpad3]),
    ];
    let steps = steps.map(|(direction, keys)| keys.map(|key| (Action::Step(direction), key)));
    InputMap::new(steps.into_iter().flatten())
        .with_one_to_many(Action::Wait, [Space, Numpad5])
        .with_one_to_many(Action::Confirm, [Enter, NumpadEnter])
        .with(Action::NextTarget, Tab)
        .with(Action::Tool, KeyQ)
        .with(Action::Panel(Modal::Inventory), KeyI)
        .with(Action::Panel(Modal::Customize), KeyT)
        .with(Action::Panel(Modal::Vows), KeyB)
        .with(Action::Panel(Modal::Advancement), KeyC)
        .with(Action::Panel(Modal::Debug), Backquote)
        .with(Action::Help, F1)
        .with(Action::Explore, KeyO)
        .with(Action::Rest, KeyZ)
        .with(Action::Finish, KeyF)
        .with(Action::Reinforce(-1, 0), BracketLeft)
        .with(Action::Reinforce(1, 0), BracketRight)
        .with(Action::Reinforce(0, -1), Semicolon)
        .with(Action::Reinforce(0, 1), Quote)
        .with(Action::Panel(Modal::Destinations), KeyG)
        .with(Action::Panel(Modal::Forecast), KeyE)
        .with(Action::Panel(Modal::History), KeyP)
        .with_one_to_many(Action::Manual, [KeyM, F2])
        .with(Action::Back, Escape)
        .with(Action::Restart, KeyR)
        .with(Action::Select, MouseButton::Left)
        .with(Action::Deselect, MouseButton::Right)
        .with(Action::Pan, MouseButton::Middle)
        .with(Action::ZoomIn, MouseScrollDirection::UP)
        .with(Action::ZoomOut, MouseScrollDirection::DOWN)
}

fn bind_abilities(
    screen: Res<State<Screen>>,
    lobby: Res<Lobby>,
    run: Option<Res<Run>>,
    mut keys: ResMut<AbilityKeys>,
    mut map: Single<&mut InputMap<Action>>,
) {
    let wanted = match run {
        Some(run) if *screen.get() == Screen::Playing => by_key(&run.seen.player.abilities),
        _ => by_key(lobby.rules.catalog().clans.iter().flat_map(|clan| &clan.abilities)),
    };
    if keys.set_if_neq(wanted) {
        let abilities =
            keys.0.keys().filter_map(|&key| Some((Action::Ability(key), key_marked(key)?)));
        **map = fixed_bindings().with_multiple(abilities);
    }
}

fn by_key<'a>(abilities: impl IntoIterator<Item = &'a AbilityView>) -> AbilityKeys {
    let usual = CLAN_KEYS.into_iter().chain(COMMON_ABILITIES.map(|(key, ..)| key));
    let mut keys = AbilityKeys(usual.map(|key| (key, Vec::new())).collect());
    for ability in abilities {
        let Some(key) = ability.key else { continue };
        let names = keys.0.entry(key).or_default();
        if !names.contains(&ability.look.name) {
            names.push(ability.look.name.clone());
        }
    }
    keys
}

/// The key that carries this digit or letter.
fn key_marked(mark: char) -> Option<KeyCode> {
    use KeyCode::*;
    const IN_BASE_36: [KeyCode; 36] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, KeyA, KeyB,
        KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
        KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    mark.to_digit(36).map(|index| IN_BASE_36[index as usize])
}
