//! Experience levels, Strength and natural healing.

use ::levelling::GrowthView;
use bevy::prelude::*;
use rules::text;
use session::{AddToWindow, Run};
use shell::{Counter, Figure, Gauge, StatusField};
use widgets::theme::{GOLD_DARK, GOLD_LIGHT, ORANGE, RED, WHITE};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(gauges).add_to_window(counters).add_to_window(figures);
}

fn growth(run: &Run) -> Option<GrowthView> {
    run.seen.get().copied()
}

fn experience_help(growth: GrowthView) -> rules::Text {
    match growth.next_level {
        Some(next) => text!("levelling-next-level", level = growth.level + 1, next = next),
        None => text!("levelling-highest"),
    }
}

pub(crate) fn strength_field(run: &Run) -> Option<StatusField> {
    let GrowthView { strength, max_strength, .. } = growth(run)?;
    Some(StatusField {
        label: text!("levelling-status-strength"),
        value: format!("{strength}({max_strength})"),
        colour: if strength < max_strength { ORANGE } else { WHITE },
        help: text!("levelling-strength-help"),
    })
}

pub(crate) fn experience_field(run: &Run) -> Option<StatusField> {
    growth(run).map(|it| StatusField {
        label: text!("levelling-status-experience"),
        value: format!("{}/{}", it.level, it.experience),
        colour: WHITE,
        help: experience_help(it),
    })
}

fn gauges(run: &Run, all: &mut Vec<Gauge>) {
    let Some(it) = growth(run) else { return };
    let next = it.next_level.unwrap_or(it.experience);
    let caption = text!("levelling-progress", experience = it.experience, next = next);
    let fill = (it.experience - it.level_began, next - it.level_began);
    let gauge = Gauge::new(text!("levelling-experience"), caption, fill, GOLD_DARK);
    all.push(Gauge { help: vec![experience_help(it)], ..gauge });
}

fn counters(run: &Run, all: &mut Vec<Counter>) {
    all.extend(growth(run).map(|it| Counter {
        words: text!("levelling-rank", level = it.level),
        colour: GOLD_LIGHT,
        help: experience_help(it),
    }));
}

fn figures(run: &Run, all: &mut Vec<Figure>) {
    let Some(it) = growth(run) else { return };
    let figure =
        |name, value, colour, help, is_chief| Figure { name, value, colour, help, is_chief };
    let (turns, most) = it.healing;
    let healing = text!("levelling-healing-help", turns = turns, most = most);
    all.extend([
        figure(
            text!("levelling-strength"),
            it.strength.to_string(),
            ORANGE,
            text!("levelling-strength-help"),
            true,
        ),
        figure(
            text!("levelling-level"),
            it.level.to_string(),
            GOLD_LIGHT,
            experience_help(it),
            false,
        ),
        figure(
            text!("levelling-healing"),
            text!("levelling-turns", turns = turns).into(),
            RED,
            healing,
            false,
        ),
    ]);
}
