//! Giving an action another key or button.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use session::{Modal, Modals, Phase};

use crate::{Bindings, Device, Keymap};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_systems(Update, end_with_the_screen.in_set(Phase::Draw));
}

/// How far a change of binding has come.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Rebinding {
    /// None is under way.
    #[default]
    Idle,
    /// The next press goes into this slot.
    Listening(Slot),
    /// The input that was pressed belongs to another action, and the player must choose.
    Conflict(Slot, String),
    /// These would erase some of the player's own choices, and the player must agree.
    Erasing(Bindings),
}

/// One of the places for an action's keys or buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    /// The action's stable name.
    pub action: String,
    /// Whether it holds a key or a button.
    pub device: Device,
    /// Which of the action's places it is.
    pub index: usize,
}

impl Slot {
    /// What is in it.
    pub fn held<'a>(&self, keymap: &'a Keymap) -> Option<&'a String> {
        keymap.entry(&self.action)?.on(self.device).get(self.index)
    }

    /// Puts an input in it. An action that had the input gets what the slot held, in exchange.
    pub fn fill(&self, input: &str, keymap: &Keymap, bindings: &mut Bindings) {
        let Some(entry) = keymap.entry(&self.action) else { return };
        let old = self.held(keymap);
        let exchanged = |inputs: &[String]| -> Vec<String> {
            inputs
                .iter()
                .filter_map(|it| if it == input { old } else { Some(it) })
                .cloned()
                .collect()
        };
        if let Some(rival) = keymap.rival(&self.action, self.device, input) {
            let mut theirs = exchanged(rival.on(self.device));
            theirs.retain(|it| it != input);
            bindings.set(&rival.name, self.device, theirs);
        }
        let mut inputs = exchanged(entry.on(self.device));
        match inputs.get_mut(self.index) {
            Some(place) => *place = input.into(),
            None => inputs.push(input.into()),
        }
        bindings.set(&self.action, self.device, inputs);
    }

    /// Empties it.
    pub fn clear(&self, keymap: &Keymap, bindings: &mut Bindings) {
        let Some(entry) = keymap.entry(&self.action) else { return };
        let kept = entry.on(self.device).iter().filter(|&it| Some(it) != self.held(keymap));
        bindings.set(&self.action, self.device, kept.cloned().collect());
    }
}

/// Takes the presses that belong to a change of binding.
#[derive(SystemParam)]
pub(crate) struct Listener<'w> {
    state: ResMut<'w, Rebinding>,
    bindings: ResMut<'w, Bindings>,
    pub(crate) keymap: Res<'w, Keymap>,
}

impl Listener<'_> {
    /// Offers a press, and says whether it was taken.
    pub(crate) fn take(&mut self, device: Device, input: &str) -> bool {
        let cancels = match device {
            Device::Keyboard => input == Keymap::ESCAPE,
            Device::Pad => input == "Start" || input == "B" && !self.listens_to(Device::Pad),
        };
        *self.state = match self.state.clone() {
            Rebinding::Idle => return false,
            _ if cancels => Rebinding::Idle,
            Rebinding::Conflict(..) | Rebinding::Erasing(_) => return false,
            Rebinding::Listening(slot) if matches!(input, "Delete" | "Backspace") => {
                slot.clear(&self.keymap, &mut self.bindings);
                Rebinding::Idle
            }
            Rebinding::Listening(slot) if slot.device != device => return false,
            Rebinding::Listening(slot)
                if self.keymap.rival(&slot.action, device, input).is_some() =>
            {
                Rebinding::Conflict(slot, input.into())
            }
            Rebinding::Listening(slot) => {
                slot.fill(input, &self.keymap, &mut self.bindings);
                Rebinding::Idle
            }
        };
        true
    }

    pub(crate) fn listens_to(&self, device: Device) -> bool {
        matches!(&*self.state, Rebinding::Listening(slot) if slot.device == device)
    }
}

fn end_with_the_screen(modals: Res<Modals>, mut state: ResMut<Rebinding>) {
    if modals.0.last() != Some(&Modal::CONTROLS) {
        state.set_if_neq(Rebinding::Idle);
    }
}
