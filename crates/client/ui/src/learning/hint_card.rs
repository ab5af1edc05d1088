//! The card that shows a hint, in whichever corner of the map hides the least.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Area, Id, Layout, Margin, Rect, Ui, Vec2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use guide::{Coach, Hint, HintsSeen};
use session::{
    ForecastState, Inspection, Intent, KeyNames, MapProjection, Modal, Modals, Run, Screen,
    Settings,
};

use super::manual::Bookmark;
use super::prose::Prose;
use crate::backend::Draw;
use crate::fonts::Face;
use crate::kit::card::Card;
use crate::kit::{button, frame, layout, text};
use crate::play::cover::Cover;
use crate::play::drama::Drama;
use crate::play::{clear_top, forecast, tile_rect};
use crate::theme::{GOLD, GOLD_LIGHT, TEXT};

pub fn plugin(app: &mut App) {
    let between = draw
        .after(Draw::Screen)
        .before(Draw::Modal)
        .run_if(not(resource_exists::<session::Viewer>));
    app.add_systems(EguiPrimaryContextPass, between.run_if(in_state(Screen::Playing)));
}

const WIDTH: f32 = 300.0;
const LEAST_WIDTH: f32 = 220.0;
/// What is left clear beside the middle of the map, where the player stands.
const CLEARANCE: f32 = 56.0;
/// What the plaques take of the map's top and bottom.
const PLAQUES: (f32, f32) = (26.0, 74.0);
const CORNERS: [Align2; 4] =
    [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];

/// What the card's last frame left for the next.
#[derive(Default)]
struct Shown {
    corner: usize,
    size: Vec2,
    /// The real time at which it was drawn, if it was.
    at: Option<f32>,
}

fn draw(
    mut contexts: EguiContexts,
    (run, settings, keys): (Res<Run>, Res<Settings>, Res<KeyNames>),
    (modals, inspection, projection): (Res<Modals>, Res<Inspection>, Res<MapProjection>),
    (time, forecast_state, drama): (Res<Time<Real>>, Res<ForecastState>, Res<Drama>),
    aiming: Option<Res<session::Aiming>>,
    mut coach: ResMut<Coach>,
    mut record: ResMut<HintsSeen>,
    mut bookmark: ResMut<Bookmark>,
    mut last: Local<Shown>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let drawn_at = last.at.take();
    let covered = !modals.0.is_empty()
        || inspection.0.is_some()
        || projection.area.is_empty()
        || drama.has_card();
    let Some(hint) = coach.hint().filter(|_| settings.hints && !covered && !run.is_over()) else {
        return Ok(());
    };
    let ctx = contexts.ctx_mut()?;
    let cover = Cover::new(ctx, &projection, &run.seen, aiming.as_deref());
    let map = cover.map;
    if map.size().min_elem() <= PLAQUES.0 + PLAQUES.1 {
        return Ok(());
    }
    let landmarks = run.seen.map.tiles_where(|terrain| terrain.feature);
    let landmarks = Vec::from_iter(landmarks.map(|(pos, _)| tile_rect(ctx, &projection, pos)));
    let top = clear_top(ctx).max(map.top() + PLAQUES.0);
    let forecast = forecast_state.exchange.as_ref().and_then(|_| forecast::card_rect(ctx));
    let room = Rect::from_x_y_ranges(map.x_range().shrink(8.0), top..=map.bottom() - PLAQUES.1);
    let place = |corner: usize| CORNERS[corner].align_size_within_rect(last.size, room);
    // It stays where it is unless another corner is better.
    let corners = [last.corner].into_iter().chain(0..CORNERS.len());
    let hides_forecast =
        |card: Rect| forecast.iter().chain(&drama.shown).filter(|it| it.intersects(card)).count();
    let harm = |&corner: &usize| {
        let card = place(corner);
        let hides_landmarks = landmarks.iter().filter(|it| it.intersects(card)).count();
        (hides_forecast(card), cover.by(card), hides_landmarks)
    };
    let corner = corners.min_by_key(harm).unwrap_or(0);
    if cover.by(place(corner)).has_a_unit() {
        return Ok(());
    }

    let width = (room.width() / 2.0 - CLEARANCE).clamp(LEAST_WIDTH, WIDTH).floor();
    let area = Area::new(Id::new(("hint", &hint.id))).pivot(CORNERS[corner]).fade_in(false);
    let shown = area.fixed_pos(CORNERS[corner].pos_in_rect(&room).round()).show(ctx, |ui| {
        ui.set_width(width);
        frame::floating(ui, frame::BORDER as i8, |ui| card(ui, hint, &keys))
    });
    if shown.inner == Some(Answer::ReadMore) {
        *bookmark = Bookmark::at(&hint.topic);
        intents.write(Intent::Open(Modal::Manual));
    }
    let now = time.elapsed_secs();
    coach.in_view_for(now - drawn_at.unwrap_or(now));
    if shown.inner.is_some() {
        coach.dismiss(run.seen.turn, &mut record);
    }
    *last = Shown { corner, size: shown.response.rect.size(), at: Some(now) };
    Ok(())
}

#[derive(PartialEq)]
enum Answer {
    Dismiss,
    ReadMore,
}

fn card(ui: &mut Ui, hint: &Hint, keys: &KeyNames) -> Option<Answer> {
    let mut answer = None;
    let padding = Margin { bottom: 6, ..Margin::symmetric(13, 10) };
    let response = Card { padding, ..Card::new(&hint.title, GOLD, false) }.show(ui, |ui| {
        let title = text::heading(&hint.title, 18.0, GOLD_LIGHT);
        layout::ends(ui, title, text::capitals("Hint", 11.0, GOLD));
        let prose = Prose { face: Face::Body, size: 15.0, colour: TEXT, query: "", keys };
        prose.show(ui, &guide::spans(&hint.text));
        let row = vec2(ui.available_width(), button::CAP);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if button::link(ui, "Got it").clicked() {
                answer = Some(Answer::Dismiss);
            }
            let key = keys.of("dismiss_hint");
            if !key.is_empty() {
                button::key_cap(ui, key, true);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if button::link(ui, "Read more").clicked() {
                    answer = Some(Answer::ReadMore);
                }
            });
        });
    });
    answer.or(response.clicked().then_some(Answer::Dismiss))
}
