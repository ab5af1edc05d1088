//! A forecast with every sum written out.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use rules::Forecast;
use session::{Exchange, ForecastState, Intent, Run};

use crate::kit::{button, frame, layout, sums, text};
use crate::play::forecast::{UNSEEN, verdict};
use crate::theme::{GREEN, MUTED, ORANGE, TEXT};

const WIDTH: f32 = 880.0;

pub(super) fn show(
    mut contexts: EguiContexts,
    run: Res<Run>,
    forecast_state: Res<ForecastState>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, "Forecast", WIDTH, |ui| {
        layout::modal_body(ui, |ui| match &forecast_state.exchange {
            None => {
                let help =
                    "With an enemy in sight, or in your aim, this shows how an attack would go.";
                text::body(help, 16.0, TEXT).show_centred(ui);
            }
            Some(Exchange { forecast: Err(refusal), .. }) => {
                _ = text::body(refusal, 16.0, ORANGE).show_centred(ui)
            }
            Some(exchange @ Exchange { forecast: Ok(forecast), .. }) => {
                let enemy = run.seen.units.iter().find(|unit| unit.id == exchange.enemy);
                let name = enemy.map_or("", |enemy| &enemy.look.name);
                let attack = exchange.ability.as_deref().unwrap_or("A strike");
                let when = if forecast.supposed { ", once it is adjacent" } else { "" };
                let about = format!(
                    "{attack} on {name}{when}. Chance, and what you cannot see, are left out."
                );
                text::italic(about, 15.0, MUTED).show_centred(ui);
                columns(ui, exchange, forecast);
            }
        });
        ui.add_space(6.0);
        if ui.vertical_centered(|ui| button::primary(ui, "Close", 240.0)).inner.clicked() {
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
        frame::section(ours, "Your turn");
        sums::hits(ours, &forecast.dealt);
        for status in &forecast.inflicts {
            text::body(format!("It is left: {status}."), 14.5, GREEN).show(ours);
        }
        sums::payments(ours, "Energy that you spend", &forecast.dealt);
        if let Some(kill) = exchange.finisher {
            let words = format!(
                "The cheapest kill is attack reinforcement {}, for {} energy.",
                kill.reinforcement, kill.energy
            );
            text::body(words, 14.5, GREEN).show(ours);
        }

        frame::section(theirs, "Its answer");
        sums::hits(theirs, &forecast.answer);
        sums::payments(theirs, "Energy that it spends", &forecast.answer);
        frame::section(
            theirs,
            if forecast.worst.supposed { "Its worst, once adjacent" } else { "Its worst turn" },
        );
        sums::hits(theirs, &forecast.worst.effort);
        for status in &forecast.worst.inflicts {
            text::body(format!("It also leaves: {status}."), 14.5, ORANGE).show(theirs);
        }

        frame::section(outcome, "To kill");
        let (verdict, colour) = verdict(forecast, exchange.ability.is_some());
        text::bold(verdict, 16.0, colour).show(outcome);
        sums::rounds(outcome, forecast);
        frame::section(outcome, "After this turn");
        let (own, its) = (forecast.own_health_left, forecast.health_left);
        let words =
            format!("With everyone in sight counted, you have {own} health and it has {its}.");
        text::body(words, 14.5, TEXT).show(outcome);
        if forecast.incomplete {
            text::body(format!("{UNSEEN} It may do more than is counted."), 14.5, ORANGE)
                .show(outcome);
        }
        for (column, filled) in columns.iter_mut().zip([ours, theirs, outcome]) {
            column.advance_cursor_after_rect(filled.min_rect());
        }
    });
}
