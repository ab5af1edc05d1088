//! The things that a key or button can be bound to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rules::{Direction, ItemVerb};
use session::{Aiming, Intent, Looking, Modal, Modals, Run, Screen, Settings, ViewChange};

use crate::defaults::COMMON_ABILITIES;
use crate::{Device, HintInput, MenuFocus, MenuInput};

/// Something that a key or button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Direction),
    Run(Direction),
    Wait,
    Confirm,
    /// Takes stairs that lead down (1), up (-1) or either way (0).
    Stairs(i32),
    Explore,
    Rest,
    Finish,
    Reinforce(i32, i32),
    /// The ability whose content suggests this key.
    Ability(char),
    Tool,
    /// Offers the items that fit a command.
    Pick(ItemVerb),
    Search,
    /// Opens or closes a panel of the run.
    Panel(Modal),
    /// Opens a modal that can cover any screen.
    Open(Modal),
    NextTarget,
    Look,
    Sidebar,
    Hint(HintInput),
    Zoom(isize),
    /// Changes between tiles and ASCII.
    Display,
    Back,
    Restart,
}

/// What the directions steer at present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Walking,
    Aiming,
    Looking,
    /// A menu, a panel, or the ring among the sidebar's buttons.
    Menu,
}

/// Carries actions out.
#[derive(SystemParam)]
pub(crate) struct ActionDispatcher<'w> {
    pub(crate) run: Option<Res<'w, Run>>,
    screen: Res<'w, State<Screen>>,
    modals: Res<'w, Modals>,
    aiming: Option<Res<'w, Aiming>>,
    looking: Res<'w, Looking>,
    focus: ResMut<'w, MenuFocus>,
    device: ResMut<'w, Device>,
    settings: ResMut<'w, Settings>,
    intents: MessageWriter<'w, Intent>,
    menu: MessageWriter<'w, MenuInput>,
    hints: MessageWriter<'w, HintInput>,
    view: MessageWriter<'w, ViewChange>,
}

impl ActionDispatcher<'_> {
    /// Does what one press asks for.
    pub(crate) fn perform(&mut self, action: Action) {
        // A prompt takes no step, but must know that the player is still tapping.
        let is_prompt = matches!(self.top_modal(), Some(Modal::Confirm | Modal::Scene));
        let intent = match action {
            Action::Step(_) | Action::Run(_) if self.is_covered() && !is_prompt => return,
            Action::Step(direction) if self.is_slip(direction) => return,
            Action::Step(direction) => Intent::Step(direction),
            Action::Run(direction) if self.aiming.is_some() => Intent::Step(direction),
            Action::Run(direction) => Intent::Run(direction),
            Action::Wait => Intent::Wait,
            Action::Confirm => Intent::Confirm,
            Action::Stairs(way) => Intent::Stairs(way),
            Action::Explore => Intent::Explore,
            Action::Rest => Intent::Rest,
            Action::Finish => Intent::Finish,
            Action::Reinforce(attack, defence) => Intent::Reinforce(attack, defence),
            Action::Ability(key) => {
                self.ability_on(key).map_or(Intent::Interrupt, Intent::UseAbility)
            }
            Action::Tool => Intent::UseTool,
            Action::Pick(verb) => Intent::Pick(verb),
            Action::Search => Intent::Search,
            Action::Panel(modal) => Intent::Toggle(modal),
            Action::Open(modal) => Intent::Open(modal),
            Action::NextTarget => Intent::NextTarget,
            Action::Look => Intent::Look,
            Action::Restart => Intent::Restart,
            Action::Sidebar if self.is_covered() => return,
            Action::Sidebar if !self.focus.shown => return self.navigate(MenuInput::Next),
            Action::Sidebar => Intent::Interrupt,
            Action::Back if self.focus.shown && !self.is_covered() => Intent::Interrupt,
            Action::Back => Intent::Back,
            Action::Hint(_) if self.is_covered() => return,
            Action::Hint(input) => {
                self.hints.write(input);
                Intent::Interrupt
            }
            // It is no intent, so an aim, a walk or a recording goes on.
            Action::Display => return self.settings.ascii ^= true,
            Action::Zoom(steps) => {
                self.change_view(ViewChange::Zoom(steps));
                return self.send(Intent::Interrupt);
            }
        };
        // In a menu most keys mean nothing, or something of the menu's own.
        if !self.is_covered() || matches!(action, Action::Back | Action::Panel(_) | Action::Open(_))
        {
            self.leave_focus();
        }
        self.send(intent);
    }

    pub(crate) fn send(&mut self, intent: Intent) {
        self.intents.write(intent);
    }

    /// Asks the camera to move.
    pub(crate) fn change_view(&mut self, change: ViewChange) {
        self.view.write(change);
    }

    /// Tells the focus ring what to do.
    pub(crate) fn navigate(&mut self, input: MenuInput) {
        if matches!(input, MenuInput::Next | MenuInput::Previous | MenuInput::Toward(_)) {
            // The next press may come before the interface has drawn the ring.
            self.focus.shown = true;
            self.send(Intent::Interrupt);
        }
        self.menu.write(input);
    }

    /// Puts the focus ring away.
    pub(crate) fn leave_focus(&mut self) {
        if std::mem::take(&mut self.focus.shown) {
            self.menu.write(MenuInput::Leave);
        }
    }

    /// Notes which device the player has in hand.
    pub(crate) fn use_device(&mut self, device: Device) {
        if self.device.set_if_neq(device) {
            self.leave_focus();
        }
    }

    pub(crate) fn has_focus(&self) -> bool {
        self.focus.shown
    }

    pub(crate) fn screen(&self) -> Screen {
        *self.screen.get()
    }

    pub(crate) fn top_modal(&self) -> Option<Modal> {
        self.modals.0.last().copied()
    }

    /// Whether anything but the map is in front.
    pub(crate) fn is_covered(&self) -> bool {
        self.screen() != Screen::Playing || self.top_modal().is_some()
    }

    pub(crate) fn mode(&self) -> Mode {
        if self.is_covered() || self.focus.shown {
            Mode::Menu
        } else if self.aiming.is_some() {
            Mode::Aiming
        } else if self.looking.is_on() {
            Mode::Looking
        } else {
            Mode::Walking
        }
    }

    /// Whether a recording is being watched.
    pub(crate) fn is_watching(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.is_recorded())
    }

    /// In the viewer a diagonal jumps far, and a thumb gives one too easily.
    fn is_slip(&self, direction: Direction) -> bool {
        let step = direction.offset();
        let by_thumb = *self.device == Device::Pad && step.x != 0 && step.y != 0;
        by_thumb && self.is_watching() && !self.looking.is_on()
    }

    fn ability_on(&self, key: char) -> Option<String> {
        let abilities = &self.run.as_ref()?.seen.player.abilities;
        let known = abilities.iter().find(|it| it.key == Some(key)).map(|it| it.id.as_str());
        let common = COMMON_ABILITIES.iter().find(|it| it.0 == key).map(|it| it.1);
        known.or(common).map(str::to_owned)
    }
}
