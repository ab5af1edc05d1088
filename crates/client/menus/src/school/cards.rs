//! How the School's cards, gauges and goals are drawn.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use rules::career::{Card, Standing};
use rules::text;
use widgets::bar::Bar;
use widgets::picture::Pictures;
use widgets::theme::{EDGE_LIGHT, GOLD, GOLD_DARK, GOLD_LIGHT, ICE, MUTED, ORANGE, TEXT, WHITE};
use widgets::{layout, text, theme, tip};

/// A gauge of any two numbers.
fn bar((have, need): (u64, u64), fill: bevy_egui::egui::Color32) -> Bar {
    const STEPS: u64 = 1000;
    let value = (have.min(need).saturating_mul(STEPS) / need.max(1)) as i32;
    Bar { value, max: STEPS as i32, pending: 0, fill }
}

/// A slim gauge with its numbers in it.
pub fn progress(ui: &mut Ui, (have, need): (u64, u64)) {
    bar((have, need), GOLD_DARK).show_slim(ui, &text!("school-progress", have = have, need = need));
}

/// The level, and how far it is to the next.
pub fn level(ui: &Ui, rect: Rect, standing: Standing) {
    let words = match standing.toward_next {
        Some((have, need)) => {
            text!("school-level-toward", level = standing.level, have = have, need = need)
        }
        None => text!("school-level-highest", level = standing.level),
    };
    bar(standing.toward_next.unwrap_or((1, 1)), GOLD_DARK).paint(ui, rect, GOLD);
    text::bold(&words, 14.0, WHITE).fitted(ui, rect.width() - 8.0).paint(
        ui,
        rect.center(),
        Align2::CENTER_CENTER,
    );
    let gauge = layout::named(ui, rect, &words);
    tip::note(&gauge, &text!("school-experience-in-all", experience = standing.experience));
}

/// An icon with a figure beside it, and the rest in its tooltip.
pub fn token(ui: &mut Ui, card: &Card, pictures: &Pictures) {
    let figure = text::bold(&card.figure, 15.0, WHITE);
    let width = 28.0 + figure.clone().layout(ui).size().x;
    let (rect, _) = ui.allocate_exact_size(vec2(width, 24.0), bevy_egui::egui::Sense::hover());
    pictures.paint_icon(ui, rect.with_max_x(rect.left() + 24.0), &card.look);
    figure.paint(ui, rect.right_center(), Align2::RIGHT_CENTER);
    tip::about(&layout::named(ui, rect, &card.look.name), &card.look, &card.summary);
}

/// All that a card says, beside its icon.
pub fn about(ui: &mut Ui, card: &Card, pictures: &Pictures) {
    let icon = |ui: &mut Ui| {
        ui.scope(|ui| {
            ui.multiply_opacity(if card.is_locked { 0.55 } else { 1.0 });
            pictures.icon(ui, &card.look, 1.0)
        })
    };
    layout::beside(ui, icon, |ui| {
        let name = text::bold(
            &card.look.name,
            17.0,
            if card.is_locked { MUTED } else { theme::of(&card.look) },
        );
        name.then(text::body(format!("   {}", card.figure), 14.0, GOLD_LIGHT)).show(ui);
        let lines = [
            text::body(card.summary.as_sentence(), 15.0, ICE),
            text::italic(&card.look.description, 15.0, MUTED),
            text::body(card.terms.as_sentence(), 14.0, if card.is_locked { ORANGE } else { TEXT }),
        ];
        let said = [&card.summary, &lore(card), &card.terms].map(|it| !it.is_empty());
        lines.into_iter().zip(said).filter(|it| it.1).for_each(|(line, _)| _ = line.show(ui));
        if let Some(figures) = card.progress {
            ui.set_max_width(ui.available_width().min(300.0));
            progress(ui, figures);
        }
    });
}

/// Its description, unless that is also all that it does.
fn lore(card: &Card) -> rules::Text {
    let words =
        Some(&card.look.description).filter(|it| it.as_phrase().capitalized() != card.summary);
    words.cloned().unwrap_or_default()
}

/// A goal in little room: what it is, what it gives and the way to it.
pub fn goal(ui: &mut Ui, card: &Card, pictures: &Pictures) {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 1.0);
        layout::beside(
            ui,
            |ui| pictures.icon(ui, &card.look, 1.0),
            |ui| {
                let width = ui.available_width();
                let name = text::bold(&card.look.name, 15.0, GOLD_LIGHT);
                name.then(text::body(format!("  {}", card.figure), 13.0, MUTED))
                    .fitted(ui, width)
                    .show_line(ui);
                if !card.summary.is_empty() {
                    text::body(&card.summary, 13.0, ICE).leading(15.0).cut_after(3).show(ui);
                }
                text::body(&card.terms, 13.0, TEXT).leading(15.0).show(ui);
                if let Some(figures) = card.progress {
                    let (rect, _) = layout::strip(ui, 13.0);
                    bar(figures, GOLD_DARK).paint(ui, rect, EDGE_LIGHT);
                    let words = text!("school-progress", have = figures.0, need = figures.1);
                    text::bold(words, 11.0, WHITE).paint(ui, rect.center(), Align2::CENTER_CENTER);
                }
            },
        );
    });
    let whole = layout::named(ui, shown.response.rect, &card.look.name);
    tip::titled(&whole, &card.look.name, GOLD_LIGHT, &[&card.summary, &lore(card), &card.terms]);
}
