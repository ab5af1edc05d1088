//! The things that a key or button can be bound to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use rules::{Direction, Pos};
use session::{Intent, Modal, Run, ViewChange};

use crate::bindings::COMMON_ABILITIES;

/// Something that a key or button can be bound to.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(opaque)]
pub(crate) enum Action {
    Step(Direction),
    Run(Direction),
    Explore,
    Rest,
    Finish,
    Reinforce(i32, i32),
    Manual,
    Interrupt,
    Wait,
    Confirm,
    Stairs,
    /// The ability whose content suggests this key.
    Ability(char),
    Tool,
    Panel(Modal),
    NextTarget,
    Select,
    Deselect,
    ZoomIn,
    ZoomOut,
    Pan,
    Help,
    Back,
    Restart,
}

impl Actionlike for Action {
    fn input_control_kind(&self) -> InputControlKind {
        InputControlKind::Button
    }
}

/// Carries actions out.
#[derive(SystemParam)]
pub(crate) struct Performer<'w> {
    run: Option<Res<'w, Run>>,
    intents: MessageWriter<'w, Intent>,
    view: MessageWriter<'w, ViewChange>,
}

impl Performer<'_> {
    /// Does what one press asks for, with the pointer over this tile.
    pub(crate) fn perform(&mut self, action: Action, pointed: Option<Pos>) {
        let intent = match action {
            Action::Step(direction) => Some(Intent::Step(direction)),
            Action::Run(direction) => Some(Intent::Run(direction)),
            Action::Explore => Some(Intent::Explore),
            Action::Rest => Some(Intent::Rest),
            Action::Finish => Some(Intent::Finish),
            Action::Reinforce(attack, defence) => Some(Intent::Reinforce(attack, defence)),
            Action::Manual => Some(Intent::Open(Modal::Manual)),
            Action::Interrupt => Some(Intent::Interrupt),
            Action::Wait => Some(Intent::Wait),
            Action::Confirm => Some(Intent::Confirm),
            Action::Stairs => Some(Intent::Stairs),
            Action::Ability(key) => self.ability_on(key).map(Intent::UseAbility),
            Action::Tool => Some(Intent::UseTool),
            Action::Panel(modal) => Some(Intent::Toggle(modal)),
            Action::NextTarget => Some(Intent::NextTarget),
            Action::Select => pointed.map(Intent::Select),
            Action::Deselect => Some(Intent::Deselect),
            Action::Help => Some(Intent::Open(Modal::Controls)),
            Action::Back => Some(Intent::Back),
            Action::Restart => Some(Intent::Restart),
            Action::ZoomIn => return self.change_view(ViewChange::Zoom(1)),
            Action::ZoomOut => return self.change_view(ViewChange::Zoom(-1)),
            // It acts through the motion that follows the press.
            Action::Pan => None,
        };
        self.intents.write_batch(intent);
    }

    /// Asks the camera to move.
    pub(crate) fn change_view(&mut self, change: ViewChange) {
        self.view.write(change);
    }

    fn ability_on(&self, key: char) -> Option<String> {
        let abilities = &self.run.as_ref()?.seen.player.abilities;
        let known = abilities.iter().find(|it| it.key == Some(key)).map(|it| it.id.as_str());
        let common = COMMON_ABILITIES.iter().find(|it| it.0 == key).map(|&(_, id, _)| id);
        known.or(common).map(str::to_owned)
    }
}
