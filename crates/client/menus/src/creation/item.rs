//! The step that chooses the starting item.

use bevy_egui::egui::{Margin, Ui};
use rules::label;
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{GOLD, GOLD_LIGHT, ICE, MUTED, TEXT, WHITE};
use widgets::{layout, text};

use super::draft::Draft;

pub fn show(ui: &mut Ui, draft: &mut Draft, pictures: &Pictures) {
    ui.add_space(4.0);
    let note = text::italic(label!("item-enter-tower-equipped"), 16.0, MUTED);
    layout::ends(ui, text::heading(label!("item-take-one-thing"), 22.0, GOLD_LIGHT), note);
    ui.add_space(6.0);
    layout::scroll("items").show(ui, |ui| {
        ui.spacing_mut().item_spacing = [16.0, 8.0].into();
        for item in &draft.catalog.items {
            let card = Card::new(&item.look.name, GOLD, item.id == draft.item);
            let response = Card { padding: Margin::symmetric(14, 10), ..card }.show(ui, |ui| {
                let icon = |ui: &mut Ui| pictures.icon(ui, &item.look, 3.0);
                layout::beside(ui, icon, |ui| {
                    ui.add_space(6.0);
                    let name = text::heading(&item.look.name, 22.0, WHITE);
                    layout::ends(ui, name, text::capitals(&item.slot, 12.5, GOLD));
                    text::bold(&item.summary, 16.0, ICE).show(ui);
                    ui.add_space(3.0);
                    text::body(&item.look.description, 15.0, TEXT).show(ui);
                });
            });
            if response.clicked() {
                draft.item.clone_from(&item.id);
            }
        }
    });
}
