//! Elixirs, talismans and staves.

use ::consumables::{DRINK, READ, ZAP};
use bevy::prelude::*;
use controls::{Action, AddAction};
use rules::text;
use session::{AddToWindow, ItemAim, ItemUse, Run};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_action(
        Action::pick(DRINK, text!("consumables-drink-elixir").into()).keys(&["6"]).button("LB+LS"),
    )
    .add_action(Action::pick(READ, text!("consumables-read-talisman").into()).keys(&["7"]))
    .add_action(
        Action::pick(ZAP, text!("consumables-zap-staff").into()).keys(&["8"]).button("RB+LS"),
    )
    .add_to_window(uses);
}

fn uses(_: &Run, all: &mut Vec<ItemUse>) {
    let usage = |verb, name, question, lacking| ItemUse {
        question,
        lacking,
        on_hotbar: |item| !item.harmful,
        ..ItemUse::new(verb, name)
    };
    let zap = usage(
        ZAP,
        text!("consumables-zap").into(),
        text!("consumables-zap-what").into(),
        text!("consumables-nothing-zap").into(),
    );
    all.extend([
        usage(
            DRINK,
            text!("consumables-drink").into(),
            text!("consumables-drink-what").into(),
            text!("consumables-nothing-drink").into(),
        ),
        usage(
            READ,
            text!("consumables-read").into(),
            text!("consumables-read-what").into(),
            text!("consumables-nothing-read").into(),
        ),
        ItemUse { aim: ItemAim::Line, refusal: |item| item.unusable.clone(), ..zap },
    ]);
}
