//! The questions asked before a step that cannot be taken back.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Context, Ui};
use rules::ProgressView;
use session::{Intent, KeyNames, Question, Unread};

use super::Panel;
use crate::kit::text::counted;
use crate::kit::{button, focus, layout, text};
use crate::theme::{GOLD_LIGHT, MUTED, TEXT};

const WIDTH: f32 = 480.0;

/// The question before a dangerous command, or a loss that the menus would cause.
pub(super) fn confirm(
    mut contexts: EguiContexts,
    question: If<Res<Question>>,
    keys: Res<KeyNames>,
    unread: Option<Res<Unread>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, question.title, WIDTH, |ui| {
        text::body(&question.text, 17.0, TEXT).show_centred(ui);
        super::fade_while_unread(ui, unread.is_some());
        intents.write_batch(answer(ui, question.answers[0], question.answers[1], &keys));
    });
    Ok(())
}

/// The warning about points that an advancement would leave unspent.
pub(super) fn leave_advancement(ctx: &Context, panel: &Panel) {
    layout::modal(ctx, "Finish with points unspent?", WIDTH, |ui| {
        let points = counted(ProgressView::of(panel.player).points, "point");
        text::body("You still have ", 18.0, TEXT)
            .then(text::bold(points, 18.0, GOLD_LIGHT))
            .then(text::body(".", 18.0, TEXT))
            .show_centred(ui);
        let warning = "What you keep is good in shops and at pachinko, but it buys no upgrade or \
                       lesson until you earn your next advancement.";
        text::body(warning, 16.0, TEXT).show_centred(ui);
        if let Some(intent) = answer(ui, "Finish", "Keep Spending", panel.keys) {
            panel.ask(intent);
        }
    });
}

fn answer(ui: &mut Ui, yes: &str, no: &str, keys: &KeyNames) -> Option<Intent> {
    ui.add_space(12.0);
    ui.columns_const(|[left, right]| {
        let width = left.available_width();
        let agreed = button::plain(left, yes, width);
        focus::prefer(&agreed);
        let declined = button::primary(right, no, width);
        text::body(keys.of("confirm"), 13.5, MUTED).show_centred(left);
        text::body(keys.of("back"), 13.5, MUTED).show_centred(right);
        // The second half of a double click on what came before must not give the answer.
        let agreed = agreed.clicked() && !agreed.double_clicked();
        agreed.then_some(Intent::Confirm).or(declined.clicked().then_some(Intent::Back))
    })
}
