//! The things that a key or button can be bound to.

use bevy::prelude::*;
use rules::{Direction, ItemVerb, Text, label};
use session::{Intent, KeyNames, Modal};

use crate::{Device, HintInput, Preset};

/// How a feature adds a key.
pub trait AddAction {
    /// Adds an action to the keymap and to the list of controls. Its default keys give way to a
    /// pack's abilities, to the player's own choices and to the actions added before it.
    fn add_action(&mut self, action: Action) -> &mut Self;
}

impl AddAction for App {
    fn add_action(&mut self, action: Action) -> &mut Self {
        self.world_mut().get_resource_or_init::<AddedActions>().0.push(action);
        self
    }
}

/// The actions of the features.
#[derive(Resource, Default)]
pub struct AddedActions(pub Vec<Action>);

/// Something that the player can do, with what is bound to it.
#[derive(Clone, Debug)]
pub struct Action {
    /// Its stable name, under which the player's bindings are stored.
    pub name: String,
    /// The heading that it stands under.
    pub group: Group,
    /// What it does.
    pub label: Text,
    pub(crate) effect: Effect,
    pub(crate) keys: Vec<String>,
    pub(crate) buttons: Vec<String>,
    pub(crate) presets: Vec<(Preset, Vec<String>)>,
}

/// What a press does.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Send(Intent),
    /// The same, again and again while it is held.
    Repeat(Intent),
    Step(Direction),
    Run(Direction),
    /// Takes stairs. The keys `>` and `<` take only those that lead their way.
    Stairs,
    /// Uses the ability whose content suggests this key, or else asks for the one with this id.
    Ability(char, Option<&'static str>),
    Sidebar,
    Hint(HintInput),
    Zoom(isize),
    /// Changes between tiles and ASCII.
    Display,
}

impl Action {
    /// One that sends an intent, with nothing bound to it yet.
    pub fn new(name: &str, group: Group, label: Text, intent: Intent) -> Self {
        Self::with_effect(name, group, label, Effect::Send(intent))
    }

    pub(crate) fn with_effect(name: &str, group: Group, label: Text, effect: Effect) -> Self {
        Self {
            name: name.into(),
            group,
            label,
            effect,
            keys: Vec::new(),
            buttons: Vec::new(),
            presets: Vec::new(),
        }
    }

    /// One that opens and closes a panel, and is named after it.
    pub fn panel(modal: Modal, label: Text) -> Self {
        Self::new(modal.name, Group::Panels, label, Intent::Toggle(modal))
    }

    /// One that offers the items which fit a command, and is named after it.
    pub fn pick(verb: ItemVerb, label: Text) -> Self {
        Self::new(verb.0, Group::Items, label, Intent::Pick(verb))
    }

    /// One that uses the ability whose content suggests this key, and has that key.
    pub fn ability(key: char, label: Text) -> Self {
        let action = Self::with_effect(
            &KeyNames::ability_action(key),
            Group::Techniques,
            label,
            Effect::Ability(key, None),
        );
        action.keys(&[&key.to_ascii_uppercase().to_string()])
    }

    /// The same, which asks for the ability with this id even before it is learned, so that the rules say so.
    #[must_use]
    pub fn for_ability(mut self, id: &'static str) -> Self {
        if let Effect::Ability(_, usual) = &mut self.effect {
            *usual = Some(id);
        }
        self
    }

    /// The same, again and again while its key is held.
    #[must_use]
    pub fn repeating(mut self) -> Self {
        if let Effect::Send(intent) = self.effect {
            self.effect = Effect::Repeat(intent);
        }
        self
    }

    /// The same with these keys, named as the list of controls names them.
    #[must_use]
    pub fn keys(self, keys: &[&str]) -> Self {
        Self { keys: keys.iter().map(|&key| key.into()).collect(), ..self }
    }

    /// The same with a gamepad's button, such as `A` or `LB+Up`.
    #[must_use]
    pub fn button(self, button: &str) -> Self {
        Self { buttons: vec![button.into()], ..self }
    }

    /// The same with other keys in one preset.
    #[must_use]
    pub fn in_preset(mut self, preset: Preset, keys: &[&str]) -> Self {
        self.presets.push((preset, keys.iter().map(|&key| key.into()).collect()));
        self
    }

    /// Its keys or its buttons.
    pub fn on(&self, device: Device) -> &[String] {
        match device {
            Device::Keyboard => &self.keys,
            Device::Pad => &self.buttons,
        }
    }

    /// Whether it is a step, which a gamepad always takes with its stick and d-pad.
    pub fn is_step(&self) -> bool {
        matches!(self.effect, Effect::Step(_))
    }
}

/// A heading in the list of controls, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// Steps, waiting and stairs.
    Moving,
    /// What takes many turns, and the view.
    GettingAbout,
    /// Reinforcement and forecasts.
    Fighting,
    /// Abilities.
    Techniques,
    /// Commands on items.
    Items,
    /// What opens over the map.
    Panels,
    /// Menus and hints.
    Game,
    /// The slots of the hotbar.
    Hotbar,
}

impl Group {
    /// Its heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Moving => label!("group-moving"),
            Self::GettingAbout => label!("group-gettingabout"),
            Self::Fighting => label!("group-fighting"),
            Self::Techniques => label!("group-techniques"),
            Self::Items => label!("group-items"),
            Self::Panels => label!("group-panels"),
            Self::Game => label!("group-game"),
            Self::Hotbar => label!("group-hotbar"),
        }
    }
}
