//! Carries out what a press asks for.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use orders::{Aiming, Looking, take_stairs};
use rules::Direction;
use session::{Additions, Intent, Modal, Modals, Run, Screen, Settings, ViewChange};

use crate::action::Effect;
use crate::{Device, HintInput, MenuFocus, MenuInput};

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
    pub(crate) added: Res<'w, Additions>,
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
    pub(crate) fn perform(&mut self, effect: Effect) {
        // A prompt takes no step, but must know that the player is still tapping.
        let is_prompt = matches!(self.top_modal(), Some(Modal::QUESTION | Modal::PROMPT));
        let intent = match effect {
            Effect::Step(_) | Effect::Run(_) if self.is_covered() && !is_prompt => return,
            Effect::Step(direction) if self.is_slip(direction) => return,
            Effect::Step(direction) => Intent::Step(direction),
            Effect::Run(direction) => Intent::Run(direction),
            Effect::Send(Intent::Back) if self.focus.shown && !self.is_covered() => {
                Intent::Interrupt
            }
            Effect::Send(intent) | Effect::Repeat(intent) => intent,
            Effect::Stairs => take_stairs(0),
            Effect::Ability(key, usual) => self
                .ability_on(key)
                .or(usual)
                .map_or(Intent::Interrupt, |id| Intent::UseAbility(id.into())),
            Effect::Sidebar | Effect::Hint(_) if self.is_covered() => return,
            Effect::Sidebar if !self.focus.shown => return self.navigate(MenuInput::Next),
            Effect::Sidebar => Intent::Interrupt,
            Effect::Hint(input) => {
                self.hints.write(input);
                Intent::Interrupt
            }
            // It is no intent, so an aim, a walk or a recording goes on.
            Effect::Display => {
                let is_terminal = self.screen() == Screen::Playing
                    && session::Terminal::of(&self.added).is_some();
                return *self.settings.ascii_mut(is_terminal) ^= true;
            }
            Effect::Zoom(steps) => {
                self.change_view(ViewChange::Zoom(steps));
                return self.send(Intent::Interrupt);
            }
        };
        // In a menu most keys mean nothing, or something of the menu's own.
        if !self.is_covered()
            || matches!(intent, Intent::Back | Intent::Toggle(_) | Intent::Open(_))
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

    fn ability_on(&self, key: char) -> Option<&str> {
        let abilities = &self.run.as_ref()?.seen.player.abilities;
        abilities.iter().find(|it| it.key == Some(key)).map(|it| it.id.as_str())
    }
}
