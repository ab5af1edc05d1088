//! The top of the sidebar: who the player is, and how they are doing.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use rules::{PlayerView, StatusView};
use session::Intent;

use super::View;
use crate::kit::bar::Bar;
use crate::kit::picture::Pictures;
use crate::kit::text::counted;
use crate::kit::{frame, layout, stat, text, tip};
use crate::theme::{self, GOLD_LIGHT, GREEN, INK, MUTED, PURPLE, TEXT};

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let (player, pictures) = (&view.seen.player, view.pictures);
    let unit = &player.unit;
    let portrait = |ui: &mut Ui| {
        let response = pictures.portrait(ui, &unit.look, 96.0).interact(Sense::CLICK);
        tip::note(&response, "Click to inspect yourself.");
        if response.clicked() {
            view.intents.push(Intent::Inspect(Some(unit.pos)));
        }
        ui.add_space(2.0);
    };
    layout::beside(ui, portrait, |ui| identity(ui, player, pictures));
    ui.add_space(3.0);

    stat::HEALTH.explain(&Bar::health(unit).show(ui, stat::HEALTH.name));
    let pending = view.quote().map_or(0, |quote| quote.energy);
    stat::ENERGY.explain(&Bar { pending, ..Bar::energy(unit) }.show(ui, stat::ENERGY.name));
    ui.add_space(2.0);
    stat::tiles(ui, |[attack, efficiency, generation]| {
        strike(attack, player);
        stat::EFFICIENCY.tile(efficiency, &(stat::EFFICIENCY.value)(player));
        stat::GENERATION.tile(generation, &(stat::GENERATION.value)(player));
    });
    if !unit.statuses.is_empty() {
        ui.add_space(1.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            unit.statuses.iter().for_each(|status| chip(ui, status));
        });
    }
}

fn identity(ui: &mut Ui, player: &PlayerView, pictures: &Pictures) {
    let name = text::full_name(&player.given_name, &player.clan_name, &player.unit.look, 25.0);
    let roomy = name.clone().layout(ui).size().x * 0.7 <= ui.available_width();
    if roomy {
        name.fitted(ui, ui.available_width()).show_line(ui);
    } else {
        text::full_name(&player.given_name, &player.clan_name, &player.unit.look, 17.0).show(ui);
    }

    let progress = &player.progress;
    let grade = text::bold(&progress.grade_look.name, 16.0, theme::of(&progress.grade_look));
    let points = text::body(counted(progress.points, "point"), 15.0, GOLD_LIGHT);
    let earned = format!("Defeating enemies earns points: {} so far.", progress.total_earned);
    tip::about(&layout::ends(ui, grade, points), &progress.grade_look, &earned);
    let classification = player.unit.classification.trim_start_matches(&progress.grade_look.name);
    text::italic(classification.trim(), 15.0, MUTED).show(ui);

    for item in player.items.iter().filter(|item| item.equipped) {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            pictures.icon(ui, &item.look, 1.0);
            text::body(&item.look.name, 14.0, TEXT).show(ui);
        });
        tip::about(&row.response, &item.look, &item.summary);
    }
}

/// The next melee strike, which turns purple when it can harm a spirit.
fn strike(ui: &mut Ui, player: &PlayerView) {
    let strike = player.strike;
    let (label, colour, kind) = if strike.cursed {
        ("Cursed Attack", PURPLE, "It is cursed, so it can harm spirits.")
    } else {
        ("Attack", GREEN, "It is mundane, so it cannot harm spirits until you reinforce it.")
    };
    let value = match player.close_combat {
        ..=1 => strike.damage.to_string(),
        strikes => format!("{} ×{strikes}", strike.damage),
    };
    let cost = if strike.cost > 0 { format!(" and costs {} CE", strike.cost) } else { "".into() };
    let sum = format!("Your next strike deals {} damage{cost}. {kind}", strike.damage);
    let response = stat::tile(ui, label, &value, colour);
    tip::titled(&response, label, colour, &[&sum, "Walk into an enemy to strike it."]);
}

/// A status in a box of its own colour.
fn chip(ui: &mut Ui, status: &StatusView) {
    let colour = theme::of(&status.look);
    let mut words = text::bold(&status.look.name, 14.0, colour);
    if !status.remaining.is_empty() {
        words = words.then(text::body(format!("  {}", status.remaining), 14.0, TEXT));
    }
    let size = vec2(words.clone().layout(ui).size().x.round() + 16.0, 21.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let [fill, edge] = [0.18, 0.7].map(|share| theme::mix(INK, colour, share));
    ui.painter().add(frame::well(rect, fill, edge));
    words.paint(ui, rect.center(), Align2::CENTER_CENTER);
    tip::about(&response, &status.look, "");
}
