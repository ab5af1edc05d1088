//! Draws the [`Drama`] at the top of the [`Column`].

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Frame, Margin, Stroke, Ui};
use session::{Inspection, Modals, Settings};
use widgets::picture::Pictures;
use widgets::theme::{GOLD, INK, MUTED, TEXT, WHITE};
use widgets::{layout, text, theme};

use super::{Announcement, Drama, Line};
use crate::Column;

const FADE_SECONDS: f32 = 0.35;

pub fn draw(
    mut contexts: EguiContexts,
    (pictures, settings, drama): (Pictures, Res<Settings>, Res<Drama>),
    (modals, inspection): (Res<Modals>, Res<Inspection>),
    mut column: ResMut<Column>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    if !modals.0.is_empty() || inspection.0.is_some() {
        return Ok(());
    }
    let ctx = contexts.ctx_mut()?;
    let card = drama.cards.first();
    if let Some(card) = card {
        let shown_for = if settings.reduced_motion { FADE_SECONDS } else { card.seconds_in_view };
        if shown_for < FADE_SECONDS || card.is_past && shown_for < super::CARD_SECONDS {
            redraw.write(RequestRedraw);
        }
        // Where there is no room for its story, the inspection has that.
        [true, false].into_iter().find_map(|with_story| {
            column.add(ctx, "announcement", |ui| {
                ui.multiply_opacity((shown_for / FADE_SECONDS).min(1.0));
                plate(ui, |ui| announce(ui, &card.what, with_story, &pictures));
            })
        });
    }
    // Under a card there is room only for what has just been said. The oldest lines make room.
    let lines = Vec::from_iter(drama.lines.iter().filter(|line| card.is_none() || !line.is_past));
    (0..lines.len()).find_map(|first| {
        column.add(ctx, "speech", |ui| {
            plate(ui, |ui| {
                lines[first..].iter().for_each(|line| said(ui, &line.what, line.is_past, &pictures))
            });
            layout::named(ui, ui.min_rect(), rules::label!("speech"));
        })
    });
    Ok(())
}

fn plate(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let plate =
        Frame::NONE.fill(INK).stroke(Stroke::new(1.0, GOLD)).inner_margin(Margin::symmetric(9, 7));
    plate.show(ui, |ui| {
        ui.take_available_width();
        contents(ui);
    });
}

fn announce(
    ui: &mut Ui,
    Announcement { look, kind }: &Announcement,
    with_story: bool,
    pictures: &Pictures,
) {
    layout::beside(
        ui,
        |ui| pictures.portrait(ui, look, 64.0),
        |ui| {
            text::capitals(kind, 11.0, GOLD).show(ui);
            text::heading(&look.name, 22.0, theme::mix(theme::of(look), WHITE, 0.3))
                .leading(24.0)
                .show(ui);
        },
    );
    if with_story {
        text::italic(&look.description, 15.5, TEXT).leading(17.0).show(ui);
    }
}

fn said(ui: &mut Ui, line: &Line, is_past: bool, pictures: &Pictures) {
    let spans = line.message.spans.iter().map(|span| {
        let colour = theme::mix(theme::of_tone(span.tone, TEXT), WHITE, 0.35);
        text::italic(
            &span.text,
            16.0,
            if is_past { theme::mix(colour, MUTED, 0.7) } else { colour },
        )
    });
    let words = spans.fold(text::Text::default(), text::Text::then).leading(17.5);
    match &line.speaker {
        Some(speaker) => {
            layout::beside(ui, |ui| pictures.portrait(ui, speaker, 32.0), |ui| _ = words.show(ui))
        }
        None => _ = words.show(ui),
    }
}
