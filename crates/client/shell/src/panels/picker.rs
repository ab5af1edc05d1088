//! The items that fit one command, each with a letter.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Margin, Sense, Ui, Vec2};
use controls::Device;
use rules::{ItemView, label};
use session::{Additions, Intent, ItemUse, Modals, Run};
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{EDGE_LIGHT, GOLD, GOLD_LIGHT, MUTED, ORANGE, TEXT};
use widgets::{button, focus, item, layout, text};

pub(super) fn show(
    mut contexts: EguiContexts,
    pictures: Pictures,
    run: If<Res<Run>>,
    (modals, added): (Res<Modals>, Res<Additions>),
    device: Res<Device>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(verb) = modals.0.last().and_then(|top| top.picks()) else { return Ok(()) };
    let usage = ItemUse::of(&added, verb);
    layout::modal(contexts.ctx_mut()?, &usage.question, 600.0, |ui| {
        if !usage.remark.is_empty() {
            text::italic(&usage.remark, 15.5, MUTED).show_centred(ui);
        }
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let mut letters = ('A'..='Z').filter(|_| *device == Device::Keyboard);
            for (index, thing) in usage.choices(&run.seen).into_iter().enumerate() {
                let refusal = usage.refusal_for(&run, thing);
                let card = Card {
                    available: refusal.is_none(),
                    padding: Margin::symmetric(8, 4),
                    ..Card::new(&thing.look.name, GOLD, false)
                };
                let letter = letters.next();
                let response =
                    card.show(ui, |ui| row(ui, &usage, thing, letter, refusal, &pictures));
                if index == 0 {
                    focus::prefer(&response);
                }
                if response.clicked() {
                    intents.write(Intent::Choose(index));
                }
            }
        });
        ui.add_space(6.0);
        if ui
            .vertical_centered(|ui| button::plain(ui, label!("picker-cancel"), 240.0))
            .inner
            .clicked()
        {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn row(
    ui: &mut Ui,
    usage: &ItemUse,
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
        let worn = text::italic(
            if thing.equipped { label!("picker-equipped") } else { "" },
            14.0,
            GOLD_LIGHT,
        );
        layout::ends(ui, item::title(thing, 17.0), worn);
        let words = match (usage.effect)(thing) {
            Some(effect) => text::body(effect, 14.5, TEXT),
            None => text::body(item::summary(thing), 14.5, item::ink(thing)),
        };
        refusal.map_or(words, |reason| text::body(reason, 14.5, ORANGE)).show(ui);
    });
}
