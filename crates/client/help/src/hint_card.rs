//! The card that shows a hint, beside the fight. It waits while the column has no room for it.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Margin, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use guide::{Coach, Hint, HintsSeen};
use rules::label;
use session::{Inspection, Intent, KeyNames, Modal, Modals, Run, Screen, Settings};
use shell::Column;
use widgets::card::Card;
use widgets::fonts::Face;
use widgets::theme::{GOLD, GOLD_LIGHT, TEXT};
use widgets::{Draw, button, layout, text};

use crate::manual::Bookmark;
use crate::prose::Prose;

pub fn plugin(app: &mut App) {
    let between = draw.in_set(Draw::Cards).run_if(not(resource_exists::<viewer::Viewer>));
    app.add_systems(EguiPrimaryContextPass, between.run_if(in_state(Screen::Playing)));
}

fn draw(
    mut contexts: EguiContexts,
    (run, settings, keys): (Res<Run>, Res<Settings>, Res<KeyNames>),
    (modals, inspection, time): (Res<Modals>, Res<Inspection>, Res<Time<Real>>),
    (mut coach, mut record, mut bookmark): (ResMut<Coach>, ResMut<HintsSeen>, ResMut<Bookmark>),
    mut column: ResMut<Column>,
    mut last_drawn_at: Local<Option<f32>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let drawn_at = last_drawn_at.take();
    let covered = !modals.0.is_empty() || inspection.0.is_some();
    let Some(hint) = coach.hint().filter(|_| settings.hints && !covered && !run.is_over()) else {
        return Ok(());
    };
    let Some(answer) = column.add(contexts.ctx_mut()?, "hint", |ui| card(ui, hint, &keys)) else {
        return Ok(());
    };
    if answer == Some(Answer::ReadMore) {
        *bookmark = Bookmark::at(&hint.topic);
        intents.write(Intent::Open(Modal::MANUAL));
    }
    let now = *last_drawn_at.insert(time.elapsed_secs());
    coach.in_view_for(now - drawn_at.unwrap_or(now));
    if answer.is_some() {
        coach.dismiss(run.seen.turn, &mut record);
    }
    Ok(())
}

#[derive(PartialEq)]
enum Answer {
    Dismiss,
    ReadMore,
}

fn card(ui: &mut Ui, hint: &Hint, keys: &KeyNames) -> Option<Answer> {
    let mut answer = None;
    let padding = Margin { bottom: 6, ..Margin::symmetric(11, 8) };
    let response = Card { padding, ..Card::new(&hint.title, GOLD, true) }.show(ui, |ui| {
        let title = text::heading(&hint.title, 18.0, GOLD_LIGHT);
        layout::ends(ui, title, text::capitals(label!("hint-card-hint"), 11.0, GOLD));
        let prose = Prose { face: Face::Body, size: 15.0, colour: TEXT, query: "", keys };
        prose.show(ui, &guide::spans(&hint.text));
        let row = vec2(ui.available_width(), button::CAP);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if button::link(ui, label!("hint-card-got")).clicked() {
                answer = Some(Answer::Dismiss);
            }
            let key = keys.of("dismiss_hint");
            if !key.is_empty() {
                button::key_cap(ui, key, true);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if button::link(ui, label!("hint-card-read-more")).clicked() {
                    answer = Some(Answer::ReadMore);
                }
            });
        });
    });
    answer.or(response.clicked().then_some(Answer::Dismiss))
}
