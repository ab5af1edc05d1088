//! One entry of the archive: its lore, its figures in a fight, and the player's tally.

use bevy_egui::egui::{Sense, Ui, vec2};
use rules::{Look, UnitView, label, text};
use storage::ArchiveEntry;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, ICE, MUTED, TEXT};
use widgets::{frame, layout, stat, text, theme};

use super::tally;

const PORTRAIT: f32 = 192.0;

pub fn show(ui: &mut Ui, entry: &ArchiveEntry, specimen: Option<&UnitView>, pictures: &Pictures) {
    let look = &entry.look;
    ui.set_max_width(ui.available_width() - 8.0);
    let portrait = |ui: &mut Ui| {
        pictures.portrait(ui, look, PORTRAIT);
        ui.add_space(10.0);
    };
    layout::beside(ui, portrait, |ui| {
        text::heading(&look.name, 28.0, theme::of(look)).show(ui);
        if !entry.summary.is_empty() {
            text::body(&entry.summary, 16.0, ICE).show(ui);
        }
        ui.add_space(10.0);
        match look.description.as_str() {
            "" => text::italic(label!("archive-page-nothing-been-written"), 18.0, MUTED).show(ui),
            lore => text::italic(lore, 19.0, TEXT).leading(23.0).show(ui),
        };
    });
    ui.add_space(8.0);
    specimen.into_iter().for_each(|unit| figures(ui, unit));
    frame::section(ui, label!("archive-page-tally"));
    for sentence in tally::sentences(entry) {
        text::body(sentence, 16.0, TEXT).show(ui);
    }
}

fn figures(ui: &mut Ui, unit: &UnitView) {
    frame::section(ui, label!("archive-page-fight"));
    // Dice say all that there is of one that fights by them.
    if unit.facts.iter().all(|it| it.id != "fighter") {
        text::italic(label!("archive-page-as-its-weakest"), 14.5, MUTED).show(ui);
        stat::tiles(ui, |[health, attack, energy, generation]| {
            stat::HEALTH.tile(health, &unit.max_hp.to_string());
            stat::ATTACK.tile(attack, &unit.attack.to_string());
            stat::ENERGY.tile(energy, &unit.max_ce.to_string());
            stat::GENERATION.tile(generation, &format!("{:+}", unit.generation));
        });
    }
    for fact in unit.techniques.iter().chain(unit.facts.iter()) {
        text::bold(format!("{}  ", fact.title), 15.0, GOLD_LIGHT)
            .then(text::body(&fact.text, 15.0, TEXT))
            .show(ui);
    }
}

/// The outlines of what is still to be met, in rows.
pub fn unmet(ui: &mut Ui, looks: &[&Look], pictures: &Pictures) {
    if looks.is_empty() {
        return;
    }
    frame::section(ui, &text!("archive-page-still-unmet", count = looks.len()));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for look in looks {
            let (rect, _) = ui.allocate_exact_size(vec2(36.0, 36.0), Sense::hover());
            if ui.is_rect_visible(rect) {
                pictures.paint_silhouette(ui, rect, look);
            }
        }
    });
}
