//! The sidebar's word on what is in force.

use bevy_egui::egui::{Align2, Color32, Response, Sense, Ui, vec2};
use domains::{DomainView, Domains};
use rules::{BlackFlashView, GateView, Side};
use vows::Vows;

use super::View;
use crate::kit::text::counted;
use crate::kit::{frame, layout, listing, text, tip};
use crate::theme::{self, GOLD_LIGHT, ICE, INK, MUTED, PINK, RED, TEAL, TEXT, WHITE};

/// What holds now. It stands just below the player's stats.
pub(super) fn show(ui: &mut Ui, view: &View) {
    chips(ui, view);
    clash(ui, view.seen.list::<Domains>());
    gate(ui, view);
}

/// The name of this floor's gate, and whether it is open.
fn gate(ui: &mut Ui, view: &View) {
    if let Some(gate) = view.seen.get::<GateView>() {
        let (state, colour) = gate_state(gate);
        let name = text::heading(&gate.name, 16.0, GOLD_LIGHT);
        let response = layout::ends(ui, name, text::bold(state, 14.0, colour));
        let help =
            "Each boss on this floor drops a Cursed Key. The way opens once you hold them all.";
        tip::titled(&response, &gate.name, GOLD_LIGHT, &[help]);
    }
}

/// What a gate still asks for.
pub(super) fn gate_state(gate: &GateView) -> (String, Color32) {
    match gate.keys_missing {
        0 => ("Open".into(), ICE),
        keys => (format!("{} missing", counted(keys, "key")), PINK),
    }
}

fn chips(ui: &mut Ui, view: &View) {
    let (seen, player) = (view.seen, &view.seen.player);
    let unit = &player.unit;
    let nothing = unit.statuses.is_empty() && unit.in_force.is_empty();
    if nothing && player.get::<BlackFlashView>().is_none() && !seen.unranked {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for status in &unit.statuses {
            let response = chip(ui, &status.look.name, &status.remaining, theme::of(&status.look));
            tip::about(&response, &status.look, "");
        }
        for look in &unit.in_force {
            let ability = player.abilities.iter().find(|it| it.look.name == look.name);
            let vow = player.list::<Vows>().iter().find(|it| it.look.name == look.name);
            let summary = ability.map(|it| &it.summary).or(vow.map(|it| &it.summary));
            let response = chip(ui, text::short_name(&look.name), "", theme::of(look));
            tip::about(&response, look, summary.map_or("", |it| it));
        }
        if let Some(flash) = player.get::<BlackFlashView>() {
            let detail = format!("×{}, {}%", flash.landed, flash.chance);
            let sum = format!(
                "You have landed {}. Each melee strike now has a {}% chance of another.",
                flash.landed, flash.chance
            );
            let help =
                "It comes to the badly wounded, multiplies the strike and refills your energy.";
            tip::titled(&chip(ui, "Black Flash", &detail, RED), "Black Flash", RED, &[&sum, help]);
        }
        if seen.unranked {
            tip::note(
                &chip(ui, "Unranked", "", TEAL),
                "The debug menu was used in this run, or its content is not the built-in one.",
            );
        }
    });
}

/// A name in a box of its own colour.
fn chip(ui: &mut Ui, name: &str, detail: &str, colour: Color32) -> Response {
    let mut words = text::bold(name, 13.5, colour);
    if !detail.is_empty() {
        words = words.then(text::body(format!("  {detail}"), 13.5, TEXT));
    }
    let words = words.fitted(ui, ui.max_rect().width() - 14.0);
    let size = vec2(words.clone().layout(ui).size().x.round() + 12.0, 20.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let [fill, edge] = [0.18, 0.7].map(|share| theme::mix(INK, colour, share));
    ui.painter().add(frame::well(rect, fill, edge));
    words.paint(ui, rect.center(), Align2::CENTER_CENTER);
    response
}

fn clash(ui: &mut Ui, domains: &[DomainView]) {
    let clashing = || domains.iter().filter(|domain| domain.clashing);
    if clashing().next().is_none() {
        return;
    }
    let stored = |hostile: bool| -> i32 {
        let side = clashing().filter(|domain| (domain.side == Side::Enemy) == hostile);
        side.map(|domain| domain.stored).sum()
    };
    let words = text::capitals("Domain Clash", 14.0, WHITE)
        .then(text::body("    stored ", 14.0, MUTED))
        .then(text::bold(stored(false).to_string(), 15.0, ICE))
        .then(text::body(" vs ", 14.0, MUTED))
        .then(text::bold(stored(true).to_string(), 15.0, RED))
        .fitted(ui, ui.available_width() - 24.0);
    let sums = format!("You have stored {} damage, against {}.", stored(false), stored(true));
    let help = "Neither domain strikes while they clash. Whoever first runs out of energy, or \
                lets go, takes all the damage that the other has stored.";
    tip::titled(&listing::banner(ui, RED, words), "Domain Clash", RED, &[&sums, help]);
}
