//! The panel beside the log that says how an attack would go.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Context, Id, Rect, Response, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use orders::{Exchange, ForecastState, Pointed};
use rules::{Effort, Forecast, Kill, Round, Side, Threat, UnitId, UnitView, label, text};
use session::{Intent, KeyNames, MapProjection, MapViewport, Modal, Run, Screen};
use widgets::text::Text;
use widgets::theme::{GOLD_LIGHT, GREEN, ICE, MUTED, ORANGE, PURPLE, RED, TEXT, WHITE};
use widgets::{Draw, button, frame, layout, sums, text, theme, tip};

use super::view::View;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_pointer.in_set(Draw::Screen).run_if(in_state(Screen::Playing));
    app.add_systems(EguiPrimaryContextPass, follow);
}

const WIDTH: f32 = 300.0;
const LINE: f32 = 18.0;
const SIZE: f32 = 14.5;

/// Makes an enemy the forecast's, from a panel that lists it.
pub(super) fn point_at(ctx: &Context, enemy: UnitId) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(enemy)));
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

/// Takes the right end of the log's row while there is an enemy or an aim, and gives the rest.
pub(super) fn show(ui: &mut Ui, row: Rect, state: &ForecastState, view: &mut View) -> Rect {
    let exchange = state
        .exchange
        .as_ref()
        .and_then(|it| Some((it, view.seen.units.iter().find(|unit| unit.id == it.enemy)?)));
    if exchange.is_none() && view.aiming.is_none() {
        return row;
    }
    let (rest, panel) = row.split_left_right_at_x(row.right() - WIDTH);
    let (rest, gap) = rest.split_left_right_at_x(rest.right() - super::GAP);
    ui.painter().rect_filled(gap.expand(1.0), 0.0, theme::VOID);
    ui.painter().add(frame::panel(panel));
    let inside = panel.shrink2(vec2(18.0, 10.0));
    let (_, response) = button::clickable(
        &mut layout::region(ui, "forecast", inside),
        inside.size(),
        label!("forecast"),
        true,
    );
    view.intents.extend(response.clicked().then_some(Intent::Toggle(Modal::FORECAST)));
    let ui = &mut layout::region(ui, "forecast's lines", inside);
    ui.set_clip_rect(panel.shrink(frame::BORDER));
    ui.spacing_mut().item_spacing.y = 0.0;
    match (view.aiming.map(|it| &it.quote), exchange) {
        (Some(Err(refusal)), _) => _ = text::body(refusal, SIZE, ORANGE).show(ui),
        (_, Some((exchange, enemy))) => contents(ui, exchange, enemy, view.keys),
        _ => _ = text::italic(label!("forecast-no-enemy-aim"), SIZE, MUTED).show(ui),
    }
    rest
}

fn contents(ui: &mut Ui, exchange: &Exchange, enemy: &UnitView, keys: &KeyNames) {
    let (head, _) = layout::strip(ui, 20.0);
    let more = text::bold(format!("{} ", keys.of("forecast")), 13.5, GOLD_LIGHT).then(text::body(
        label!("forecast-details"),
        13.5,
        MUTED,
    ));
    let more = more.paint(ui, head.right_center(), Align2::RIGHT_CENTER);
    let attack = exchange.ability.as_deref().map_or(label!("forecast-strike-2"), text::short_name);
    let name =
        text::heading(&enemy.look.name, 16.0, theme::mix(theme::of(&enemy.look), WHITE, 0.3));
    let title = text::heading(format!("{attack}: "), 16.0, GOLD_LIGHT).then(name.clone());
    let room = more.left() - head.left() - 6.0;
    // An aimed ability is named at the foot of the map too.
    let is_cramped = exchange.ability.is_some() && title.clone().layout(ui).size().x > room;
    (if is_cramped { name } else { title }).fitted(ui, room).paint(
        ui,
        head.left_center(),
        Align2::LEFT_CENTER,
    );
    let forecast = match &exchange.forecast {
        Ok(forecast) => forecast,
        Err(refusal) => return drop(text::body(refusal, SIZE, ORANGE).show(ui)),
    };
    if let Some(odds) = &forecast.odds {
        for (name, value, colour) in crate::odds::lines(odds) {
            tip::note(&row(ui, name, text::bold(value, SIZE, colour)), label!("odds-left-out"));
        }
        let doubt =
            text::italic(label!("odds-unsure"), SIZE, ORANGE).fitted(ui, ui.available_width());
        return drop((odds.unsure && ui.available_height() >= LINE).then(|| doubt.show_line(ui)));
    }
    let Forecast { thrown_back, worst, .. } = forecast;
    // An elixir of frost is not thrown to kill, and a row of noughts would only say so.
    if !(exchange.with_item && forecast.dealt.hits.is_empty()) {
        attack_rows(ui, forecast, exchange.ability.is_some());
    }
    tip::custom(
        &row(ui, label!("forecast-its-worst-turn"), threat(worst, forecast.incomplete)),
        |ui| sums::hits(ui, &worst.effort),
    );

    // The most pressing come first, and the details have those that there is no room for.
    let mut remarks = Vec::from_iter(peril(forecast));
    if forecast.recoil > 0 {
        remarks.push(text::body(text!("forecast-recoil", health = forecast.recoil), SIZE, RED));
    }
    if !thrown_back.hits.is_empty() {
        remarks.push(text::body(
            text!("forecast-damage-thrown-back", damage = thrown_back.damage()),
            SIZE,
            RED,
        ));
    }
    remarks.extend(
        forecast
            .incomplete
            .then(|| text::body(label!("forecast-someone-out-sight-hand"), SIZE, ORANGE)),
    );
    remarks.extend(
        forecast.multiplies.then(|| text::body(label!("forecast-brings-more-who"), SIZE, ORANGE)),
    );
    if !forecast.inflicts.is_empty() {
        remarks.push(text::body(
            text!("forecast-left-2", statuses = rules::Text::list(forecast.inflicts.clone())),
            SIZE,
            ICE,
        ));
    }
    remarks.extend(exchange.finisher.filter(|_| !forecast.supposed).map(|kill| {
        let key = keys.of("finish");
        text::body(text!("forecast-finish", key = key, energy = kill.energy), SIZE, GREEN)
    }));
    let room = ((ui.available_height() + 2.0) / LINE) as usize;
    for remark in remarks.into_iter().take(room) {
        remark.fitted(ui, ui.available_width()).leading(LINE).show_line(ui);
    }
}

