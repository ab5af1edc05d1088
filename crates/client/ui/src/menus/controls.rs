//! The real bindings, each of which can be changed.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use controls::{Bindings, Device, Entry, Keymap, Preset, Rebinding, Slot};
use session::{Intent, Lobby, Modal, Run, Screen, Settings};

use super::rebinding;
use crate::backend::Draw;
use crate::kit::{button, frame, layout, text, tip};
use crate::theme::{self, EDGE, FAINT, GOLD, GOLD_LIGHT, INK, MUTED, OBSIDIAN, RED, TEXT};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(super::on_top(Modal::Controls)),
    );
}

/// The places on each line: what they hold, which of those, their width and their name.
const SLOTS: [(Device, usize, f32, &str); 3] = [
    (Device::Keyboard, 0, 56.0, "key"),
    (Device::Keyboard, 1, 56.0, "second key"),
    (Device::Pad, 0, 72.0, "gamepad"),
];

/// What cannot be changed, under its headings.
const FIXED: [(&str, &[(&str, &str)]); 2] = [
    (
        "Mouse and running",
        &[
            ("Zoom", "Wheel"),
            ("Pan the map", "Middle drag  ·  Right stick"),
            ("Run", "Shift or RT, with a direction"),
        ],
    ),
    (
        "In menus",
        &[
            ("Move the gold ring", "Tab, Shift+Tab  ·  D-pad"),
            ("Press what it is on", "Enter, Space  ·  A"),
            ("Scroll", "PgUp, PgDn  ·  Right stick"),
            ("Go back", "Esc  ·  B, Start"),
        ],
    ),
];

fn draw(
    mut contexts: EguiContexts,
    keymap: Res<Keymap>,
    (run, lobby, screen): (Option<Res<Run>>, Res<Lobby>, Res<State<Screen>>),
    settings: Res<Settings>,
    mut bindings: ResMut<Bindings>,
    mut state: ResMut<Rebinding>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut wanted = bindings.clone();
    if *state != Rebinding::Idle {
        if rebinding::show(ctx, &state, &keymap, &mut wanted) {
            *state = Rebinding::Idle;
        }
        bindings.set_if_neq(wanted);
        return Ok(());
    }
    let one_click =
        settings.one_click_in(&super::ruleset_at_hand(run.as_deref(), &lobby, *screen.get()));
    layout::modal(ctx, "Controls", 920.0, |ui| {
        presets(ui, &mut wanted);
        let advice = "Each action has two keys and a gamepad button. Choose one to change it.";
        text::italic(advice, 15.0, MUTED).show_centred(ui);
        layout::modal_body(ui, |ui| {
            if let Some(slot) = table(ui, &keymap, one_click) {
                *state = Rebinding::Listening(slot);
            }
        });
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            ui.add_space((ui.available_width() - 408.0) / 2.0);
            if button::plain(ui, "Reset All", 200.0).clicked() {
                wanted = Bindings::default();
            }
            if button::primary(ui, "Close", 200.0).clicked() {
                intents.write(Intent::Back);
            }
        });
    });
    if bindings.lost_in(&wanted) > 0 {
        *state = Rebinding::Erasing(wanted);
    } else {
        bindings.set_if_neq(wanted);
    }
    Ok(())
}

/// Choosing another preset starts the keyboard afresh, so that no old change clashes with it.
fn presets(ui: &mut Ui, bindings: &mut Bindings) {
    let mut open = Preset::ALL.iter().position(|it| it.0 == bindings.preset).unwrap_or(0);
    button::tabs(ui, &Preset::ALL.map(|(_, label)| (label, GOLD_LIGHT)), &mut open);
    let (chosen, _) = Preset::ALL[open];
    if chosen != bindings.preset {
        bindings.preset = chosen;
        bindings.keys.clear();
    }
}

