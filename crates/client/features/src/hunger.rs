//! Food: its gauge, eating, and the warning of starvation.

use ::hunger::{EAT, HungerView};
use bevy::prelude::*;
use controls::{Action, AddAction};
use rules::text;
use session::{AddToWindow, Intent, ItemUse, Run, Threatened};
use shell::{Gauge, Warning};
use widgets::theme;
use widgets::theme::{INK, ORANGE, WOOD};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_action(
        Action::pick(EAT, text!("hunger-eat"))
            .keys(&["5"])
            .in_preset(controls::Preset::Rogue, &["E"]),
    );
    app.add_to_window(gauges).add_to_window(uses).add_to_window(warnings);
    app.add_to_window(|run, all| {
        all.extend(food(run).filter(|it| it.turns_left() <= 1).map(|_| Threatened))
    });
}

fn food(run: &Run) -> Option<&HungerView> {
    run.seen.player.get()
}

fn gauges(run: &Run, all: &mut Vec<Gauge>) {
    let Some(hunger) = food(run) else { return };
    let step =
        run.seen.player.unit.statuses.iter().find(|it| Some(&it.id) == hunger.status.as_ref());
    let name = step.map_or_else(|| text!("hunger-fed"), |status| status.look.name.clone());
    let colour =
        step.map_or(theme::mix(WOOD, ORANGE, 0.25), |it| theme::mix(theme::of(&it.look), INK, 0.2));
    // The turns of fainting that follow an empty stomach are no time to count on.
    let turns = if hunger.food > 0 && hunger.reserve > 0 {
        hunger.food * 100 / hunger.appetite.max(1)
    } else {
        hunger.turns_left()
    };
    let caption = if hunger.appetite > 0 {
        text!("hunger-turns", name = name, turns_left = turns)
    } else {
        name
    };
    let steps = rules::Text::list(hunger.steps.iter().map(i32::to_string));
    let mut help = vec![text!("hunger-food-most", food = hunger.food, most = hunger.most)];
    help.extend(
        (hunger.appetite != 100)
            .then(|| text!("hunger-gear-use-usual", appetite = hunger.appetite)),
    );
    help.push(text!("hunger-hunger-grows-worse", steps = steps));
    help.extend((hunger.calm != 100).then(|| text!("hunger-while-no-enemy", calm = hunger.calm)));
    help.push(match hunger.per_curse {
        0 => text!("hunger-click-eat"),
        food => text!("hunger-each-spirit-exorcise", food = food),
    });
    let intent = (hunger.per_curse == 0).then_some(Intent::Pick(EAT));
    all.push(Gauge {
        notches: hunger.steps.to_vec(),
        help,
        intent,
        ..Gauge::new(text!("hunger-food"), caption, (hunger.food, hunger.most), colour)
    });
}

fn uses(run: &Run, all: &mut Vec<ItemUse>) {
    let remark = food(run).map(|hunger| {
        let room = hunger.most - hunger.food;
        text!(
            "hunger-food-which-lasts",
            food = hunger.food,
            turns_left = hunger.turns_left(),
            room = room
        )
    });
    all.push(ItemUse {
        question: text!("hunger-eat-what"),
        lacking: text!("hunger-nothing-eat"),
        remark: remark.unwrap_or_default(),
        on_hotbar: |_| true,
        ..ItemUse::new(EAT, text!("hunger-eat"))
    });
}

fn warnings(run: &Run, all: &mut Vec<Warning>) {
    let starving = food(run).filter(|hunger| hunger.is_dire());
    all.extend(
        starving
            .map(|it| Warning::urgent(text!("hunger-starve-turns", turns_left = it.turns_left()))),
    );
}
