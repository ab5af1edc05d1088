//! The card over the map that says how an attack would go.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, Id, Margin, Pos2, Rect, Response, Ui, vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{Effort, Forecast, Kill, Round, Side, Threat, UnitId, UnitView};
use session::{
    Aiming, Exchange, ForecastState, Inspection, Intent, KeyNames, MapProjection, MapViewport,
    Modal, Modals, Pointed, Run, Screen,
};

use super::cover::Cover;
use super::drama::Drama;
use crate::backend::Draw;
use crate::kit::card::Card;
use crate::kit::text::{Text, counted};
use crate::kit::{button, layout, sums, text, tip};
use crate::theme::{self, GOLD, GOLD_LIGHT, GREEN, ICE, MUTED, ORANGE, PURPLE, RED, TEXT, WHITE};

pub fn plugin(app: &mut App) {
    let systems = (follow_pointer, draw.after(super::draw))
        .in_set(Draw::Screen)
        .run_if(in_state(Screen::Playing));
    app.add_systems(EguiPrimaryContextPass, systems);
}

const WIDTH: f32 = 268.0;
const SIZE: f32 = 14.5;
/// Between the card and the map's frame, and above it for the plaque.
const INSET: f32 = 10.0;
const BELOW_PLAQUE: f32 = 24.0;
const ABOVE_PROMPTS: f32 = 56.0;
const CORNERS: [Align2; 4] =
    [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];
/// About how high the card is.
const HEIGHT: f32 = 170.0;

/// Said of a forecast that is incomplete.
pub const UNSEEN: &str = "Someone out of sight has a hand in this.";

/// Makes an enemy the forecast's, from a panel that lists it.
pub(super) fn point_at(ctx: &Context, enemy: UnitId) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(enemy)));
}

/// Where the card was last drawn.
pub fn card_rect(ctx: &Context) -> Option<Rect> {
    ctx.memory(|memory| memory.area_rect(Id::new("forecast")))
}

fn follow_pointer(
    mut contexts: EguiContexts,
    run: Res<Run>,
    projection: Res<MapProjection>,
    viewport: Res<MapViewport>,
    mut pointed: ResMut<Pointed>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    // Only a mouse that moves points: under a resting one it is the map that changes.
    let moved = ctx.input(|it| {
        it.pointer
            .hover_pos()
            .filter(|_| it.pointer.motion().is_some() || it.pointer.delta().length() > 0.0)
    });
    let point = moved.filter(|_| !viewport.pointer_taken).map(|it| it * ctx.zoom_factor());
    let tile = point.and_then(|point| projection.tile_at(Vec2::new(point.x, point.y)));
    let on_map = tile.and_then(|tile| run.seen.unit_at(tile)).filter(|it| it.side == Side::Enemy);
    let listed = ctx.data_mut(|data| data.remove_temp::<Option<UnitId>>(Id::NULL)).flatten();
    if let Some(enemy) = on_map.map(|unit| unit.id).or(listed) {
        pointed.set_if_neq(Pointed(Some(enemy)));
    }
    Ok(())
}

fn draw(
    mut contexts: EguiContexts,
    run: Res<Run>,
    forecast_state: Res<ForecastState>,
    projection: Res<MapProjection>,
    (inspection, aiming, drama): (Res<Inspection>, Option<Res<Aiming>>, Res<Drama>),
    modals: Res<Modals>,
    keys: Res<KeyNames>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(exchange) = forecast_state.exchange.as_ref().filter(|_| modals.0.is_empty()) else {
        return Ok(());
    };
    let Some(enemy) = run.seen.units.iter().find(|unit| unit.id == exchange.enemy) else {
        return Ok(());
    };
    let ctx = contexts.ctx_mut()?;
    let cover = Cover::new(ctx, &projection, &run.seen, aiming.as_deref());
    let left = inspection.0.map(|tile| super::inspection::keeps_right(tile, &run.seen));
    let (anchor, corner) = place(ctx, &cover, drama.shown, left);
    Area::new(Id::new("forecast")).pivot(anchor).fixed_pos(corner).fade_in(false).show(ctx, |ui| {
        ui.set_width(WIDTH);
        if anchor == Align2::RIGHT_TOP {
            tip::keep_left_of(ui.ctx(), ui.max_rect().with_max_y(corner.y + 2.0 * HEIGHT));
        }
        let card = Card { padding: Margin::symmetric(10, 6), ..Card::new("Forecast", GOLD, false) };
        if card.show(ui, |ui| contents(ui, exchange, enemy, &keys)).clicked() {
            intents.write(Intent::Toggle(Modal::Forecast));
        }
    });
    Ok(())
}

