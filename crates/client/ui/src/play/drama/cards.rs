//! Draws the [`Drama`] as a band across the map, above or below the player.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Direction, Frame, Id, Layout, Margin, Order, Rect, Shape, Ui,
    vec2,
};
use rules::Look;
use session::{Aiming, Inspection, MapProjection, Modals, Run, Settings};

use super::{Card, Drama, Line};
use crate::kit::picture::Pictures;
use crate::kit::text::Text;
use crate::kit::{frame, layout, text};
use crate::play::clear_top;
use crate::play::cover::Cover;
use crate::theme::{self, GOLD, MUTED, TEXT, WHITE};

const WIDEST: f32 = 700.0;
/// The band fades out over this much of each end.
const FADED_END: f32 = 60.0;
const FADE_SECONDS: f32 = 0.35;
/// What the prompts take of the map's foot.
const PROMPTS: f32 = 36.0;

pub fn draw(
    mut contexts: EguiContexts,
    (run, pictures, projection): (Res<Run>, Pictures, Res<MapProjection>),
    (modals, inspection, aiming): (Res<Modals>, Res<Inspection>, Option<Res<Aiming>>),
    settings: Res<Settings>,
    mut drama: ResMut<Drama>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    let last = drama.shown.take();
    let busy = !modals.0.is_empty() || inspection.0.is_some() || aiming.is_some();
    let card = drama.cards.first();
    if busy || projection.area.is_empty() || card.is_none() && drama.lines.is_empty() {
        return Ok(());
    }
    let ctx = contexts.ctx_mut()?;
    let cover = Cover::new(ctx, &projection, &run.seen, None);
    let map = cover.map;
    let foot = if run.seen.turn == 0 { PROMPTS } else { 6.0 };
    let room = map.with_min_y(clear_top(ctx).max(map.top() + 30.0)).with_max_y(map.bottom() - foot);
    let width = (map.width() - 2.0 * FADED_END).min(WIDEST).floor();

    let seen = &run.seen;
    let size = last.map_or(vec2(width, 100.0), |last| last.size());
    let harm = |side: &Align2| cover.by(side.align_size_within_rect(size, room).shrink(8.0));
    let mut sides = [Align2::CENTER_BOTTOM, Align2::CENTER_TOP];
    if card.is_some_and(|card| matches!(card.what, Card::Territory(_))) {
        sides.reverse();
    }
    let side = sides.into_iter().min_by_key(harm).unwrap_or(Align2::CENTER_BOTTOM);

    let shown_for =
        card.filter(|_| !settings.reduced_motion).map_or(FADE_SECONDS, |it| it.seconds_in_view);
    let has_to_leave = card.is_some_and(|it| it.is_past) && shown_for < super::CARD_SECONDS;
    if shown_for < FADE_SECONDS || has_to_leave || last.is_none() {
        redraw.write(RequestRedraw);
    }
    let area =
        Area::new(Id::new("drama")).order(Order::Background).interactable(false).fade_in(false);
    let shown = area.pivot(side).fixed_pos(side.pos_in_rect(&room).round()).show(ctx, |ui| {
        ui.set_clip_rect(map);
        ui.set_opacity((shown_for / FADE_SECONDS).min(1.0));
        let behind = ui.painter().add(Shape::Noop);
        let band = Frame::NONE.inner_margin(Margin::symmetric(0, 8)).show(ui, |ui| {
            ui.set_width(width);
            match card.map(|card| &card.what) {
                Some(Card::Territory(look)) => title(ui, look, seen.floor),
                Some(Card::Portrait(look, kind)) => entrance(ui, look, kind, &pictures),
                None => {}
            }
            // Under a card there is room only for what has just been said.
            for line in drama.lines.iter().filter(|line| card.is_none() || !line.is_past) {
                said(ui, &line.what, line.is_past, card.is_none().then_some(&pictures));
            }
        });
        ui.painter().set(behind, backdrop(band.response.rect));
    });
    if last.is_some_and(|last| last != shown.response.rect) {
        redraw.write(RequestRedraw);
    }
    drama.shown = Some(shown.response.rect);
    Ok(())
}

/// A dark band between two gold lines, all fading out at the ends.
fn backdrop(band: Rect) -> Shape {
    let lines = [band.with_max_y(band.top() + 1.0), band.with_min_y(band.bottom() - 1.0)];
    let strips = [(band, theme::shade(236)), (lines[0], GOLD), (lines[1], GOLD)];
    let pieces = strips.into_iter().flat_map(|(strip, colour)| {
        let end = |x: std::ops::RangeInclusive<f32>, way| {
            Shape::gradient_rect(
                Rect::from_x_y_ranges(x, strip.y_range()),
                way,
                [colour, Color32::TRANSPARENT],
            )
        };
        let strip = strip.expand2(vec2(12.0, 0.0));
        [
            end(strip.left() - FADED_END..=strip.left(), Direction::RightToLeft),
            Shape::gradient_rect(strip, Direction::LeftToRight, [colour; 2]),
            end(strip.right()..=strip.right() + FADED_END, Direction::LeftToRight),
        ]
    });
    Shape::Vec(pieces.collect())
}

fn title(ui: &mut Ui, look: &Look, floor: u32) {
    ui.spacing_mut().item_spacing.y = 2.0;
    text::capitals(&format!("Floor {floor}"), 13.0, GOLD).show_centred(ui);
    let name = text::heading(&look.name, 34.0, theme::mix(theme::of(look), WHITE, 0.3));
    name.fitted(ui, ui.available_width()).show_centred(ui);
    frame::flourish(ui);
    text::italic(&look.description, 18.0, TEXT).show_centred(ui);
}

fn entrance(ui: &mut Ui, look: &Look, kind: &str, pictures: &Pictures) {
    let portrait = |ui: &mut Ui| {
        pictures.portrait(ui, look, 96.0);
        ui.add_space(6.0);
    };
    layout::beside(ui, portrait, |ui| {
        text::capitals(kind, 12.0, GOLD).show(ui);
        text::heading(&look.name, 28.0, theme::mix(theme::of(look), WHITE, 0.3))
            .leading(32.0)
            .show(ui);
        text::italic(&look.description, 16.5, TEXT).leading(18.0).show(ui);
    });
}

fn said(ui: &mut Ui, line: &Line, is_past: bool, pictures: Option<&Pictures>) {
    let spans = line.message.spans.iter().map(|span| {
        let colour = theme::mix(theme::of_tone(span.tone, TEXT), WHITE, 0.35);
        text::italic(
            &span.text,
            18.0,
            if is_past { theme::mix(colour, MUTED, 0.7) } else { colour },
        )
    });
    let words = spans.fold(Text::default(), Text::then).leading(21.0);
    match line.speaker.as_ref().zip(pictures) {
        Some((speaker, pictures)) => {
            let row = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 52.0), row, |ui| {
                pictures.portrait(ui, speaker, 48.0);
                words.show(ui);
            });
        }
        None => _ = words.show_centred(ui),
    }
}
