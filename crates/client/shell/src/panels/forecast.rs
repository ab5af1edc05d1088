//! A forecast with every sum written out.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use orders::{Exchange, ForecastState};
use rules::{Forecast, label, text};
use session::{Intent, Run};
use widgets::theme::{GREEN, MUTED, ORANGE, TEXT};
use widgets::{button, frame, layout, sums, text};

use crate::play;

const WIDTH: f32 = 880.0;

pub(super) fn show(
    mut contexts: EguiContexts,
    run: Res<Run>,
    forecast_state: Res<ForecastState>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, label!("forecast"), WIDTH, |ui| {
        layout::modal_body(ui, |ui| match &forecast_state.exchange {
            None => {
                let help = label!("forecast-enemy-sight-aim");
                text::body(help, 16.0, TEXT).show_centred(ui);
            }
            Some(Exchange { forecast: Err(refusal), .. }) => {
                _ = text::body(refusal, 16.0, ORANGE).show_centred(ui)
            }
            Some(Exchange { forecast: Ok(Forecast { odds: Some(odds), .. }), .. }) => {
                crate::odds::details(ui, odds)
            }
            Some(exchange @ Exchange { forecast: Ok(forecast), .. }) => {
                let enemy = run.seen.units.iter().find(|unit| unit.id == exchange.enemy);
                let name = enemy.map_or("", |enemy| &enemy.look.name);
                let attack = exchange.ability.as_deref().unwrap_or(label!("forecast-strike"));
                let about = match forecast.supposed {
                    true => text!("forecast-once-adjacent-chance", attack = attack, name = name),
                    false => text!("forecast-chance-what-cannot", attack = attack, name = name),
                };
                text::italic(about, 15.0, MUTED).show_centred(ui);
                columns(ui, exchange, forecast);
            }
        });
        ui.add_space(6.0);
        if ui
            .vertical_centered(|ui| button::close(ui, label!("forecast-close"), 240.0))
            .inner
            .clicked()
        {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn columns(ui: &mut Ui, exchange: &Exchange, forecast: &Forecast) {
    ui.spacing_mut().item_spacing.x = 22.0;
    ui.columns_const(|columns: &mut [Ui; 3]| {
        // Columns would justify their text.
        let ragged = |ui: &mut Ui| layout::region(ui, "ragged", ui.max_rect());
        let [ours, theirs, outcome] = &mut columns.each_mut().map(ragged);
        frame::section(ours, label!("forecast-turn"));
        sums::hits(ours, &forecast.dealt);
        for status in &forecast.inflicts {
            text::body(text!("forecast-left", status = status), 14.5, GREEN).show(ours);
        }
        sums::payments(ours, label!("forecast-energy-spend"), &forecast.dealt);
        if let Some(kill) = exchange.finisher {
            let words = text!(
                "forecast-cheapest-kill-attack",
                reinforcement = kill.reinforcement,
                energy = kill.energy
            );
            text::body(words, 14.5, GREEN).show(ours);
        }

        if !forecast.thrown_back.hits.is_empty() {
            frame::section(ours, label!("forecast-thrown-back"));
            sums::hits(ours, &forecast.thrown_back);
        }

        frame::section(theirs, label!("forecast-its-answer"));
        sums::hits(theirs, &forecast.answer);
        sums::payments(theirs, label!("forecast-energy-spends"), &forecast.answer);
        frame::section(
            theirs,
            if forecast.worst.supposed {
                label!("forecast-its-worst-once")
            } else {
                label!("forecast-its-worst-turn")
            },
        );
        sums::hits(theirs, &forecast.worst.effort);
        for status in &forecast.worst.inflicts {
            text::body(text!("forecast-also-leaves", status = status), 14.5, ORANGE).show(theirs);
        }

        frame::section(outcome, label!("forecast-kill"));
        let (verdict, colour) = play::forecast::verdict(forecast, exchange.ability.is_some());
        text::bold(verdict, 16.0, colour).show(outcome);
        sums::rounds(outcome, forecast);
        frame::section(outcome, label!("forecast-after-turn"));
        let (own, its) = (forecast.own_health_left, forecast.health_left);
        let words = text!("forecast-everyone-sight-counted", own = own, its = its);
        text::body(words, 14.5, TEXT).show(outcome);
        if forecast.multiplies {
            text::body(label!("forecast-brings-more-who"), 14.5, ORANGE).show(outcome);
        }
        if forecast.incomplete {
            text::body(label!("forecast-someone-out-sight"), 14.5, ORANGE).show(outcome);
        }
        for (column, filled) in columns.iter_mut().zip([ours, theirs, outcome]) {
            column.advance_cursor_after_rect(filled.min_rect());
        }
    });
}
