//! The two reinforcement settings and what they cost.

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use rules::Command;
use session::Intent;

use super::View;
use crate::kit::{button, frame, text, tip};
use crate::theme::{FAINT, PURPLE, TEXT};

/// How far a click goes while Shift is held.
const LONG_STEP: i32 = 5;

struct Setting {
    name: &'static str,
    help: &'static str,
    /// When the cost is paid.
    occasion: &'static str,
    value: i32,
    cost: i32,
}

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let now = view.seen.player.reinforcement;
    let attack = Setting {
        name: "Attack",
        help: "Each point adds 1 damage to your melee strikes, and makes them cursed, \
               so that they can harm spirits.",
        occasion: "a strike",
        value: now.attack,
        cost: now.attack_cost,
    };
    let defence = Setting {
        name: "Defence",
        help: "Each point blocks 1 damage of every hit that you take.",
        occasion: "a full block",
        value: now.defence,
        cost: now.defence_cost,
    };
    let about = "Spend Cursed Energy to hit harder or to soften blows. Changing it takes no turn.";
    tip::note(&frame::section(ui, "Reinforcement"), about);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(16.0, 1.0);
        ui.columns_const(|[left, right]| {
            let fixed = view.watching.then_some(session::Run::RECORDED);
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
        let less = fixed.or((self.value <= 0).then_some("It is already off."));
        let more = fixed.or((self.value >= limit).then_some("It goes no higher."));
        let size = vec2(ui.available_width(), button::CAP);
        let step = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            let name = text::body(self.name, 15.0, TEXT).show_line(ui);
            let terms = format!(
                "Only the points that are used and affordable are paid for. \
                 Hold Shift to step by {LONG_STEP}."
            );
            let title = format!("{} reinforcement", self.name);
            tip::titled(&name, &title, PURPLE, &[self.help, &terms]);
            ui.spacing_mut().item_spacing.x = 0.0;
            let right = Layout::right_to_left(Align::Center);
            ui.with_layout(right, |ui| button::stepper(ui, self.value.into(), [less, more])).inner
        });
        let cost = match self.value {
            0 => text::body("Off", 13.0, FAINT),
            _ => text::body(format!("{} CE {}", self.cost, self.occasion), 13.0, PURPLE),
        };
        cost.show_line(ui);
        let stride = if ui.input(|input| input.modifiers.shift) { LONG_STEP } else { 1 };
        step.inner.map_or(self.value, |step| (self.value + step * stride).min(limit).max(0))
    }
}