/// The corner that hides the least, away from the inspection. It stays unless another is better.
fn place(ctx: &Context, cover: &Cover, band: Option<Rect>, left: Option<bool>) -> (Align2, Pos2) {
    let map = cover.map.shrink(INSET);
    let top = super::clear_top(ctx).max(map.top() + BELOW_PLAQUE);
    let room = map.with_min_y(top).with_max_y(map.bottom() - ABOVE_PROMPTS);
    let size = card_rect(ctx).map_or(vec2(WIDTH, HEIGHT), |card| card.size());
    let harm = |corner: &Align2| {
        let card = corner.align_size_within_rect(size, room);
        (cover.by(card), band.is_some_and(|band| band.intersects(card)))
    };
    let id = Id::new("forecast's corner");
    let corners = ctx.data(|data| data.get_temp(id)).into_iter().chain(CORNERS);
    let is_free = |corner: &Align2| left.is_none_or(|left| left == (corner.x() == Align::Min));
    let corner = corners.filter(is_free).min_by_key(harm).unwrap_or(CORNERS[0]);
    ctx.data_mut(|data| data.insert_temp(id, corner));
    (corner, corner.pos_in_rect(&room).round())
}

fn contents(ui: &mut Ui, exchange: &Exchange, enemy: &UnitView, keys: &KeyNames) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let attack = exchange.ability.as_deref().map_or("Strike", text::short_name);
    let name =
        text::heading(&enemy.look.name, 16.0, theme::mix(theme::of(&enemy.look), WHITE, 0.3));
    let title = text::heading(format!("{attack}: "), 16.0, GOLD_LIGHT).then(name);
    title.fitted(ui, ui.available_width()).show_line(ui);
    let forecast = match &exchange.forecast {
        Ok(forecast) => forecast,
        Err(refusal) => {
            text::body(refusal, SIZE, ORANGE).show(ui);
            return;
        }
    };
    // An elixir of frost is not thrown to kill, and a row of noughts would only say so.
    if !(exchange.with_item && forecast.dealt.hits.is_empty()) {
        attack_rows(ui, forecast, exchange.ability.is_some());
    }
    if !forecast.inflicts.is_empty() {
        row(ui, "It is left", text::bold(forecast.inflicts.join(", "), SIZE, ICE));
    }
    let Forecast { thrown_back, worst, .. } = forecast;
    if !thrown_back.hits.is_empty() {
        let back = row(ui, "Thrown back at you", number(thrown_back.damage(), RED));
        tip::custom(&back, |ui| sums::hits(ui, thrown_back));
    }
    let threat = threat(worst, forecast.incomplete);
    tip::custom(&row(ui, "Its worst turn", threat), |ui| sums::hits(ui, &worst.effort));
    if forecast.incomplete {
        text::body(UNSEEN, SIZE, ORANGE).show(ui);
    }

    if forecast.own_health_left <= 0 {
        let warning =
            if forecast.supposed { "Adjacent, you would die!" } else { "You would die this turn!" };
        text::bold(warning, SIZE, RED).show(ui);
    } else if let Some(turns) = forecast.dies_in.filter(|_| !forecast.dealt.hits.is_empty()) {
        let warning = format!("At this rate you die in {}.", counted(turns, "turn"));
        text::body(warning, SIZE, ORANGE).show(ui);
    }
    ui.add_space(3.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        if let Some(kill) = exchange.finisher {
            button::key_cap(ui, keys.of("finish"), !forecast.supposed);
            text::body(format!("Kill for {} CE", kill.energy), SIZE, GREEN).show_line(ui);
            ui.add_space(6.0);
        }
        button::key_cap(ui, keys.of("forecast"), true);
        text::body("Sums", SIZE, MUTED).show_line(ui);
    });
}

