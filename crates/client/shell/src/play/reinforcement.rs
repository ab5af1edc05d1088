//! The two reinforcement settings and what they cost.

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use rules::{Command, label, text};
use session::{Intent, Run};
use widgets::theme::{FAINT, PURPLE, TEXT};
use widgets::{button, frame, text, tip};

use super::view::View;

/// How far a click goes while Shift is held.
const LONG_STEP: i32 = 5;

struct Setting {
    name: &'static str,
    help: &'static str,
    price: rules::Text,
    value: i32,
}

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let now = view.seen.player.reinforcement;
    let attack = Setting {
        name: label!("reinforcement-attack"),
        help: label!("reinforcement-each-point-adds"),
        price: text!("reinforcement-ce-strike", attack_cost = now.attack_cost),
        value: now.attack,
    };
    let defence = Setting {
        name: label!("reinforcement-defence"),
        help: label!("reinforcement-each-point-blocks"),
        price: text!("reinforcement-ce-full-block", defence_cost = now.defence_cost),
        value: now.defence,
    };
    let about = label!("reinforcement-spend-cursed-energy");
    tip::note(&frame::section(ui, label!("reinforcement")), about);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(16.0, 1.0);
        ui.columns_const(|[left, right]| {
            let fixed = view.watching.then_some(Run::only_watching());
            let wanted =
                (attack.show(left, now.limit, fixed), defence.show(right, now.limit, fixed));
            if wanted != (now.attack, now.defence) {
                view.intents.push(Intent::Play(Command::reinforce(wanted.0, wanted.1)));
            }
        });
    });
}

impl Setting {
    /// Gives the value that the player wants, which is the present one unless they clicked.
    fn show(&self, ui: &mut Ui, limit: i32, fixed: Option<&str>) -> i32 {
        let less = fixed.or((self.value <= 0).then_some(label!("reinforcement-already-off")));
        let more =
            fixed.or((self.value >= limit).then_some(label!("reinforcement-goes-no-higher")));
        let size = vec2(ui.available_width(), button::CAP);
        let step = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            let name = text::body(self.name, 15.0, TEXT).fitted(ui, size.x - 74.0).show_line(ui);
            let terms = text!("reinforcement-only-points-used", long_step = LONG_STEP);
            let title = text!("reinforcement-2", name = self.name);
            tip::titled(&name, &title, PURPLE, &[self.help, &terms]);
            ui.spacing_mut().item_spacing.x = 0.0;
            let right = Layout::right_to_left(Align::Center);
            ui.with_layout(right, |ui| button::stepper(ui, self.value.into(), [less, more])).inner
        });
        let cost = match self.value {
            0 => text::body(label!("reinforcement-off"), 13.0, FAINT),
            _ => text::body(&self.price, 13.0, PURPLE),
        };
        cost.fitted(ui, ui.available_width()).leading(14.0).show_line(ui);
        let stride = if ui.input(|input| input.modifiers.shift) { LONG_STEP } else { 1 };
        step.inner.map_or(self.value, |step| (self.value + step * stride).min(limit).max(0))
    }
}
