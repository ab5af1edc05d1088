//! Binding Vows.

use ::vows::{VowView, Vows};
use bevy::prelude::*;
use bevy_egui::egui::{Context, Ui};
use controls::{Action, AddAction, Preset};
use rules::{label, text};
use session::{AddToWindow, Layer, Modal, Run};
use shell::{AddPanel, Badge, Note, Panel, PanelButton};
use widgets::listing::Listing;
use widgets::theme::{GOLD_LIGHT, ICE, MUTED, WHITE};
use widgets::{layout, listing, text, theme};

/// The list of vows.
pub const PANEL: Modal = Modal::new("vows", Layer::Panel).readable();

/// Adds the feature.
pub fn plugin(app: &mut App) {
    let key = Action::panel(PANEL, text!("vows-binding-vows")).keys(&["B"]).button("LT+B");
    app.add_panel(PANEL, show).add_action(
        key.in_preset(Preset::Vi, &[","]).in_preset(controls::Preset::Rogue, &["Shift+V"]),
    );
    app.add_to_window(buttons).add_to_window(badges).add_to_window(notes);
}

fn buttons(run: &Run, all: &mut Vec<PanelButton>) {
    if !run.seen.player.list::<Vows>().is_empty() {
        all.push(PanelButton::new(PANEL, text!("vows"), text!("vows-binding-vows")));
    }
}

fn badges(run: &Run, all: &mut Vec<Badge>) {
    let player = &run.seen.player;
    let in_force = player
        .list::<Vows>()
        .iter()
        .filter(|vow| player.unit.in_force.iter().any(|it| it.art == vow.look.art));
    all.extend(in_force.map(|vow| Badge {
        look: vow.look.clone(),
        figure: String::new(),
        summary: vow.summary.clone(),
    }));
}

fn notes(run: &Run, all: &mut Vec<Note>) {
    let ignorant =
        run.seen.enemies().filter(|enemy| enemy.statuses.iter().all(|it| it.id != "knowledge"));
    all.extend(ignorant.map(|enemy| Note {
        tile: enemy.pos,
        title: text!("vows-knowledge"),
        text: text!("vows-does-not-know"),
    }));
}

fn show(ctx: &Context, panel: &Panel) {
    layout::modal(ctx, label!("vows-binding-vows"), 760.0, |ui| {
        text::italic(label!("vows-every-vow-gives"), 16.0, MUTED).show_centred(ui);
        ui.add_space(2.0);
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            for vow in panel.player.list::<Vows>() {
                ui.push_id(&vow.id, |ui| row(ui, vow, panel));
            }
        });
        panel.close(ui, label!("vows-close"));
    });
}

fn row(ui: &mut Ui, vow: &VowView, panel: &Panel) {
    let about = |ui: &mut Ui| {
        ui.set_min_height(92.0);
        let icon = |ui: &mut Ui| panel.pictures.icon(ui, &vow.look, 2.0);
        layout::beside(ui, icon, |ui| {
            let state = text::capitals(
                if vow.active { label!("vows-force") } else { "" },
                12.5,
                GOLD_LIGHT,
            );
            layout::ends(ui, text::heading(&vow.look.name, 21.0, WHITE), state);
            text::bold(&vow.summary, 15.0, ICE).show(ui);
            ui.add_space(3.0);
            text::body(&vow.look.description, 14.5, MUTED).show(ui);
        });
    };
    let action = |ui: &mut Ui| {
        let label = match (vow.active, &vow.refusal) {
            (false, _) => label!("vows-take-vow"),
            (true, None) => label!("vows-end-vow"),
            (true, Some(_)) => label!("vows-sworn"),
        };
        panel.command(ui, label, &vow.command, vow.refusal.as_deref());
        let time =
            if vow.takes_turn { label!("vows-takes-turn") } else { label!("vows-takes-no-turn") };
        match &vow.refusal {
            Some(refusal) => listing::reason(ui, refusal),
            None => _ = text::italic(time, 14.0, MUTED).show_line(ui),
        }
    };
    Listing::new(vow.active.then(|| theme::of(&vow.look)), 170.0).show(ui, about, action);
}
