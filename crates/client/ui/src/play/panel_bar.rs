//! The buttons at the foot of the sidebar, one for each panel.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use rules::ProgressView;
use session::{Intent, Modal};
use vows::Vows;

use super::View;
use crate::kit::{button, frame, layout, text, tip};
use crate::theme::{self, EDGE_LIGHT, GOLD, GOLD_LIGHT, OBSIDIAN, TEXT, WHITE};

/// The height of the buttons.
pub(super) const HEIGHT: f32 = 24.0;
const GAP: f32 = 3.0;

/// Each panel with its action, its label and its full name.
const PANELS: [(Modal, &str, &str, &str); 4] = [
    (Modal::Inventory, "inventory", "Items", "Inventory"),
    (Modal::Advancement, "advancement", "Grade", "Grade Advancement"),
    (Modal::Customize, "customize", "Output", "Technique Customization"),
    (Modal::Vows, "vows", "Vows", "Binding Vows"),
];

pub(super) fn show(ui: &mut Ui, rect: Rect, view: &mut View) {
    let player = &view.seen.player;
    let offered = |modal| match modal {
        Modal::Inventory => player.has_inventory || !player.items.is_empty(),
        Modal::Vows => !player.list::<Vows>().is_empty(),
        _ => true,
    };
    let panels: Vec<_> = PANELS.into_iter().filter(|panel| offered(panel.0)).collect();
    let width = ((rect.width() + GAP) / panels.len() as f32 - GAP).floor();
    layout::region(ui, "panel bar", rect).horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for (modal, action, label, name) in panels {
            let key = view.keys.of(action);
            let (rect, response) = button::clickable(ui, vec2(width, HEIGHT), name, true);
            let unworn = guide::unworn(player).filter(|_| modal == Modal::Inventory);
            let waiting = unworn.is_some()
                || modal == Modal::Advancement && ProgressView::of(player).can_advance;
            let (glow, edge, ink) = match (response.hovered(), waiting) {
                (true, _) => (0.25, GOLD_LIGHT, WHITE),
                (false, true) => (0.3, GOLD, WHITE),
                (false, false) => (0.0, EDGE_LIGHT, TEXT),
            };
            ui.painter().add(frame::well(rect, theme::mix(OBSIDIAN, GOLD, glow), edge));
            text::bold(format!("{key}  "), 14.0, GOLD_LIGHT)
                .then(text::body(label, 14.0, ink))
                .then(text::bold(if waiting { " !" } else { "" }, 14.0, GOLD_LIGHT))
                .fitted(ui, width - 4.0)
                .paint(ui, rect.center(), Align2::CENTER_CENTER);
            let remark = unworn.map(|it| format!(": your {} is not equipped.", it.look.name));
            tip::note(&response, &format!("{name} ({key}){}", remark.unwrap_or_default()));
            if response.clicked() {
                view.intents.push(Intent::Open(modal));
            }
        }
    });
}
