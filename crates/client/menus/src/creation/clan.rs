//! The step that chooses a clan.

use bevy_egui::egui::Ui;
use rules::{ClanChoice, label};
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, ICE, MUTED, TEXT, WHITE};
use widgets::{ability, button, layout, text, theme};

use super::draft::Draft;

pub fn show(ui: &mut Ui, draft: &mut Draft, pictures: &Pictures) {
    let groups = draft.groups();
    let tabs: Vec<_> = groups.iter().map(|&group| (group, GOLD_LIGHT)).collect();
    let mut open = draft.clan_tab;
    button::tabs(ui, &tabs, &mut open);
    ui.add_space(4.0);

    let group = groups.get(open).copied();
    let listed = draft.catalog.clans.iter().filter(|clan| Some(clan.group.as_str()) == group);
    let mut chosen = draft.clan.clone();
    layout::scroll("clans").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        for clan in listed {
            let card = Card::new(&clan.look.name, theme::of(&clan.look), clan.id == chosen);
            if card.show(ui, |ui| describe(ui, clan, pictures)).clicked() {
                chosen.clone_from(&clan.id);
            }
        }
    });
    // An untouched suggestion follows the clan, and the player's own choices stay.
    let follows = chosen != draft.clan && draft.is_as_suggested();
    (draft.clan, draft.clan_tab) = (chosen, open);
    if follows {
        draft.follow_suggestion();
    }
}

fn describe(ui: &mut Ui, clan: &ClanChoice, pictures: &Pictures) {
    ui.spacing_mut().item_spacing.x = 12.0;
    let portrait = |ui: &mut Ui| pictures.portrait(ui, &clan.look, 96.0);
    layout::beside(ui, portrait, |ui| {
        let colour = theme::of(&clan.look);
        let technique = text::body(label!("clan-cursed-technique"), 14.0, MUTED);
        let technique = technique.then(text::bold(&clan.technique, 16.0, colour));
        layout::ends(ui, text::heading(&clan.look.name, 24.0, colour), technique);
        text::body(&clan.look.description, 15.0, TEXT).show(ui);
        let Some(lapse) = clan.abilities.first() else { return };
        ui.add_space(8.0);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            let icon = |ui: &mut Ui| pictures.icon(ui, &lapse.look, 1.0);
            layout::beside(ui, icon, |ui| {
                let name = text::bold(&lapse.look.name, 16.0, WHITE);
                let numbers = text::body(format!("   {}", lapse.summary), 15.0, ICE);
                layout::ends(ui, name.then(numbers), ability::price(lapse));
                text::body(&lapse.look.description, 14.0, MUTED).show(ui);
            });
        });
    });
}