fn peril(forecast: &Forecast) -> Option<Text> {
    if forecast.own_health_left <= 0 {
        let warning = if forecast.supposed {
            label!("forecast-adjacent-would-die")
        } else {
            label!("forecast-would-die-turn")
        };
        return Some(text::bold(warning, SIZE, RED));
    }
    let turns = forecast.dies_in.filter(|_| !forecast.dealt.hits.is_empty())?;
    Some(text::body(text!("forecast-rate-die-turns", turns = turns), SIZE, ORANGE))
}

fn attack_rows(ui: &mut Ui, forecast: &Forecast, is_ability: bool) {
    let Forecast { dealt, answer, .. } = forecast;
    let label =
        if forecast.supposed { label!("forecast-adjacent-deal") } else { label!("forecast-deal") };
    let terms = dealt.hits.iter().flat_map(|hit| &hit.terms);
    let stopped =
        terms.map(|term| term.change.max(0)).fold(0, i32::saturating_add) - dealt.damage();
    let mut damage = number(dealt.damage(), if dealt.damage() > 0 { WHITE } else { ORANGE });
    if stopped > 0 {
        damage = damage.then(text::body(text!("forecast-stopped", stopped = stopped), SIZE, MUTED));
    }
    if let energy @ 1.. = dealt.energy() {
        damage = damage.then(text::body(text!("forecast-ce", energy = energy), SIZE, PURPLE));
    }
    tip::custom(&row(ui, label, damage), |ui| {
        sums::hits(ui, dealt);
        both_payments(ui, dealt, answer);
    });
    let (verdict, colour) = verdict(forecast, is_ability);
    tip::custom(&row(ui, label!("forecast-kill"), text::bold(verdict, SIZE, colour)), |ui| {
        sums::rounds(ui, forecast)
    });
}

fn row(ui: &mut Ui, label: &str, value: Text) -> Response {
    let (rect, response) = layout::strip(ui, LINE);
    let value =
        value.fitted(ui, rect.width() * 0.62).paint(ui, rect.right_center(), Align2::RIGHT_CENTER);
    let words = text::body(label, SIZE, TEXT).fitted(ui, value.left() - rect.left() - 6.0);
    words.paint(ui, rect.left_center(), Align2::LEFT_CENTER);
    response
}

fn both_payments(ui: &mut Ui, dealt: &Effort, answer: &Effort) {
    sums::payments(ui, label!("forecast-spend"), dealt);
    sums::payments(ui, label!("forecast-spends"), answer);
}

fn number(value: i32, colour: Color32) -> Text {
    text::bold(value.to_string(), SIZE, colour)
}

/// Nought is printed only for a hit that is known to be stopped whole.
fn threat(worst: &Threat, incomplete: bool) -> Text {
    let damage = match worst.effort.damage() {
        0 if incomplete => text::bold(label!("forecast-unknown"), SIZE, ORANGE),
        0 if worst.effort.hits.is_empty() => {
            text::bold(label!("forecast-no-hit-foreseen"), SIZE, MUTED)
        }
        0 => number(0, GREEN),
        least if incomplete => text::bold(text!("forecast-more", least = least), SIZE, RED),
        damage => number(damage, RED),
    };
    worst
        .inflicts
        .iter()
        .fold(damage, |words, status| words.then(text::body(format!(" + {status}"), SIZE, ORANGE)))
}

/// Hits to kill, in words.
pub fn verdict(forecast: &Forecast, is_ability: bool) -> (rules::Text, Color32) {
    let count = |turns: u32| -> rules::Text {
        if is_ability {
            text!("forecast-turns", turns = turns)
        } else {
            text!("forecast-attacks", turns = turns)
        }
    };
    // An attack that works until a shield goes up is not useless.
    let gains = |round: &&Round| round.damage > round.healed;
    let lowest = forecast.rounds.iter().filter(gains).map(|round| round.health).min();
    let does_harm = forecast.rounds.iter().any(|round| round.damage > 0);
    let is_guarded = forecast.dealt.damage() == 0
        && forecast.rounds.first().is_some_and(|round| round.health < forecast.health_left);
    match forecast.kill {
        // The rounds are fought with the two alone.
        Kill::In(turns) if is_guarded => (text!("forecast-alone", count = count(turns)), ORANGE),
        Kill::In(1) if forecast.dealt.damage() == 0 => (text!("forecast-dies-turn"), GREEN),
        Kill::In(1) => (text!("forecast-dies-once"), GREEN),
        Kill::In(turns) => (count(turns), WHITE),
        Kill::Exhausted(turns) if does_harm => {
            (text!("forecast-runs-out-after", turns = turns), ORANGE)
        }
        Kill::Beyond(turns) => (text!("forecast-over", count = count(turns)), ORANGE),
        _ => match lowest {
            Some(health) => (text!("forecast-stops-health", health = health), ORANGE),
            None => (text!("forecast-never"), RED),
        },
    }
}
