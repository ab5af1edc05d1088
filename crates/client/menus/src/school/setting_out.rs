//! The row of New Game that says what the run takes from the School.

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use rules::career::{self, Steps};
use rules::{Observation, label, text};
use session::{Intent, Screen, profile};
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, MUTED};
use widgets::{button, layout, text, tip};

/// Adds it, for the run that `seen` is the start of. `steps` are the clan's, if it can choose any.
pub fn show(
    ui: &mut Ui,
    seen: &Observation,
    steps: Option<&Steps>,
    pictures: &Pictures,
) -> Option<Intent> {
    let mut asked = None;
    let size = vec2(ui.available_width(), button::SMALL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if button::small(ui, label!("school"), 130.0, true).clicked() {
            asked = Some(Intent::Show(Screen::School));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let [steps_in_force, others] = career::taken_along(seen);
            if let Some(Steps { actions, .. }) = steps.filter(|it| it.highest > 0) {
                let name = text::bold(label!("school-difficulty"), 16.0, GOLD_LIGHT).show_line(ui);
                let rules = Vec::from_iter(steps_in_force.iter().map(|it| it.summary.as_str()));
                tip::titled(
                    &name,
                    label!("school-difficulty"),
                    GOLD_LIGHT,
                    &[&[label!("school-difficulty-help")], &rules[..]].concat(),
                );
                let refusals =
                    actions.each_ref().map(|it| it.refusal.as_ref().map(|why| why.as_str()));
                let step = button::stepper(ui, steps_in_force.len() as i64, refusals);
                asked = asked
                    .take()
                    .or(step.map(|step| profile::act(actions[usize::from(step > 0)].clone())));
                ui.add_space(12.0);
            }
            let words = if others.is_empty() {
                label!("school-takes-nothing")
            } else {
                label!("school-takes")
            };
            text::body(words, 15.0, MUTED).show_line(ui);
            ui.spacing_mut().item_spacing.x = 2.0;
            let room = ((ui.available_width() - 36.0) / 26.0) as usize;
            for it in others.iter().take(room) {
                let icon = pictures.icon(ui, &it.look, 0.75);
                tip::about(&layout::named(ui, icon.rect, &it.look.name), &it.look, &it.summary);
            }
            if others.len() > room {
                text::body(text!("school-takes-more", count = others.len() - room), 14.0, MUTED)
                    .show_line(ui);
            }
        });
    });
    asked
}
