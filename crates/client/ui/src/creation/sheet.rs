//! The character as the choices so far would make it.

use bevy_egui::egui::Ui;

use super::Draft;
use crate::kit::picture::Pictures;
use crate::kit::{frame, layout, stat, text, tip};
use crate::theme::{self, MUTED, TEXT, WHITE};

pub fn show(ui: &mut Ui, draft: &Draft, pictures: &Pictures) {
    let Some(player) = draft.player() else { return };
    let side = if ui.available_height() < 600.0 { 96.0 } else { 192.0 };
    layout::scroll("sheet").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let look = &player.unit.look;
        ui.add_space(6.0);
        ui.vertical_centered(|ui| pictures.portrait(ui, look, side));
        ui.add_space(4.0);
        text::full_name(&player.given_name, &player.clan_name, look, 24.0).show_centred(ui);
        text::italic(&player.unit.classification, 16.0, MUTED).show_centred(ui);
        frame::section(ui, "Stats");
        for stat in stat::ALL {
            let value = text::bold((stat.value)(player), 16.0, stat.colour);
            stat.explain(&layout::ends(ui, text::body(stat.name, 15.0, TEXT), value));
        }

        let abilities = player.abilities.iter().map(|it| (&it.look, it.summary.as_str()));
        let traits = player.traits.iter().map(|look| (look, ""));
        let items = player.items.iter().map(|it| (&it.look, it.summary.as_str()));
        frame::section(ui, "Begins with");
        for (look, numbers) in abilities.chain(traits).chain(items) {
            let row = ui.horizontal(|ui| {
                pictures.icon(ui, look, 1.0);
                let colour = theme::mix(theme::of(look), WHITE, 0.6);
                text::body(&look.name, 15.0, colour).fitted(ui, ui.available_width()).show_line(ui);
            });
            tip::about(&row.response, look, numbers);
        }
    });
}
