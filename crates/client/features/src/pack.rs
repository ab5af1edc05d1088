//! The pack with its limited slots: taking, dropping and throwing.

mod panel;

use ::consumables::DRINK;
use ::hunger::Nutrition;
use ::pack::{DROP, PackView, TAKE, THROW, ThrowDamage, ThrowSummary};
use bevy::prelude::*;
use controls::{Action, AddAction};
use rules::{ItemView, text};
use session::{AddToWindow, Call, Intent, ItemAim, ItemUse, Run, fitting};
use shell::AddPanel;
use widgets::item;

use crate::items;

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_action(
        Action::pick(THROW, text!("pack-throw"))
            .keys(&["9"])
            .in_preset(controls::Preset::Rogue, &["T"])
            .button("LB+View"),
    )
    .add_action(
        Action::pick(DROP, text!("pack-drop"))
            .keys(&["Delete"])
            .in_preset(controls::Preset::Rogue, &["D"]),
    );
    app.add_action(
        Action::pick(TAKE, text!("pack-take-up"))
            .keys(&["Shift+G"])
            .in_preset(controls::Preset::Rogue, &[","]),
    );
    app.add_panel(items::PANEL, panel::show).add_to_window(uses).add_to_window(calls);
}

fn uses(run: &Run, all: &mut Vec<ItemUse>) {
    let limits = run.seen.player.get::<PackView>();
    let throw = ItemUse {
        question: text!("pack-throw-what"),
        lacking: text!("pack-nothing-throw"),
        remark: match limits.map(|pack| pack.range) {
            Some(0) => text!("pack-flies-straight"),
            Some(range) => text!("pack-can-throw-tiles", range = range),
            None => default(),
        },
        aim: if limits.is_some_and(|pack| pack.range == 0) { ItemAim::Line } else { ItemAim::Tile },
        on_hotbar: |item| {
            unfitness_as_a_missile(item) == 0 && (item.slot.is_none() || is_missile(item))
        },
        rank: |item| 4 * reluctance(item) + unfitness_as_a_missile(item),
        refusal: |item| item.stuck.clone().filter(|_| item.count == 1),
        effect: thrown,
        ..ItemUse::new(THROW, text!("pack-throw"))
    };
    let remark =
        limits.map(|pack| text!("pack-slots-use-whole", used = pack.used, slots = pack.slots));
    let drop = ItemUse {
        question: text!("pack-drop-what"),
        lacking: text!("pack-nothing-drop"),
        remark: remark.unwrap_or_default(),
        rank: reluctance,
        ..ItemUse::new(DROP, text!("pack-drop"))
    };
    all.extend([
        throw,
        drop,
        ItemUse {
            question: text!("pack-take-what"),
            lacking: text!("pack-nothing-take"),
            ..ItemUse::new(TAKE, text!("pack-take"))
        },
    ]);
}

/// What is worn or eaten is seldom what one means to part with.
fn reluctance(item: &ItemView) -> u32 {
    2 * u32::from(item.equipped) + u32::from(Nutrition::of(item) > 0)
}

fn is_missile(item: &ItemView) -> bool {
    item.get::<::rolls::Arms>()
        .is_some_and(|it| it.thrown.most() > it.melee.most() || (item.count > 1 && !item.equipped))
}

/// What is known to hurt comes first, then what might.
fn unfitness_as_a_missile(item: &ItemView) -> u32 {
    match item.verbs.contains(&DRINK) {
        _ if ThrowDamage::of(item) > 0 || is_missile(item) => 0,
        true if item.harmful => 0,
        true if item.unknown => 1,
        _ => 2,
    }
}

/// What an elixir does matters to a throw; what a coat does is beside the point.
fn thrown(thing: &ItemView) -> Option<rules::Text> {
    let ThrowSummary(summary) = thing.get()?;
    let own = if thing.verbs.contains(&DRINK) { item::summary(thing) } else { String::new() };
    Some(rules::Text::sentences([summary.as_sentence(), own.into()]))
}

fn calls(Run { seen, .. }: &Run, all: &mut Vec<Call>) {
    let Some(call) = items::underfoot(seen, TAKE, |name| text!("pack-pick-up", name = name)) else {
        return;
    };
    let is_full = seen.player.get::<PackView>().is_some_and(|pack| pack.used >= pack.slots);
    let stacks =
        fitting(seen, TAKE).iter().any(|item| seen.player.items.iter().any(|it| it.id == item.id));
    all.push(match is_full && !stacks {
        true => {
            Call { label: text!("pack-drop-something-make"), intent: Intent::Pick(DROP), ..call }
        }
        false => call,
    });
}
