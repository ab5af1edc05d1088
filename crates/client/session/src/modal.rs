//! The panels that open over a screen.

use std::time::Duration;

use bevy::prelude::*;
use rules::ItemVerb;
use rules::plugin::run_stages;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Modals>();
}

/// A panel that takes all input until it is closed. Whoever draws one declares it as a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Modal {
    /// What tells it from the others.
    pub name: &'static str,
    /// What the key of another panel does to it.
    pub layer: Layer,
    /// Which keys are its own.
    pub keys: Keys,
    /// Whether it is worth opening while a run is watched, when nothing in it can be done.
    pub readable: bool,
    /// Whether it closes when an item is used, so that the turn or the aim can be seen.
    pub closes_for_a_turn: bool,
}

/// What the key of another panel does to an open [`Modal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Nothing.
    Menu,
    /// It gives way to that panel.
    Panel,
    /// That panel opens over it, and it is still there afterwards.
    Place,
}

/// The keys that a [`Modal`] takes for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Keys {
    /// Only those of the focus ring.
    Ring,
    /// The digits choose.
    Digits,
    /// The letters choose.
    Letters,
    /// It has a text field, which takes all that is typed.
    Typing,
}

impl Modal {
    /// Resume, sound, manual, settings, controls, new game, main menu, quit.
    pub const PAUSE: Self = Self::new("pause", Layer::Menu);
    /// The list of keys.
    pub const CONTROLS: Self = Self::new("controls", Layer::Menu).readable();
    /// Sound, display, motion, hints and palette.
    pub const SETTINGS: Self = Self::new("settings", Layer::Menu).readable();
    /// The searchable manual.
    pub const MANUAL: Self = Self::new("manual", Layer::Menu).readable().with_keys(Keys::Typing);
    /// The [`Question`](crate::Question).
    pub const QUESTION: Self = Self::new("question", Layer::Menu);
    /// What the [`SaveState`](crate::SaveState) has to tell.
    pub const NOTICE: Self = Self::new("notice", Layer::Menu);
    /// The runs in progress.
    pub const SAVES: Self = Self::new("saves", Layer::Menu);
    /// The rules' open [prompt](rules::Observation::prompt).
    pub const PROMPT: Self = Self::new("prompt", Layer::Place).with_keys(Keys::Digits);
    /// Every message of the run.
    pub const HISTORY: Self = Self::new("history", Layer::Panel).readable();
    /// The sums behind a forecast.
    pub const FORECAST: Self = Self::new("forecast", Layer::Panel);
    /// The sums behind the player's numbers.
    pub const SHEET: Self = Self::new("sheet", Layer::Panel).readable();
    /// The known places, to travel to.
    pub const DESTINATIONS: Self = Self::new("destinations", Layer::Panel);

    /// One with no keys of its own, which stays shut while a run is watched.
    pub const fn new(name: &'static str, layer: Layer) -> Self {
        Self { name, layer, keys: Keys::Ring, readable: false, closes_for_a_turn: false }
    }

    /// The list of the items that fit a command.
    pub const fn picker(verb: ItemVerb) -> Self {
        Self::new(verb.0, Layer::Panel).with_keys(Keys::Letters)
    }

    /// The command whose [picker](Self::picker) this is.
    pub fn picks(self) -> Option<ItemVerb> {
        (self.keys == Keys::Letters).then_some(ItemVerb(self.name))
    }

    /// The same, [readable](field@Self::readable).
    #[must_use]
    pub const fn readable(self) -> Self {
        Self { readable: true, ..self }
    }

    /// The same, which [closes for a turn](Self::closes_for_a_turn).
    #[must_use]
    pub const fn closing_for_a_turn(self) -> Self {
        Self { closes_for_a_turn: true, ..self }
    }

    /// The same with keys of its own.
    #[must_use]
    pub const fn with_keys(self, keys: Keys) -> Self {
        Self { keys, ..self }
    }
}

/// The open modals, the topmost last.
#[derive(Resource, Default)]
pub struct Modals(pub Vec<Modal>);

/// The stages that forget what a modal was about, once it has closed.
pub struct Closed(pub Modal);

impl Closed {
    /// Each forgets something of its own, so their order does not matter.
    pub const FORGET: i32 = 0;
}

/// A modal that has not been in view for long enough to be read. Absent otherwise.
#[derive(Resource)]
pub struct Unread {
    /// The modal.
    pub modal: Modal,
    /// The time until it takes an answer.
    pub left: Duration,
}

impl Unread {
    /// Presses that are closer together than this are one burst.
    pub const PAUSE: Duration = Duration::from_millis(450);

    /// The whole wait. The digits also cast techniques, so a modal that takes them waits longer.
    pub fn new(modal: Modal) -> Self {
        Self { modal, left: if modal.keys == Keys::Digits { 2 * Self::PAUSE } else { Self::PAUSE } }
    }
}

/// A run condition: this modal is the one in front.
pub fn on_top(modal: Modal) -> impl Fn(Res<Modals>) -> bool + Clone {
    move |modals| modals.0.last() == Some(&modal)
}

/// The modal in front.
pub fn top(world: &World) -> Option<Modal> {
    world.resource::<Modals>().0.last().copied()
}

/// Opens a modal, unless it is open.
pub fn open(world: &mut World, modal: Modal) {
    let mut modals = world.resource_mut::<Modals>();
    if !modals.0.contains(&modal) {
        modals.0.push(modal);
    }
}

/// Opens a modal that the player did not ask for, and that takes no answer until it can be read.
pub fn prompt(world: &mut World, modal: Modal) {
    world.insert_resource(Unread::new(modal));
    open(world, modal);
}

/// Opens a panel of the run, or closes it if it is on top.
pub fn toggle(world: &mut World, modal: Modal) {
    match top(world) {
        Some(top) if top == modal => _ = close(world),
        Some(Modal { layer: Layer::Menu, .. }) => {}
        Some(Modal { layer: Layer::Panel, .. }) => {
            close(world);
            open(world, modal);
        }
        _ => open(world, modal),
    }
}

/// Closes the topmost modal, and says whether there was one.
pub fn close(world: &mut World) -> bool {
    let closed = world.resource_mut::<Modals>().0.pop();
    closed.map(|modal| run_stages(world, Closed(modal))).is_some()
}
