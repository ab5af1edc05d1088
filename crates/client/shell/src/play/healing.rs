//! How much energy a healing is to use.

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use orders::ChosenAmount;
use rules::{AbilityView, label, text};
use widgets::theme::{PURPLE, TEXT};
use widgets::{button, text, theme, tip};

use super::view::View;

pub(super) fn show(ui: &mut Ui, ability: &AbilityView, view: &mut View) {
    let Some(choice) = view.amount_of(ability) else { return };
    let amounts = || ability.amounts.iter().map(|it| it.amount);
    let lower = amounts().filter(|&amount| amount < choice.amount).max();
    let higher = amounts().filter(|&amount| amount > choice.amount).min();
    let less = lower.is_none().then_some(label!("healing-goes-no-lower"));
    let more = higher.is_none().then_some(label!("healing-goes-no-higher"));

    let size = vec2(ui.available_width(), button::CAP);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let step = button::stepper(ui, choice.amount.into(), [less, more]);
        if let Some(amount) = step.and_then(|step| if step < 0 { lower } else { higher }) {
            view.intents.push(ChosenAmount::choose(amount));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let words = text::body(text!("healing-for", summary = &choice.summary), 14.5, TEXT)
                .then(text::bold(text!("healing-ce", cost = choice.cost), 14.0, PURPLE));
            let response = words.fitted(ui, ui.available_width()).show_line(ui);
            let help = label!("healing-choose-base-energy");
            tip::titled(&response, &ability.look.name, theme::of(&ability.look), &[help]);
        });
    });
}