fn attack_rows(ui: &mut Ui, forecast: &Forecast, is_ability: bool) {
    let Forecast { dealt, answer, .. } = forecast;
    let label = if forecast.supposed { "Adjacent, you deal" } else { "You deal" };
    let terms = dealt.hits.iter().flat_map(|hit| &hit.terms);
    let force: i32 = terms.map(|term| term.change.max(0)).fold(0, i32::saturating_add);
    let stopped = force - dealt.damage();
    let left = text::body(
        if stopped > 0 { format!(", {stopped} stopped") } else { String::new() },
        SIZE,
        MUTED,
    );
    let damage = number(dealt.damage(), if dealt.damage() > 0 { WHITE } else { ORANGE }).then(left);
    tip::custom(&row(ui, label, damage), |ui| sums::hits(ui, dealt));

    let spent =
        |who, effort: &Effort| text::body(who, SIZE, MUTED).then(number(effort.energy(), PURPLE));
    let energy = spent("you ", dealt).then(spent(", it ", answer));
    tip::custom(&row(ui, "Energy spent", energy), |ui| both_payments(ui, dealt, answer));

    let (verdict, colour) = verdict(forecast, is_ability);
    tip::custom(&row(ui, "To kill", text::bold(verdict, SIZE, colour)), |ui| {
        sums::rounds(ui, forecast)
    });
    if forecast.multiplies {
        text::body("It brings more, who are not counted.", SIZE, ORANGE).show(ui);
    }
}

fn both_payments(ui: &mut Ui, dealt: &Effort, answer: &Effort) {
    sums::payments(ui, "You spend", dealt);
    sums::payments(ui, "It spends", answer);
}

fn row(ui: &mut Ui, label: &str, value: Text) -> Response {
    let value = value.fitted(ui, ui.available_width() * 0.66);
    layout::ends(ui, text::body(label, SIZE, TEXT), value)
}

fn number(value: i32, colour: Color32) -> Text {
    text::bold(value.to_string(), SIZE, colour)
}

/// Nought is printed only for a hit that is known to be stopped whole.
fn threat(worst: &Threat, incomplete: bool) -> Text {
    let damage = match worst.effort.damage() {
        0 if incomplete => text::bold("Unknown", SIZE, ORANGE),
        0 if worst.effort.hits.is_empty() => text::bold("No hit foreseen", SIZE, MUTED),
        0 => number(0, GREEN),
        least if incomplete => text::bold(format!("{least} or more"), SIZE, RED),
        damage => number(damage, RED),
    };
    worst
        .inflicts
        .iter()
        .fold(damage, |words, status| words.then(text::body(format!(" + {status}"), SIZE, ORANGE)))
}

/// Hits to kill, in words.
pub fn verdict(forecast: &Forecast, is_ability: bool) -> (String, Color32) {
    let noun = if is_ability { "turn" } else { "attack" };
    // An attack that works until a shield goes up is not useless.
    let gains = |round: &&Round| round.damage > round.healed;
    let lowest = forecast.rounds.iter().filter(gains).map(|round| round.health).min();
    let does_harm = forecast.rounds.iter().any(|round| round.damage > 0);
    match forecast.kill {
        Kill::In(1) if forecast.dealt.damage() == 0 => ("Dies in this turn".into(), GREEN),
        Kill::In(1) => ("Dies at once".into(), GREEN),
        Kill::In(turns) => (counted(turns, noun), WHITE),
        Kill::Exhausted(turns) if does_harm => (format!("Runs out after {turns}"), ORANGE),
        Kill::Beyond(turns) => (format!("Over {}", counted(turns, noun)), ORANGE),
        _ => match lowest {
            Some(health) => (format!("Stops at {health} health"), ORANGE),
            None => ("Never, with this".into(), RED),
        },
    }
}
