//! The top of the sidebar: who the player is, and how they are doing.

use bevy_egui::egui::{Sense, Ui};
use hunger::HungerView;
use rules::{ItemView, PlayerView, ProgressView};
use session::{Intent, Modal};

use super::View;
use crate::kit::bar::Bar;
use crate::kit::stat::Stat;
use crate::kit::text::counted;
use crate::kit::{focus, layout, stat, text, tip};
use crate::theme::{self, GOLD, GOLD_DARK, GOLD_LIGHT, MUTED, TEXT};

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let (player, pictures) = (&view.seen.player, view.pictures);
    let unit = &player.unit;
    let mut inspect = None;
    let portrait = |ui: &mut Ui| {
        let mut response = pictures.portrait(ui, &unit.look, 96.0).interact(Sense::CLICK);
        focus::reach(&mut response);
        tip::note(&response, "Click to inspect yourself.");
        inspect = response.clicked().then_some(Intent::Inspect(Some(unit.pos)));
        ui.add_space(2.0);
    };
    layout::beside(ui, portrait, |ui| identity(ui, view));
    view.intents.extend(inspect);
    ui.add_space(3.0);

    stat::HEALTH.explain(&Bar::health(unit).show(ui, stat::HEALTH.name));
    let pending = view.quote().map_or(0, |quote| quote.energy);
    stat::ENERGY.explain(&Bar { pending, ..Bar::energy(unit) }.show(ui, stat::ENERGY.name));
    super::hunger::show(ui, view);
    ui.add_space(2.0);
    stat::tiles(ui, |[attack, efficiency, generation]| {
        stat::strike(attack, player);
        stat::EFFICIENCY.tile(efficiency, &(stat::EFFICIENCY.value)(player));
        regained(generation, player);
    });
    keepsakes(ui, view);
}

/// The energy that returns in a turn, which calm may multiply.
fn regained(ui: &mut Ui, player: &PlayerView) {
    let Stat { name, colour, help, value, .. } = stat::GENERATION;
    let Some(hunger) = player.get::<HungerView>() else {
        return stat::GENERATION.tile(ui, &value(player));
    };
    let label = if player.regains > player.unit.generation { "CE while calm" } else { name };
    let calm = format!(
        "Yours is {}. While no enemy is aware of you, it returns {} times as fast.",
        value(player),
        hunger.calm
    );
    let response = stat::tile(ui, label, &format!("{:+}", player.regains), colour);
    tip::titled(&response, name, colour, &[help, &calm]);
}

/// They are at work without being equipped.
fn keepsakes(ui: &mut Ui, view: &mut View) {
    let kept: Vec<_> = view.seen.player.items.iter().filter(|item| item.keepsake).collect();
    if !kept.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.set_row_height(32.0);
            text::capitals("Keepsakes", 12.0, GOLD).show_line(ui);
            kept.into_iter().for_each(|item| icon(ui, item, view));
        });
    }
}

/// An item's icon, which opens the inventory.
fn icon(ui: &mut Ui, item: &ItemView, view: &mut View) {
    let mut response = view.pictures.icon(ui, &item.look, 1.0).interact(Sense::CLICK);
    focus::reach(&mut response);
    tip::about(&response, &item.look, &item.summary);
    if response.clicked() {
        view.intents.push(Intent::Open(Modal::Inventory));
    }
}

fn identity(ui: &mut Ui, view: &mut View) {
    let player = &view.seen.player;
    let name = text::full_name(&player.given_name, &player.kind_name, &player.unit.look, 25.0);
    let roomy = name.clone().layout(ui).size().x * 0.7 <= ui.available_width();
    if roomy {
        name.fitted(ui, ui.available_width()).show_line(ui);
    } else {
        text::full_name(&player.given_name, &player.kind_name, &player.unit.look, 17.0).show(ui);
    }

    let progress = ProgressView::of(player);
    let grade = text::bold(&progress.grade_look.name, 16.0, theme::of(&progress.grade_look));
    let points = text::body(counted(progress.points, "point"), 15.0, GOLD_LIGHT);
    let earned = format!("Defeating enemies earns points: {} so far.", progress.total_earned);
    tip::about(&layout::ends(ui, grade, points), &progress.grade_look, &earned);
    advance(ui, progress);
    equipment(ui, view);
}

/// How near the next advancement is.
fn advance(ui: &mut Ui, progress: &ProgressView) {
    let ProgressView { earned, needed, next_grade, .. } = progress;
    let (share, caption) = if progress.can_advance {
        ((1, 1), "Ready to advance".to_owned())
    } else {
        let goal = if *next_grade == progress.grade_look.name { "advance" } else { next_grade };
        ((*earned as i32, *needed as i32), format!("{earned} / {needed} to {goal}"))
    };
    let bar = Bar { value: share.0, max: share.1, pending: 0, fill: GOLD_DARK };
    let help = "Defeating enemies fills this bar, and spending points does not empty it. \
                A full bar brings a Grade Advancement.";
    tip::titled(&bar.show_slim(ui, &caption), "Earned Points", GOLD_LIGHT, &[help]);
}

/// The icons of what is equipped, which open the inventory. With none, what the player is.
fn equipment(ui: &mut Ui, view: &mut View) {
    let player = &view.seen.player;
    let worn: Vec<_> = player.items.iter().filter(|item| item.equipped).collect();
    if worn.is_empty() {
        let kind = player
            .unit
            .classification
            .trim_start_matches(&*ProgressView::of(player).grade_look.name);
        ui.add_space(4.0);
        text::italic(kind.trim(), 15.0, MUTED).show(ui);
        return;
    }
    ui.horizontal(|ui| {
        // Six must fit, and overlap a little to do so.
        let spare = ui.available_width() - 32.0 * worn.len() as f32;
        ui.spacing_mut().item_spacing.x = (spare / worn.len() as f32).floor().min(6.0);
        worn.iter().for_each(|item| icon(ui, item, view));
        if let [only] = worn[..] {
            text::body(&only.look.name, 14.0, TEXT).fitted(ui, ui.available_width()).show_line(ui);
        }
    });
}
