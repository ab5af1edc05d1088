//! The questions that the controls screen asks while a binding is changed.

use bevy_egui::egui::{Context, Ui};
use controls::{Bindings, Device, Keymap, Rebinding, Slot};

use crate::kit::{button, layout, text};
use crate::theme::{GOLD_LIGHT, MUTED, ORANGE, TEXT};

const WIDTH: f32 = 480.0;

/// Says whether the change is over.
pub fn show(ctx: &Context, state: &Rebinding, keymap: &Keymap, bindings: &mut Bindings) -> bool {
    let mut over = false;
    match state {
        Rebinding::Idle => {}
        Rebinding::Listening(slot) => {
            let (title, keys) = match slot.device {
                Device::Keyboard => ("Press a key", "Delete leaves it empty. Esc cancels."),
                Device::Pad => ("Press a button", "Hold LB, RB or LT to combine. Start cancels."),
            };
            layout::modal(ctx, title, WIDTH, |ui| {
                text::bold(label(slot, keymap), 19.0, GOLD_LIGHT).show_centred(ui);
                text::body(keys, 15.0, MUTED).show_centred(ui);
                over = answer(ui, "Leave Empty", || slot.clear(keymap, bindings));
            });
        }
        Rebinding::Conflict(slot, input) => layout::modal(ctx, "Already in use", WIDTH, |ui| {
            let rival = keymap.rival(&slot.action, slot.device, input).map_or("", |it| &it.label);
            text::bold(format!("{input} is bound to “{rival}”."), 18.0, ORANGE).show_centred(ui);
            let (verb, fate) = match slot.held(keymap).filter(|&old| old != input) {
                Some(old) => ("Swap", format!("gets {old} instead")),
                None => ("Take It", "loses it".into()),
            };
            let outcome = format!("If “{}” takes it, “{rival}” {fate}.", label(slot, keymap));
            text::body(outcome, 16.0, TEXT).show_centred(ui);
            over = answer(ui, verb, || slot.fill(input, keymap, bindings));
        }),
        Rebinding::Erasing(wanted) => layout::modal(ctx, "Erase your own keys?", WIDTH, |ui| {
            let actions = text::counted(bindings.lost_in(wanted) as u32, "binding");
            let loss = format!("You have changed {actions}, and would have to change them again.");
            text::body(loss, 16.0, TEXT).show_centred(ui);
            over = answer(ui, "Erase", || bindings.clone_from(wanted));
        }),
    }
    over
}

fn label<'a>(slot: &Slot, keymap: &'a Keymap) -> &'a str {
    keymap.entry(&slot.action).map_or("", |entry| &entry.label)
}

/// A button that acts and one that cancels. Says whether either was pressed.
fn answer(ui: &mut Ui, verb: &str, act: impl FnOnce()) -> bool {
    ui.add_space(12.0);
    ui.columns_const(|[left, right]| {
        let width = left.available_width();
        let agreed = button::plain(left, verb, width);
        // The second half of a double click on a key must not give the answer.
        let agreed = agreed.clicked() && !agreed.double_clicked();
        if agreed {
            act();
        }
        button::primary(right, "Cancel", width).clicked() || agreed
    })
}