/// Gives the slot that was chosen.
fn table(ui: &mut Ui, keymap: &Keymap, one_click: bool) -> Option<Slot> {
    let (left, right) = match one_click {
        true => (rules::text!("left-click-acts"), rules::text!("right-click-inspects")),
        false => (rules::text!("left-click-inspects"), rules::text!("right-click-stops")),
    };
    let clicks = [(left.as_str(), "Left click"), (right.as_str(), "Right click")];
    let mut chosen = None;
    ui.spacing_mut().item_spacing = vec2(28.0, 3.0);
    ui.columns_const(|[left, right]| {
        let mut placed = 0;
        for group in keymap.0.chunk_by(|a, b| a.group == b.group) {
            let fits_left = 2 * placed + group.len() <= keymap.0.len() + 2;
            let ui = if fits_left { &mut *left } else { &mut *right };
            frame::section(ui, group[0].group);
            for entry in group {
                chosen = line(ui, entry, keymap).or(chosen.take());
            }
            ui.add_space(6.0);
            placed += group.len();
        }
        for ((ui, first), (title, lines)) in
            [(left, &clicks[..]), (right, &[])].into_iter().zip(FIXED)
        {
            frame::section(ui, title);
            for &(action, input) in first.iter().chain(lines) {
                layout::ends(ui, text::body(action, 15.0, TEXT), text::bold(input, 14.0, MUTED));
            }
        }
    });
    chosen
}

fn line(ui: &mut Ui, entry: &Entry, keymap: &Keymap) -> Option<Slot> {
    const GAP: f32 = 4.0;
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let room = ui.available_width() - SLOTS.iter().map(|it| it.2 + GAP).sum::<f32>() - GAP;
        let (_, rect) = ui.allocate_space(vec2(room, button::CAP));
        let label = text::body(&entry.label, 15.0, TEXT).fitted(ui, room);
        label.paint(ui, rect.left_center(), Align2::LEFT_CENTER);
        for (device, index, width, kind) in SLOTS {
            let slot = Slot { action: entry.name.clone(), device, index };
            if cap(ui, entry, &slot, keymap, width, kind) {
                chosen = Some(slot);
            }
        }
    });
    chosen
}

/// A slot as a key that can be clicked. Says whether it was.
fn cap(ui: &mut Ui, entry: &Entry, slot: &Slot, keymap: &Keymap, width: f32, kind: &str) -> bool {
    let held = slot.held(keymap).map(String::as_str);
    let fixed = match held {
        Some(Keymap::ESCAPE) => Some((Keymap::ESCAPE, "Esc always goes back.")),
        _ if slot.device == Device::Pad && entry.is_step() => {
            Some(("D-pad", "The d-pad and the left stick always move."))
        }
        _ => None,
    };
    let rival = held.and_then(|input| keymap.rival(&entry.name, slot.device, input));
    let name = format!("{}: {kind}", entry.label);
    let (rect, response) = button::clickable(ui, vec2(width, button::CAP), &name, fixed.is_none());
    let (words, [fill, edge, ink]) = match (fixed, held) {
        (Some((words, _)), _) => (words.into(), [INK, EDGE, MUTED]),
        (_, Some(input)) if rival.is_some() => (format!("! {input}"), [INK, RED, RED]),
        (_, Some(input)) => (input.into(), [EDGE, GOLD, GOLD_LIGHT]),
        (_, None) => ("·".into(), [OBSIDIAN, EDGE, FAINT]),
    };
    let glow = if fixed.is_none() && response.hovered() { 0.3 } else { 0.0 };
    ui.painter().add(frame::well(rect, theme::mix(fill, GOLD, glow), edge));
    let words = text::bold(words, 14.0, ink).fitted(ui, width - 4.0);
    words.paint(ui, rect.center(), Align2::CENTER_CENTER);
    if let Some((_, reason)) = fixed {
        tip::note(&response, reason);
    } else if let Some(rival) = rival {
        tip::note(&response, &format!("Also bound to “{}”. Change one of them.", rival.label));
    }
    response.clicked()
}
