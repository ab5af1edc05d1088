//! What the panels that open over a run are made from.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::egui::{Context, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{Command, PlayerView};
use session::{Additions, Intent, KeyNames, Modal, Run, Screen, modal};
use widgets::picture::Pictures;
use widgets::{Draw, button, tip};

/// How a feature adds a panel.
pub trait AddPanel {
    /// Has a function draw a modal while that is in front.
    fn add_panel(&mut self, modal: Modal, show: fn(&Context, &Panel)) -> &mut Self;

    /// The same with a system, for a panel that has state of its own.
    fn add_panel_system<M>(
        &mut self,
        modal: Modal,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddPanel for App {
    fn add_panel(&mut self, modal: Modal, show: fn(&Context, &Panel)) -> &mut Self {
        let draw = move |mut contexts: EguiContexts,
                         pictures: Pictures,
                         (run, added, keys): (Res<Run>, Res<Additions>, Res<KeyNames>),
                         mut intents: MessageWriter<Intent>|
              -> Result {
            let panel = Panel::new(&run, &added, &pictures, &keys);
            show(contexts.ctx_mut()?, &panel);
            intents.write_batch(panel.asked.take());
            Ok(())
        };
        self.add_panel_system(modal, draw)
    }

    fn add_panel_system<M>(
        &mut self,
        modal: Modal,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let draw = draw.in_set(Draw::Modal).run_if(in_state(Screen::Playing));
        self.add_systems(EguiPrimaryContextPass, draw.run_if(modal::on_top(modal)))
    }
}

/// Shows that the answers which follow are not taken yet.
pub(crate) fn fade_while_unread(ui: &mut Ui, unread: bool) {
    if unread {
        ui.multiply_opacity(0.4);
    }
}

/// What a panel reads, and what it asks for.
pub struct Panel<'a> {
    /// The run.
    pub run: &'a Run,
    /// The player in it.
    pub player: &'a PlayerView,
    /// What the features see in it.
    pub added: &'a Additions,
    /// Draws pictures.
    pub pictures: &'a Pictures<'a>,
    /// The names of the keys.
    pub keys: &'a KeyNames,
    /// In a cell, because the two halves of a row borrow the panel together.
    pub asked: std::cell::RefCell<Vec<Intent>>,
}

impl<'a> Panel<'a> {
    /// One at which nothing has been asked for yet.
    pub fn new(
        run: &'a Run,
        added: &'a Additions,
        pictures: &'a Pictures<'a>,
        keys: &'a KeyNames,
    ) -> Self {
        Self { run, player: &run.seen.player, added, pictures, keys, asked: default() }
    }

    /// Sends an intent once the panel is drawn.
    pub fn ask(&self, intent: Intent) {
        self.asked.borrow_mut().push(intent);
    }

    /// Why the rules would refuse a command.
    pub fn refusal(&self, command: &Command) -> Option<String> {
        self.run.quote(command).err().filter(|_| !self.run.is_recorded())
    }

    /// A button across the width that gives a command, disabled while there is a `refusal`.
    pub fn command(&self, ui: &mut Ui, label: &str, command: &Command, refusal: Option<&str>) {
        let refusal = refusal.or(self.run.is_recorded().then_some(Run::only_watching()));
        let response = button::small(ui, label, ui.available_width(), refusal.is_none());
        if let Some(reason) = refusal {
            tip::note(&response, reason);
        }
        if response.clicked() {
            self.ask(Intent::Play(command.clone()));
        }
    }

    /// The button at the foot of the panel, which does what Escape does.
    pub fn close(&self, ui: &mut Ui, label: &str) {
        ui.add_space(6.0);
        if ui.vertical_centered(|ui| button::close(ui, label, 240.0)).inner.clicked() {
            self.ask(Intent::Back);
        }
    }
}
