//! The questions asked before a step that cannot be taken back.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use session::{Intent, KeyNames, Question, Unread};
use widgets::theme::{MUTED, TEXT};
use widgets::{button, layout, text};

use crate::panel;

const WIDTH: f32 = 480.0;

/// The question before a dangerous command, or a loss that the menus would cause.
pub(super) fn confirm(
    mut contexts: EguiContexts,
    question: If<Res<Question>>,
    keys: Res<KeyNames>,
    unread: Option<Res<Unread>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, &question.title, WIDTH, |ui| {
        text::body(&question.text, 17.0, TEXT).show_centred(ui);
        panel::fade_while_unread(ui, unread.is_some());
        intents.write_batch(answer(ui, &question.answers[0], &question.answers[1], &keys));
    });
    Ok(())
}

fn answer(ui: &mut Ui, yes: &str, no: &str, keys: &KeyNames) -> Option<Intent> {
    ui.add_space(12.0);
    ui.columns_const(|[left, right]| {
        let width = left.available_width();
        let agreed = button::yes(left, yes, width);
        let declined = button::plain(right, no, width);
        text::body(keys.of("confirm"), 13.5, MUTED).show_centred(left);
        text::body(keys.of("back"), 13.5, MUTED).show_centred(right);
        // The second half of a double click on what came before must not give the answer.
        let agreed = agreed.clicked() && !agreed.double_clicked();
        agreed.then_some(Intent::Confirm).or(declined.clicked().then_some(Intent::Back))
    })
}
