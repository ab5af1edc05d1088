//! The panels that open over a run, one to a file.

mod advancement;
mod customization;
mod debug;
mod destinations;
mod discoveries;
mod forecast;
mod history;
mod inventory;
mod note;
mod pack;
mod picker;
mod questions;
mod scene;
mod shop;
mod upkeep;
mod vows;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::egui::{Context, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{Command, PlayerView};
use session::{Intent, Modal, Run, Screen};

use crate::backend::Draw;
use crate::kit::picture::Pictures;
use crate::kit::{button, tip};
use crate::menus::on_top;

pub fn plugin(app: &mut App) {
    add(app, Modal::Inventory, system(inventory::show));
    add(app, Modal::Note, note::show);
    add(app, Modal::Discoveries, discoveries::show);
    let picker = picker::show.in_set(Draw::Modal).run_if(in_state(Screen::Playing));
    app.add_systems(EguiPrimaryContextPass, picker);
    add(app, Modal::Shop, system(shop::show));
    add(app, Modal::Advancement, system(advancement::show));
    add(app, Modal::LeaveAdvancement, system(questions::leave_advancement));
    add(app, Modal::Vows, system(vows::show));
    add(app, Modal::Customize, system(customization::show));
    add(app, Modal::Debug, debug::draw);
    add(app, Modal::History, system(history::show));
    add(app, Modal::Forecast, forecast::show);
    add(app, Modal::Destinations, system(destinations::show));
    add(app, Modal::Scene, scene::show);
    add(app, Modal::Upkeep, upkeep::ask);
    // The main menu asks these too.
    let confirm = questions::confirm.in_set(Draw::Modal).run_if(on_top(Modal::Confirm));
    app.add_systems(EguiPrimaryContextPass, confirm);
}

fn add<M>(app: &mut App, modal: Modal, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    let draw = draw.in_set(Draw::Modal).run_if(in_state(Screen::Playing)).run_if(on_top(modal));
    app.add_systems(EguiPrimaryContextPass, draw);
}

/// Shows that the answers which follow are not taken yet.
fn fade_while_unread(ui: &mut Ui, unread: bool) {
    if unread {
        ui.multiply_opacity(0.4);
    }
}

/// Makes a system of a function that draws a panel.
fn system(
    show: fn(&Context, &Panel),
) -> impl Fn(EguiContexts, Pictures, Res<Run>, Res<session::KeyNames>, MessageWriter<Intent>) -> Result
{
    move |mut contexts, pictures, run, keys, mut intents| {
        let panel = Panel {
            run: &run,
            player: &run.seen.player,
            pictures: &pictures,
            keys: &keys,
            asked: default(),
        };
        show(contexts.ctx_mut()?, &panel);
        intents.write_batch(panel.asked.take());
        Ok(())
    }
}

/// What a panel reads, and what it asks for.
struct Panel<'a> {
    run: &'a Run,
    player: &'a PlayerView,
    pictures: &'a Pictures<'a>,
    keys: &'a session::KeyNames,
    /// In a cell, because the two halves of a row borrow the panel together.
    asked: std::cell::RefCell<Vec<Intent>>,
}

impl Panel<'_> {
    fn ask(&self, intent: Intent) {
        self.asked.borrow_mut().push(intent);
    }

    /// Why the rules would refuse a command.
    fn refusal(&self, command: &Command) -> Option<String> {
        self.run.quote(command).err().filter(|_| !self.run.is_recorded())
    }

    /// A button across the width that gives a command, disabled while there is a `refusal`.
    fn command(&self, ui: &mut Ui, label: &str, command: &Command, refusal: Option<&str>) {
        let refusal = refusal.or(self.run.is_recorded().then_some(Run::RECORDED));
        let response = button::small(ui, label, ui.available_width(), refusal.is_none());
        if let Some(reason) = refusal {
            tip::note(&response, reason);
        }
        if response.clicked() {
            self.ask(Intent::Play(command.clone()));
        }
    }

    /// The button at the foot of the panel, which does what Escape does.
    fn close(&self, ui: &mut Ui, label: &str) {
        ui.add_space(6.0);
        if ui.vertical_centered(|ui| button::primary(ui, label, 240.0)).inner.clicked() {
            self.ask(Intent::Back);
        }
    }
}
