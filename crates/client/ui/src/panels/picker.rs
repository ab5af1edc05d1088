//! The items that fit one command, each with a letter.

use ::pack::{PackView, ThrowSummary};
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Margin, Sense, Ui, Vec2};
use controls::Device;
use hunger::HungerView;
use rules::{ItemVerb, ItemView};
use session::{Intent, Modal, Modals, Run};

use super::pack;
use crate::kit::card::Card;
use crate::kit::picture::Pictures;
use crate::kit::{button, focus, item, layout, text};
use crate::theme::{EDGE_LIGHT, GOLD, GOLD_LIGHT, MUTED, ORANGE, TEXT};

pub(super) fn show(
    mut contexts: EguiContexts,
    pictures: Pictures,
    run: If<Res<Run>>,
    modals: Res<Modals>,
    device: Res<Device>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(&Modal::Pick(verb)) = modals.0.last() else { return Ok(()) };
    let title = format!("{} What?", item::verb_name(verb));
    layout::modal(contexts.ctx_mut()?, &title, 600.0, |ui| {
        if let Some(remark) = remark(&run, verb) {
            text::italic(remark, 15.5, MUTED).show_centred(ui);
        }
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let mut letters = ('A'..='Z').filter(|_| *device == Device::Keyboard);
            for (index, thing) in session::fitting(&run.seen, verb).into_iter().enumerate() {
                let refusal = pack::refusal(&run, verb, thing);
                let card = Card {
                    available: refusal.is_none(),
                    padding: Margin::symmetric(8, 4),
                    ..Card::new(&thing.look.name, GOLD, false)
                };
                let letter = letters.next();
                let response = card.show(ui, |ui| row(ui, verb, thing, letter, refusal, &pictures));
                if index == 0 {
                    focus::prefer(&response);
                }
                if response.clicked() {
                    intents.write(Intent::Choose(index));
                }
            }
        });
        ui.add_space(6.0);
        let label = if verb == identification::IDENTIFY { "Later" } else { "Cancel" };
        if ui.vertical_centered(|ui| button::plain(ui, label, 240.0)).inner.clicked() {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

/// What bears on the choice.
fn remark(run: &Run, verb: ItemVerb) -> Option<String> {
    let player = &run.seen.player;
    match verb {
        hunger::EAT => player.get::<HungerView>().map(|hunger| {
            format!(
                "You have {} food, which lasts {}, and room for {} more.",
                hunger.food,
                text::counted(hunger.turns_left(), "turn"),
                hunger.most - hunger.food
            )
        }),
        ::pack::DROP => player.get::<PackView>().map(|pack| {
            format!(
                "{} of {} slots are in use. The whole stack is put down.",
                pack.used, pack.slots
            )
        }),
        ::pack::THROW => {
            player.get::<PackView>().map(|pack| format!("You can throw {} tiles.", pack.range))
        }
        identification::IDENTIFY => Some("Your Insight keeps until you spend it.".into()),
        _ => None,
    }
}

fn row(
    ui: &mut Ui,
    verb: ItemVerb,
    thing: &ItemView,
    letter: Option<char>,
    refusal: Option<String>,
    pictures: &Pictures,
) {
    const SIDE: f32 = 40.0;
    let lead = |ui: &mut Ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::new(16.0, SIDE), Sense::hover());
        let key = text::bold(letter.map(String::from).unwrap_or_default(), 18.0, GOLD_LIGHT);
        key.paint(ui, rect.center(), Align2::CENTER_CENTER);
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
        let mut single = thing.clone();
        (single.count, single.uses) = (1, None);
        item::paint(ui, rect, &single, EDGE_LIGHT, pictures);
    };
    layout::beside(ui, lead, |ui| {
        let worn = text::italic(if thing.equipped { "Equipped" } else { "" }, 14.0, GOLD_LIGHT);
        layout::ends(ui, item::title(thing, 17.0), worn);
        let mut words = text::body(item::summary(thing), 14.5, item::ink(thing));
        if verb == ::pack::THROW {
            let thrown = text::body(
                format!("{}. ", thing.get::<ThrowSummary>().map_or("", |it| &it.0)),
                14.5,
                TEXT,
            );
            // What an elixir does matters to a throw; what a coat does is beside the point.
            words =
                if thing.verbs.contains(&consumables::DRINK) { thrown.then(words) } else { thrown };
        }
        refusal.map_or(words, |reason| text::body(reason, 14.5, ORANGE)).show(ui);
    });
}
