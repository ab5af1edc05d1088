//! Binding Vows.

use bevy_egui::egui::{Context, Ui};
use vows::{VowView, Vows};

use super::Panel;
use crate::kit::listing::{self, Listing};
use crate::kit::{layout, text};
use crate::theme::{self, GOLD_LIGHT, ICE, MUTED, WHITE};

pub(super) fn show(ctx: &Context, panel: &Panel) {
    layout::modal(ctx, "Binding Vows", 760.0, |ui| {
        text::italic("Every vow gives power, and every vow has its price.", 16.0, MUTED)
            .show_centred(ui);
        ui.add_space(2.0);
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            for vow in panel.player.list::<Vows>() {
                ui.push_id(&vow.id, |ui| row(ui, vow, panel));
            }
        });
        panel.close(ui, "Close");
    });
}

fn row(ui: &mut Ui, vow: &VowView, panel: &Panel) {
    let about = |ui: &mut Ui| {
        ui.set_min_height(92.0);
        let icon = |ui: &mut Ui| panel.pictures.icon(ui, &vow.look, 2.0);
        layout::beside(ui, icon, |ui| {
            let state = text::capitals(if vow.active { "In force" } else { "" }, 12.5, GOLD_LIGHT);
            layout::ends(ui, text::heading(&vow.look.name, 21.0, WHITE), state);
            text::bold(&vow.summary, 15.0, ICE).show(ui);
            ui.add_space(3.0);
            text::body(&vow.look.description, 14.5, MUTED).show(ui);
        });
    };
    let action = |ui: &mut Ui| {
        let label = match (vow.active, &vow.refusal) {
            (false, _) => "Take the Vow",
            (true, None) => "End the Vow",
            (true, Some(_)) => "Sworn",
        };
        panel.command(ui, label, &vow.command, vow.refusal.as_deref());
        let time = if vow.takes_turn { "Takes a turn." } else { "Takes no turn." };
        match &vow.refusal {
            Some(refusal) => listing::reason(ui, refusal),
            None => _ = text::italic(time, 14.0, MUTED).show_line(ui),
        }
    };
    Listing::new(vow.active.then(|| theme::of(&vow.look)), 170.0).show(ui, about, action);
}
