//! The bindings in force: the defaults, under a preset, under the player's changes.

use std::collections::BTreeMap;

use bevy::prelude::*;
use rules::AbilityView;
use session::{KeyNames, Phase, Run};

use crate::action::Action;
use crate::defaults::{GROUPS, HAUNTED, TECHNIQUES, changes};
use crate::{Bindings, Device, Preset};

pub(crate) fn plugin(app: &mut App) {
    let may_differ = resource_changed::<Bindings>.or_else(resource_exists_and_changed::<Run>);
    let renamed = resource_changed::<Keymap>.or_else(resource_changed::<Device>);
    app.init_resource::<Keymap>().add_systems(
        Update,
        (
            rebuild.run_if(may_differ).before(Phase::Input),
            name_keys.run_if(renamed).in_set(Phase::Draw),
        ),
    );
}

/// Every action with what is bound to it, in the order of the controls screen.
#[derive(Resource, Default, PartialEq)]
pub struct Keymap(pub Vec<Entry>);

/// One action in the [`Keymap`].
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its stable name.
    pub name: String,
    /// The heading that it stands under.
    pub group: &'static str,
    /// What it does.
    pub label: String,
    action: Action,
    keys: Vec<String>,
    buttons: Vec<String>,
}

impl Entry {
    /// Its keys or its buttons.
    pub fn on(&self, device: Device) -> &[String] {
        match device {
            Device::Keyboard => &self.keys,
            Device::Pad => &self.buttons,
        }
    }

    /// Whether it is a step, which a gamepad always takes with its stick and d-pad.
    pub fn is_step(&self) -> bool {
        matches!(self.action, Action::Step(_))
    }
}

impl Keymap {
    /// The key that always goes back, so that no binding can lock the player out.
    pub const ESCAPE: &str = "Esc";

    /// What these choices come to for a player with these abilities.
    pub fn new(bindings: &Bindings, abilities: &[AbilityView]) -> Self {
        let mut map = Self::of_preset(bindings.preset);
        abilities.iter().for_each(|ability| map.learn(ability));
        for entry in &mut map.0 {
            if let Some(keys) = bindings.keys.get(&entry.name) {
                entry.keys.clone_from(keys);
            }
            if let Some(buttons) = bindings.buttons.get(&entry.name) {
                entry.buttons.clone_from(buttons);
            }
            entry.keys.retain(|key| key != Self::ESCAPE);
            if entry.action == Action::Back {
                entry.keys.insert(0, Self::ESCAPE.into());
            }
        }
        map.give_way(bindings);
        map
    }

    /// Mods and players may have put these keys to other uses, which they keep.
    fn give_way(&mut self, bindings: &Bindings) {
        let by_default = |entry: &Entry, chosen: &BTreeMap<String, Vec<String>>| {
            entry.group == HAUNTED && !chosen.contains_key(&entry.name)
        };
        let taken = |device, chosen| -> Vec<String> {
            let others = self.0.iter().filter(|entry| !by_default(entry, chosen));
            others.flat_map(|entry| entry.on(device)).cloned().collect()
        };
        let keys = taken(Device::Keyboard, &bindings.keys);
        let buttons = taken(Device::Pad, &bindings.buttons);
        for entry in &mut self.0 {
            if by_default(entry, &bindings.keys) {
                entry.keys.retain(|key| !keys.contains(key));
            }
            if by_default(entry, &bindings.buttons) {
                entry.buttons.retain(|button| !buttons.contains(button));
            }
        }
    }

    fn of_preset(preset: Preset) -> Self {
        let mut entries = Vec::new();
        for (group, rows) in GROUPS {
            for &(name, action, label, keys, button) in rows {
                let changed = changes(preset).iter().find(|it| it.0 == name);
                entries.push(Entry {
                    name: name.into(),
                    group,
                    label: label.into(),
                    action,
                    keys: changed.map_or(keys, |it| it.1).iter().map(|&key| key.into()).collect(),
                    buttons: (!button.is_empty()).then(|| button.into()).into_iter().collect(),
                });
            }
        }
        Self(entries)
    }

    /// Names an ability's entry after it, or adds one if a mod has given it a key of its own.
    fn learn(&mut self, ability: &AbilityView) {
        let Some(key) = ability.key else { return };
        let (action, label) = (Action::Ability(key), ability.look.name.clone());
        if let Some(entry) = self.0.iter_mut().find(|it| it.action == action) {
            entry.label = label.into();
            return;
        }
        let keys = vec![key.to_ascii_uppercase().to_string()];
        let name = KeyNames::ability_action(key);
        let place = self.0.iter().rposition(|it| it.group == TECHNIQUES).map_or(0, |last| last + 1);
        let entry = Entry {
            name,
            group: TECHNIQUES,
            label: label.into(),
            action,
            keys,
            buttons: Vec::new(),
        };
        self.0.insert(place, entry);
    }

    /// The action with this stable name.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.name == name)
    }

    /// Another action than `name` that has this key or button.
    pub fn rival(&self, name: &str, device: Device, input: &str) -> Option<&Entry> {
        self.0.iter().find(|it| it.name != name && it.on(device).iter().any(|it| it == input))
    }

    pub(crate) fn action(&self, device: Device, input: &str) -> Option<Action> {
        self.0.iter().find(|it| it.on(device).iter().any(|it| it == input)).map(|it| it.action)
    }

    /// Whether a key is the only one of some action.
    pub(crate) fn depends_on(&self, key: &str) -> bool {
        self.0.iter().any(|entry| entry.keys == [key])
    }

    /// A word for the four straight steps together.
    fn movement(&self) -> String {
        let first =
            |name| self.entry(name).and_then(|it| it.keys.first()).map_or("", String::as_str);
        match ["north", "west", "south", "east"].map(first) {
            ["Up", "Left", "Down", "Right"] => "Arrows".into(),
            keys => keys.join(" "),
        }
    }
}

fn rebuild(bindings: Res<Bindings>, run: Option<Res<Run>>, mut keymap: ResMut<Keymap>) {
    let abilities = run.as_ref().map_or(&[][..], |run| &run.seen.player.abilities);
    keymap.set_if_neq(Keymap::new(&bindings, abilities));
}

fn name_keys(keymap: Res<Keymap>, device: Res<Device>, mut names: ResMut<KeyNames>) {
    let first = |entry: &Entry| {
        // Confirming takes the stairs too, which saves a gamepad a button.
        let stand_in = keymap.entry("confirm").filter(|_| entry.action == Action::Stairs(0));
        let input = entry.on(*device).first().or_else(|| stand_in?.on(*device).first())?;
        Some((entry.name.clone(), input.clone()))
    };
    let (movement, run) = match *device {
        Device::Keyboard => (keymap.movement(), "Shift"),
        Device::Pad => ("D-pad".into(), "RT"),
    };
    let shared = [("move".into(), movement), ("run".into(), run.into())];
    names.0 = keymap.0.iter().filter_map(first).chain(shared).collect();
}
