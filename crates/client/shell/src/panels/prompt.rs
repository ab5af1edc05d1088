//! The rules' prompt: its picture and words, and the choices that it offers.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Margin, Ui};
use rules::{PlayerView, PromptOption, label, text};
use session::{Additions, Intent, KeyNames, Run};
use widgets::bar::Bar;
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, ICE, MUTED, ORANGE, TEXT, WHITE};
use widgets::{button, focus, layout, stat, text, theme};

use crate::play::drama::Drama;
use crate::{Counter, panel};

const WIDTH: f32 = 700.0;
/// With less height than this, the picture is small.
const ROOMY: f32 = 480.0;

pub(super) fn show(
    mut contexts: EguiContexts,
    (pictures, run, keys, drama): (Pictures, Res<Run>, Res<KeyNames>, Res<Drama>),
    added: Res<Additions>,
    unread: Option<Res<session::Unread>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(scene) = &run.seen.prompt else { return Ok(()) };
    let colour = theme::of(&scene.look);
    if let Some(chart) = added.all::<crate::Chart>().iter().find(|it| it.is_asked) {
        layout::modal(contexts.ctx_mut()?, &scene.look.name, crate::chart::WIDTH, |ui| {
            layout::modal_body(ui, |ui| {
                panel::fade_while_unread(ui, unread.is_some());
                intents.write_batch(crate::chart::show(ui, chart, &pictures).map(Intent::Choose));
                let charted = chart.columns.iter().flat_map(|it| &it.1).filter_map(|it| it.option);
                for (index, choice) in scene.options.iter().enumerate().skip(charted.count()) {
                    intents.write_batch(
                        is_taken(ui, index, choice, colour).then_some(Intent::Choose(index)),
                    );
                }
            });
            ui.add_space(4.0);
            intents.write_batch(
                foot(ui, &run.seen.player, added.all(), &keys).then_some(Intent::Back),
            );
        });
        return Ok(());
    }
    if let cards @ [_, ..] = added.all::<crate::Offering>() {
        layout::modal(contexts.ctx_mut()?, &scene.look.name, super::offerings::WIDTH, |ui| {
            text::italic(&scene.look.description, 16.0, MUTED).show_centred(ui);
            layout::modal_body(ui, |ui| {
                panel::fade_while_unread(ui, unread.is_some());
                intents.write_batch(
                    super::offerings::show(ui, cards, &scene.options, &pictures)
                        .map(Intent::Choose),
                );
            });
            ui.add_space(4.0);
            intents.write_batch(
                foot(ui, &run.seen.player, added.all(), &keys).then_some(Intent::Back),
            );
        });
        return Ok(());
    }
    layout::modal(contexts.ctx_mut()?, &scene.look.name, WIDTH, |ui| {
        let side = if layout::modal_room(ui) < ROOMY { 96.0 } else { 192.0 };
        layout::modal_body(ui, |ui| {
            let picture = |ui: &mut Ui| {
                if !scene.look.art.is_empty() {
                    pictures.portrait(ui, &scene.look, side);
                    ui.add_space(8.0);
                }
            };
            layout::beside(ui, picture, |ui| {
                // What led up to it is behind the panel.
                for line in drama.just_said() {
                    text::italic(line.to_string(), 17.0, MUTED).leading(20.0).show(ui);
                    ui.add_space(6.0);
                }
                text::italic(&scene.look.description, 20.0, TEXT).leading(24.0).show(ui);
            });
            ui.add_space(6.0);
            ui.spacing_mut().item_spacing.y = 5.0;
            panel::fade_while_unread(ui, unread.is_some());
            for (index, choice) in scene.options.iter().enumerate() {
                if ui.push_id(index, |ui| is_taken(ui, index, choice, colour)).inner {
                    intents.write(Intent::Choose(index));
                }
            }
        });
        ui.add_space(4.0);
        intents.write_batch(foot(ui, &run.seen.player, added.all(), &keys).then_some(Intent::Back));
    });
    Ok(())
}

pub(super) fn is_taken(
    ui: &mut Ui,
    index: usize,
    choice: &PromptOption,
    colour: bevy_egui::egui::Color32,
) -> bool {
    let available = choice.refusal.is_none();
    let card = Card {
        available,
        padding: Margin::symmetric(10, 6),
        ..Card::new(&choice.text, colour, false)
    };
    let contents = |ui: &mut Ui| {
        let cap = |ui: &mut Ui| button::key_cap(ui, &(index + 1).to_string(), available);
        layout::beside(ui, cap, |ui| {
            text::bold(&choice.text, 17.0, if available { WHITE } else { MUTED }).show(ui);
            if !choice.summary.is_empty() {
                text::body(&choice.summary, 15.0, ICE).show(ui);
            }
            if let Some(refusal) = &choice.refusal {
                ui.set_opacity(1.0);
                text::body(refusal, 15.0, ORANGE).show(ui);
            }
        });
    };
    card.show(ui, contents).clicked()
}

/// What the player has to pay with, and the way back to the map. Says whether that was taken.
fn foot(ui: &mut Ui, player: &PlayerView, counters: &[Counter], keys: &KeyNames) -> bool {
    ui.columns_const(|[health, energy, points, away]: &mut [Ui; 4]| {
        for ui in [&mut *health, &mut *energy, &mut *points] {
            ui.add_space(4.0);
        }
        Bar::health(&player.unit).show(health, stat::HEALTH.name());
        if stat::has_energy(player) {
            Bar::energy(&player.unit).show(energy, label!("prompt-energy"));
        }
        let held = rules::Text::list(counters.iter().map(|it| &it.words));
        text::bold(held, 16.0, GOLD_LIGHT)
            .fitted(points, points.available_width())
            .show_centred(points);
        let label = text!("prompt-look-around", key = keys.of("back"));
        let response = button::small(away, &label, away.available_width(), true);
        // The ring begins on nothing that could be regretted.
        focus::prefer(&response);
        response.clicked()
    })
}
