//! The bindings in force: the defaults, under a preset, under the player's changes.

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;
use rules::{AbilityView, text};
use session::{Intent, KeyNames, Phase, Run};

use crate::action::Effect;
use crate::bindings::Preset;
use crate::mapping::{ActionIndex, Press};
use crate::{Action, AddedActions, Bindings, Device, Group, defaults, mapping};

pub(crate) fn plugin(app: &mut App) {
    let renamed = resource_changed::<Keymap>.or_else(resource_changed::<Device>);
    app.init_resource::<Keymap>().init_resource::<AddedActions>();
    app.add_systems(
        Update,
        (rebuild.before(Phase::Input), name_keys.run_if(renamed).in_set(Phase::Draw)),
    );
}

/// Every action with what is bound to it.
#[derive(Resource, Default)]
pub struct Keymap {
    actions: Vec<Action>,
    keys: InputMap<ActionIndex>,
    buttons: InputMap<ActionIndex>,
}

impl Keymap {
    /// The key that always goes back, so that no binding can lock the player out.
    pub const ESCAPE: &str = "Esc";

    /// What these choices come to, with the features' actions, for a player with these abilities.
    pub fn new(bindings: &Bindings, added: &[Action], abilities: &[AbilityView]) -> Self {
        let (mut actions, mut yielding) = (defaults::actions(), Vec::new());
        for action in added.iter().cloned().chain(defaults::yielding()) {
            if action.group == Group::Techniques { &mut actions } else { &mut yielding }
                .push(action);
        }
        abilities.iter().for_each(|ability| learn(&mut actions, ability));
        let firm = actions.len();
        actions.append(&mut yielding);
        actions.iter_mut().for_each(|action| rebind(action, bindings));
        give_way(&mut actions, firm, bindings);
        actions.sort_by_key(|action| action.group);
        let [keys, buttons] =
            [Device::Keyboard, Device::Pad].map(|it| mapping::input_map(&actions, it));
        Self { actions, keys, buttons }
    }

    /// The actions, in the order of the list of controls.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The action with this stable name.
    pub fn entry(&self, name: &str) -> Option<&Action> {
        self.actions.iter().find(|action| action.name == name)
    }

    /// Another action than `name` that has this key or button.
    pub fn rival(&self, name: &str, device: Device, input: &str) -> Option<&Action> {
        self.actions.iter().find(|it| it.name != name && it.on(device).iter().any(|it| it == input))
    }

    pub(crate) fn effect_of(&self, device: Device, press: &Press) -> Option<Effect> {
        let ActionIndex(index) =
            press.action(if device == Device::Pad { &self.buttons } else { &self.keys })?;
        self.actions.get(index).map(|action| action.effect.clone())
    }

    /// Whether any action has a key.
    pub(crate) fn has_key(&self, key: &str) -> bool {
        self.actions.iter().any(|action| action.keys.iter().any(|it| it == key))
    }

    /// Whether a key is the only one of some action.
    pub(crate) fn depends_on(&self, key: &str) -> bool {
        self.actions.iter().any(|action| action.keys == [key])
    }

    /// A word for the four straight steps together.
    fn movement(&self) -> String {
        let first =
            |name| self.entry(name).and_then(|it| it.keys.first()).map_or("", String::as_str);
        match ["north", "west", "south", "east"].map(first) {
            ["Up", "Left", "Down", "Right"] => text!("arrows").into(),
            keys => keys.join(" "),
        }
    }
}

/// Names an ability's action after it, or adds one if a pack has given it a key of its own.
fn learn(actions: &mut Vec<Action>, ability: &AbilityView) {
    let (Some(key), label) = (ability.key, ability.look.name.clone()) else { return };
    match actions.iter_mut().find(|it| matches!(it.effect, Effect::Ability(own, _) if own == key)) {
        Some(action) => action.label = label,
        None => actions.push(Action::ability(key, label)),
    }
}

fn rebind(action: &mut Action, bindings: &Bindings) {
    let of = |preset| action.presets.iter().find(|it| it.0 == preset).map(|it| &it.1);
    // Rogue's keys are the vi keys and more.
    let preset = of(bindings.preset)
        .or_else(|| (bindings.preset == Preset::Rogue).then(|| of(Preset::Vi))?);
    if let Some(keys) = bindings.keys.get(&action.name).or(preset) {
        action.keys = keys.clone();
    }
    if let Some(buttons) = bindings.buttons.get(&action.name) {
        action.buttons.clone_from(buttons);
    }
    action.keys.retain(|key| key != Keymap::ESCAPE);
    if matches!(action.effect, Effect::Send(Intent::Back)) {
        action.keys.insert(0, Keymap::ESCAPE.into());
    }
}

/// The actions from `firm` on lose each default that is in other use.
fn give_way(actions: &mut [Action], firm: usize, bindings: &Bindings) {
    for (device, chosen) in [(Device::Keyboard, &bindings.keys), (Device::Pad, &bindings.buttons)] {
        for index in (firm..actions.len())
            .filter(|&it| !chosen.contains_key(&actions[it].name))
            .collect::<Vec<_>>()
        {
            let others = actions
                .iter()
                .enumerate()
                .filter(|(at, it)| *at < index || chosen.contains_key(&it.name));
            let taken = Vec::from_iter(others.flat_map(|(_, it)| it.on(device)).cloned());
            let action = &mut actions[index];
            if device == Device::Pad { &mut action.buttons } else { &mut action.keys }
                .retain(|it| !taken.contains(it));
        }
    }
}

fn rebuild(
    bindings: Res<Bindings>,
    added: Res<AddedActions>,
    run: Option<Res<Run>>,
    mut keymap: ResMut<Keymap>,
    mut known: Local<Vec<(Option<char>, rules::Text)>>,
) {
    if !bindings.is_changed() && !run.as_ref().is_some_and(|run| run.is_changed()) {
        return;
    }
    let abilities = run.as_ref().map_or(&[][..], |run| &run.seen.player.abilities);
    let keyed = Vec::from_iter(abilities.iter().map(|it| (it.key, it.look.name.clone())));
    if bindings.is_changed() || keyed != *known {
        (*keymap, *known) = (Keymap::new(&bindings, &added.0, abilities), keyed);
    }
}

fn name_keys(keymap: Res<Keymap>, device: Res<Device>, mut names: ResMut<KeyNames>) {
    let first = |entry: &Action| {
        // Confirming takes the stairs too, which saves a gamepad a button.
        let stand_in = keymap.entry("confirm").filter(|_| matches!(entry.effect, Effect::Stairs));
        let input = entry.on(*device).first().or_else(|| stand_in?.on(*device).first())?;
        Some((entry.name.clone(), input.clone()))
    };
    let (movement, run) = match *device {
        Device::Keyboard => (keymap.movement(), "Shift"),
        Device::Pad => (text!("d-pad").into(), "RT"),
    };
    let shared = [("move".into(), movement), ("run".into(), run.into())];
    names.0 = keymap.actions.iter().filter_map(first).chain(shared).collect();
}
