//! Elixirs, talismans and staves.

use ::consumables::{DRINK, READ, ZAP};
use bevy::prelude::*;
use controls::{Action, AddAction};
use rules::text;
use session::{AddToWindow, ItemAim, ItemUse, Run};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_action(
        Action::pick(DRINK, text!("consumables-drink-elixir"))
            .keys(&["6"])
            .in_preset(controls::Preset::Rogue, &["Q"])
            .button("LB+LS"),
    )
    .add_action(
        Action::pick(READ, text!("consumables-read-talisman"))
            .keys(&["7"])
            .in_preset(controls::Preset::Rogue, &["R"]),
    )
    .add_action(
        Action::pick(ZAP, text!("consumables-zap-staff"))
            .keys(&["8"])
            .in_preset(controls::Preset::Rogue, &["Z"])
            .button("RB+LS"),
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
        text!("consumables-zap"),
        text!("consumables-zap-what"),
        text!("consumables-nothing-zap"),
    );
    all.extend([
        usage(
            DRINK,
            text!("consumables-drink"),
            text!("consumables-drink-what"),
            text!("consumables-nothing-drink"),
        ),
        usage(
            READ,
            text!("consumables-read"),
            text!("consumables-read-what"),
            text!("consumables-nothing-read"),
        ),
        ItemUse { aim: ItemAim::Line, refusal: |item| item.unusable.clone(), ..zap },
    ]);
}
