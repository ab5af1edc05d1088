//! The real bindings, each of which can be changed.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use controls::{Action, Bindings, Device, Keymap, Preset, Rebinding, Slot};
use rules::{label, text};
use session::{Intent, Lobby, Modal, Run, Screen, Settings, modal};
use widgets::theme::{EDGE, FAINT, GOLD, GOLD_LIGHT, INK, MUTED, OBSIDIAN, RED, TEXT};
use widgets::{Draw, button, frame, layout, text, theme, tip};

use crate::{rebinding, rulesets};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(modal::on_top(Modal::CONTROLS)),
    );
}

/// The places on each line: what they hold, which of those, their width and their name.
fn slots() -> [(Device, usize, f32, &'static str); 3] {
    [
        (Device::Keyboard, 0, 56.0, label!("slot-key")),
        (Device::Keyboard, 1, 56.0, label!("slot-second-key")),
        (Device::Pad, 0, 72.0, label!("slot-gamepad")),
    ]
}

/// What cannot be changed, under its headings.
fn fixed_inputs() -> [(&'static str, Vec<(&'static str, &'static str)>); 2] {
    [
        (
            label!("controls-menu-mouse-running"),
            vec![
                (label!("controls-menu-zoom"), label!("controls-menu-wheel")),
                (label!("controls-menu-pan-map"), label!("controls-menu-middle-drag-right")),
                (label!("controls-menu-run"), label!("controls-menu-shift-rt-direction")),
            ],
        ),
        (
            label!("controls-menu-menus"),
            vec![
                (label!("controls-menu-move-gold-ring"), label!("controls-menu-tab-shift-tab")),
                (label!("controls-menu-press-what"), label!("controls-menu-enter-space")),
                (label!("controls-menu-scroll"), label!("controls-menu-pgup-pgdn-right")),
                (label!("controls-menu-go-back"), label!("controls-menu-esc-b-start")),
            ],
        ),
    ]
}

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
        settings.one_click_in(&rulesets::at_hand(run.as_deref(), &lobby, *screen.get()));
    layout::modal(ctx, label!("controls-menu-controls"), 920.0, |ui| {
        presets(ui, &mut wanted);
        let advice = label!("controls-menu-each-action-two");
        text::italic(advice, 15.0, MUTED).show_centred(ui);
        layout::modal_body(ui, |ui| {
            if let Some(slot) = table(ui, &keymap, one_click) {
                *state = Rebinding::Listening(slot);
            }
        });
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            ui.add_space((ui.available_width() - 408.0) / 2.0);
            if button::plain(ui, label!("controls-menu-reset-all"), 200.0).clicked() {
                wanted = Bindings::default();
            }
            if button::close(ui, label!("controls-menu-close"), 200.0).clicked() {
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
    let mut open = Preset::ALL.iter().position(|&it| it == bindings.preset).unwrap_or(0);
    button::tabs(ui, &Preset::ALL.map(|it| (it.title(), GOLD_LIGHT)), &mut open);
    let chosen = Preset::ALL[open];
    if chosen != bindings.preset {
        bindings.preset = chosen;
        bindings.keys.clear();
    }
}

/// Gives the slot that was chosen.
fn table(ui: &mut Ui, keymap: &Keymap, one_click: bool) -> Option<Slot> {
    let (left, right) = match one_click {
        true => (text!("left-click-acts"), text!("right-click-inspects")),
        false => (text!("left-click-inspects"), text!("right-click-stops")),
    };
    let clicks = [
        (left.as_str(), label!("controls-menu-left-click")),
        (right.as_str(), label!("controls-menu-right-click")),
    ];
    let mut chosen = None;
    ui.spacing_mut().item_spacing = vec2(28.0, 3.0);
    ui.columns_const(|[left, right]| {
        let mut placed = 0;
        for group in keymap.actions().chunk_by(|a, b| a.group == b.group) {
            let fits_left = 2 * placed + group.len() <= keymap.actions().len() + 2;
            let ui = if fits_left { &mut *left } else { &mut *right };
            frame::section(ui, group[0].group.title());
            for entry in group {
                chosen = line(ui, entry, keymap).or(chosen.take());
            }
            ui.add_space(6.0);
            placed += group.len();
        }
        for ((ui, first), (title, lines)) in
            [(left, &clicks[..]), (right, &[])].into_iter().zip(fixed_inputs())
        {
            frame::section(ui, title);
            for &(action, input) in first.iter().chain(&lines) {
                layout::ends(ui, text::body(action, 15.0, TEXT), text::bold(input, 14.0, MUTED));
            }
        }
    });
    chosen
}

fn line(ui: &mut Ui, entry: &Action, keymap: &Keymap) -> Option<Slot> {
    const GAP: f32 = 4.0;
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let room = ui.available_width() - slots().iter().map(|it| it.2 + GAP).sum::<f32>() - GAP;
        let (_, rect) = ui.allocate_space(vec2(room, button::CAP));
        let label = text::body(&entry.label, 15.0, TEXT).fitted(ui, room);
        label.paint(ui, rect.left_center(), Align2::LEFT_CENTER);
        for (device, index, width, kind) in slots() {
            let slot = Slot { action: entry.name.clone(), device, index };
            if cap(ui, entry, &slot, keymap, width, kind) {
                chosen = Some(slot);
            }
        }
    });
    chosen
}

/// A slot as a key that can be clicked. Says whether it was.
fn cap(ui: &mut Ui, entry: &Action, slot: &Slot, keymap: &Keymap, width: f32, kind: &str) -> bool {
    let held = slot.held(keymap).map(String::as_str);
    let fixed = match held {
        Some(Keymap::ESCAPE) => Some((Keymap::ESCAPE, label!("controls-menu-esc-always-goes"))),
        _ if slot.device == Device::Pad && entry.is_step() => {
            Some(("D-pad", label!("controls-menu-d-pad-left")))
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
        tip::note(&response, &text!("controls-menu-also-bound-change", label = &rival.label));
    }
    response.clicked()
}
