//! The character as the choices so far would make it.

use bevy_egui::egui::{Align, Layout, Ui};
use rules::label;
use widgets::picture::Pictures;
use widgets::theme::{MUTED, TEXT, WHITE};
use widgets::{button, frame, layout, stat, text, theme, tip};

use super::draft::Draft;

/// What reinforcement is, for one who has not played yet.
pub fn reinforcement_help() -> &'static str {
    label!("sheet-energy-spent-each")
}

pub fn show(ui: &mut Ui, draft: &mut Draft, pictures: &Pictures) {
    let Some(player) = draft.player().cloned() else { return };
    layout::scroll("sheet").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let look = &player.unit.look;
        ui.add_space(6.0);
        ui.vertical_centered(|ui| pictures.portrait(ui, look, 96.0));
        ui.add_space(4.0);
        text::full_name(&player.given_name, &player.kind_name, look, 24.0).show_centred(ui);
        text::italic(&player.unit.classification, 16.0, MUTED).show_centred(ui);
        frame::section(ui, label!("sheet-stats"));
        for stat in stat::ALL {
            let value = text::bold((stat.value)(&player), 16.0, stat.colour);
            stat.explain(&layout::ends(ui, text::body(stat.name(), 15.0, TEXT), value));
        }

        tip::note(&frame::section(ui, label!("sheet-reinforcement")), reinforcement_help());
        let (attack, defence) = &mut draft.reinforcement;
        reinforcement(ui, label!("sheet-attack"), attack, player.reinforcement.limit);
        reinforcement(ui, label!("sheet-defence"), defence, player.reinforcement.limit);

        let abilities = player.abilities.iter().map(|it| (&it.look, it.summary.as_str()));
        let traits = draft.catalog.birth.iter().filter(|it| it.is_trait && draft.bought(it) > 0);
        let traits = traits.map(|it| (&it.look, it.summary.as_str()));
        let items = player.items.iter().map(|it| (&it.look, it.summary.as_str()));
        frame::section(ui, label!("sheet-begins"));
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

fn reinforcement(ui: &mut Ui, name: &str, points: &mut i32, limit: i32) {
    ui.horizontal(|ui| {
        text::body(name, 15.0, TEXT).show_line(ui);
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let less = (*points <= 0).then_some(label!("sheet-off"));
            let more = (*points >= limit).then_some(label!("sheet-highest-setting"));
            *points += button::stepper(ui, (*points).into(), [less, more]).unwrap_or(0);
        });
    });
}
