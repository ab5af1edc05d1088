//! A prompt whose first options are cards, side by side.

use bevy_egui::egui::{Id, Ui};
use rules::PromptOption;
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, MUTED, TEXT, WHITE};
use widgets::{button, layout, text, tip};

use super::prompt::is_taken;
use crate::Offering;

pub(super) const WIDTH: f32 = 940.0;

/// Gives the place of the option that was clicked.
pub(super) fn show(
    ui: &mut Ui,
    cards: &[Offering],
    options: &[PromptOption],
    pictures: &Pictures,
) -> Option<usize> {
    let (mut chosen, mut tallest) = (None, 0.0_f32);
    // All take the height that the tallest had in the last frame.
    let id = Id::new(Vec::from_iter(options.iter().map(|it| &it.id)));
    let height = ui.data(|it| it.get_temp(id)).unwrap_or(0.0);
    ui.columns(cards.len(), |columns| {
        for (index, ((ui, card), option)) in columns.iter_mut().zip(cards).zip(options).enumerate()
        {
            let contents = |ui: &mut Ui| {
                let used = ui
                    .vertical(|ui| face(ui, index, card, option, pictures))
                    .response
                    .rect
                    .height();
                tallest = tallest.max(used);
                ui.add_space((height - used).max(0.0));
            };
            let response = ui
                .vertical(|ui| Card::new(&option.text, card.colour, false).show(ui, contents))
                .inner;
            if !card.glossary.is_empty() {
                tip::custom(&response, |ui| {
                    for (word, meaning) in &card.glossary {
                        text::bold(word, 15.0, GOLD_LIGHT).show(ui);
                        text::body(meaning, 15.0, TEXT).show(ui);
                    }
                });
            }
            chosen = chosen.or(response.clicked().then_some(index));
        }
    });
    ui.data_mut(|it| it.insert_temp(id, tallest));
    let Some(rest @ [_, ..]) = options.get(cards.len()..) else { return chosen };
    ui.columns(rest.len(), |columns| {
        for (index, (ui, option)) in (cards.len()..).zip(columns.iter_mut().zip(rest)) {
            chosen = chosen.or(ui
                .vertical(|ui| is_taken(ui, index, option, GOLD_LIGHT))
                .inner
                .then_some(index));
        }
    });
    chosen
}

fn face(ui: &mut Ui, index: usize, card: &Offering, option: &PromptOption, pictures: &Pictures) {
    ui.spacing_mut().item_spacing.y = 5.0;
    layout::beside(
        ui,
        |ui| match card.is_pictured {
            true => pictures.portrait(ui, &card.look, 96.0),
            false => pictures.icon(ui, &card.look, 2.0),
        },
        |ui| {
            text::heading(&option.text, 19.0, WHITE).show(ui);
            ui.horizontal(|ui| {
                button::key_cap(ui, &(index + 1).to_string(), true);
                text::bold(&card.sort, 14.0, card.colour).show(ui);
            });
        },
    );
    for (line, colour) in card.lines.iter().filter(|it| !it.0.is_empty()) {
        text::body(line, 15.5, *colour).show(ui);
    }
    text::italic(&card.look.description, 14.5, MUTED).show(ui);
}
