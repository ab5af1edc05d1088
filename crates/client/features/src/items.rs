//! What is carried and equipped.

pub(crate) mod comparison;
mod inventory;

use bevy::prelude::*;
use controls::{Action, AddAction, Preset};
use rules::plugin::Register;
use rules::{ItemVerb, Observation, PlayerView, label, text};
use session::{AddToWindow, Call, Input, Intent, ItemUse, Layer, Modal, Run, commands, fitting};
use shell::{AddPanel, PanelButton, Relic};

/// The inventory. Where a pack has limits, its own panel takes the place of the plain one.
pub const PANEL: Modal = Modal::new("inventory", Layer::Panel).readable().closing_for_a_turn();

/// Adds the feature.
pub fn plugin(app: &mut App) {
    let key = Action::panel(PANEL, text!("items-inventory")).keys(&["I"]).button("LT+A");
    app.add_panel(PANEL, inventory::show).add_action(key.in_preset(Preset::Laptop, &["N"]));
    let [equip, unequip] =
        [(ItemVerb::EQUIP, text!("items-equip")), (ItemVerb::UNEQUIP, text!("items-unequip"))]
            .map(|(verb, name)| Action::pick(verb, name));
    app.add_action(equip.keys(&["Shift+W"]).in_preset(Preset::Rogue, &["W", "Shift+P"]))
        .add_action(unequip.keys(&["Shift+T"]).in_preset(Preset::Rogue, &["Shift+T", "Shift+R"]));
    app.add_stage(Input::FEATURES, refuse_a_spirit).add_to_window(buttons).add_to_window(relics);
    app.add_to_window(|_, all| {
        all.extend([
            ItemUse {
                lacking: text!("items-nothing-to-equip"),
                ..ItemUse::new(ItemVerb::EQUIP, text!("items-equip"))
            },
            ItemUse {
                lacking: text!("items-nothing-equipped"),
                ..ItemUse::new(ItemVerb::UNEQUIP, text!("items-unequip"))
            },
        ]);
    });
}

/// The call to do something with what lies underfoot, worded from the name of the first thing.
pub(crate) fn underfoot(
    seen: &Observation,
    verb: ItemVerb,
    label: fn(&rules::Text) -> rules::Text,
) -> Option<Call> {
    let items = fitting(seen, verb);
    let intent = if let [only] = items[..] {
        Intent::Item(verb, only.id.clone())
    } else {
        Intent::Pick(verb)
    };
    Some(Call {
        rank: Call::THING,
        label: label(&items.first()?.look.name),
        action: "confirm",
        intent,
    })
}

fn has_any(player: &PlayerView) -> bool {
    player.has_inventory || !player.items.is_empty()
}

fn refuse_a_spirit(world: &mut World, input: &mut Input) {
    let has_none = || world.get_resource::<Run>().is_some_and(|run| !has_any(&run.seen.player));
    if input.0.take_if(|it| matches!(it, Intent::Toggle(PANEL)) && has_none()).is_some() {
        commands::refuse(world, label!("items-cursed-spirit-no"));
    }
}

fn buttons(run: &Run, all: &mut Vec<PanelButton>) {
    let player = &run.seen.player;
    let news = guide::unworn(player).map(|it| text!("items-not-equipped", name = &it.look.name));
    let button = PanelButton::new(PANEL, text!("items"), text!("items-inventory"));
    all.extend(has_any(player).then(|| PanelButton { news: news.unwrap_or_default(), ..button }));
}

fn relics(run: &Run, all: &mut Vec<Relic>) {
    let kept = run.seen.player.items.iter().filter(|item| item.keepsake);
    all.extend(kept.map(|item| Relic {
        look: item.look.clone(),
        summary: item.summary.clone(),
        figure: String::new(),
    }));
}
