//! The offer to dismiss upkeep before a walk or a rest.

use assist::Plan;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use orders::{UpkeepQuestion, walking};
use rules::{label, text};
use session::{Intent, KeyNames, Settings};
use widgets::theme::{MUTED, TEXT};
use widgets::{button, layout, text};

pub(super) fn ask(
    mut contexts: EguiContexts,
    question: If<Res<UpkeepQuestion>>,
    keys: Res<KeyNames>,
    unread: Option<Res<session::Unread>>,
    mut settings: ResMut<Settings>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let stay = (label!("upkeep-stay"), keys.of("back"), Intent::Back);
    let (consequence, answers) = match question.plan {
        Plan::Rest => (
            label!("upkeep-no-rest-can"),
            vec![(label!("upkeep-dismiss-rest"), keys.of("confirm"), Intent::Confirm), stay],
        ),
        _ => (
            label!("upkeep-would-drain-way"),
            vec![
                (label!("upkeep-dismiss-go"), keys.of("confirm"), Intent::Confirm),
                (label!("upkeep-go-anyway"), "", walking::go_anyway()),
                stay,
            ],
        ),
    };
    layout::modal(contexts.ctx_mut()?, label!("upkeep-dismiss-upkeep-first"), 620.0, |ui| {
        text::body(question.drain.to_string(), 17.0, TEXT).show_centred(ui);
        text::body(consequence, 17.0, TEXT).show_centred(ui);
        ui.add_space(12.0);
        ui.columns(answers.len(), |columns| {
            for (index, (ui, (label, key, intent))) in columns.iter_mut().zip(answers).enumerate() {
                let style = if index == 0 { button::yes } else { button::plain };
                let response = style(ui, label, ui.available_width());
                text::body(key, 13.5, MUTED).show_centred(ui);
                // The second half of a double click on what came before must not give the answer.
                if response.clicked() && !response.double_clicked() {
                    intents.write(intent);
                }
            }
        });
        let always = button::small(ui, &text!("always-dismiss-button"), ui.available_width(), true);
        if always.clicked() && !always.double_clicked() && unread.is_none() {
            settings.always_dismiss_upkeep = true;
            intents.write(Intent::Confirm);
        }
    });
    Ok(())
}
