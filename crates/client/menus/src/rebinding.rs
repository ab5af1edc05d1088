//! The questions that the controls screen asks while a binding is changed.

use bevy_egui::egui::{Context, Response, Ui};
use controls::{Bindings, Device, Keymap, Rebinding, Slot};
use rules::{label, text};
use widgets::theme::{GOLD_LIGHT, MUTED, ORANGE, TEXT};
use widgets::{button, layout, text};

const WIDTH: f32 = 480.0;

/// Says whether the change is over.
pub fn show(ctx: &Context, state: &Rebinding, keymap: &Keymap, bindings: &mut Bindings) -> bool {
    let mut over = false;
    match state {
        Rebinding::Idle => {}
        Rebinding::Listening(slot) => {
            let (title, keys) = match slot.device {
                Device::Keyboard => {
                    (label!("rebinding-press-key"), label!("rebinding-delete-leaves-empty"))
                }
                Device::Pad => (label!("rebinding-press-button"), label!("rebinding-hold-lb-rb")),
            };
            layout::modal(ctx, title, WIDTH, |ui| {
                text::bold(label(slot, keymap), 19.0, GOLD_LIGHT).show_centred(ui);
                text::body(keys, 15.0, MUTED).show_centred(ui);
                over = answer(ui, button::plain, label!("rebinding-leave-empty"), || {
                    slot.clear(keymap, bindings)
                });
            });
        }
        Rebinding::Conflict(slot, input) => {
            layout::modal(ctx, label!("rebinding-already-use"), WIDTH, |ui| {
                let rival =
                    keymap.rival(&slot.action, slot.device, input).map_or("", |it| &it.label);
                text::bold(text!("rebinding-bound", input = input, rival = rival), 18.0, ORANGE)
                    .show_centred(ui);
                let action = label(slot, keymap);
                let (verb, outcome) = match slot.held(keymap).filter(|&old| old != input) {
                    Some(old) => (
                        label!("rebinding-swap"),
                        text!("rebinding-if-takes-gets", action = action, rival = rival, old = old),
                    ),
                    None => (
                        label!("rebinding-take"),
                        text!("rebinding-if-takes-loses", action = action, rival = rival),
                    ),
                };
                text::body(outcome, 16.0, TEXT).show_centred(ui);
                over = answer(ui, button::default, verb, || slot.fill(input, keymap, bindings));
            })
        }
        Rebinding::Erasing(wanted) => {
            layout::modal(ctx, label!("rebinding-erase-own-keys"), WIDTH, |ui| {
                let count = bindings.lost_in(wanted);
                let loss = text!("rebinding-changed-bindings-would", count = count);
                text::body(loss, 16.0, TEXT).show_centred(ui);
                over = answer(ui, button::default, label!("rebinding-erase"), || {
                    bindings.clone_from(wanted)
                });
            })
        }
    }
    over
}

fn label<'a>(slot: &Slot, keymap: &'a Keymap) -> &'a str {
    keymap.entry(&slot.action).map_or("", |entry| &entry.label)
}

/// A button that acts and one that cancels. Says whether either was pressed.
fn answer(
    ui: &mut Ui,
    style: fn(&mut Ui, &str, f32) -> Response,
    verb: &str,
    act: impl FnOnce(),
) -> bool {
    ui.add_space(12.0);
    ui.columns_const(|[left, right]| {
        let width = left.available_width();
        let agreed = style(left, verb, width);
        // The second half of a double click on a key must not give the answer.
        let agreed = agreed.clicked() && !agreed.double_clicked();
        if agreed {
            act();
        }
        button::close(right, label!("rebinding-cancel"), width).clicked() || agreed
    })
}
