//! The plaque at the foot of the map that says what to press. Its prompts can be clicked too.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use rules::{AbilityView, AimKind};
use session::{Aimed, Aiming, Intent, Modal};

use super::View;
use super::plaques::{PADDING, plaque};
use crate::kit::text::counted;
use crate::kit::{button, item, layout, text};
use crate::theme::{self, GOLD_LIGHT, MUTED, ORANGE, TEXT, WHITE};

/// Whether there is anything to prompt.
pub(super) fn are_shown(view: &View) -> bool {
    view.aiming.is_some()
        || view.looking
        || view.seen.turn == 0 && view.inspected.is_none() && !view.watching
}

pub(super) fn show(ui: &mut Ui, map: Rect, view: &mut View) {
    let foot = map.center_bottom() - vec2(0.0, 20.0);
    if let Some(aiming) = view.aiming {
        plaque(ui, "aim", foot, 30.0, |ui| aim(ui, aiming, view));
        if let Err(refusal) = &aiming.quote {
            plaque(ui, "refusal", foot - vec2(0.0, 32.0), 26.0, |ui| {
                let room = map.width() - 4.0 * PADDING;
                text::body(refusal, 15.0, ORANGE).fitted(ui, room).show_line(ui);
            });
        }
    } else if view.looking {
        plaque(ui, "look", foot, 30.0, |ui| {
            directions(ui, "Look", view);
            prompt(ui, "next_target", "Next enemy", Intent::NextTarget, view);
            if !view.watching {
                prompt(ui, "confirm", "Go there", Intent::Confirm, view);
            }
            prompt(ui, "back", "Stop", Intent::Back, view);
        });
    } else if are_shown(view) {
        plaque(ui, "first steps", foot, 30.0, |ui| {
            directions(ui, "Move and attack", view);
            prompt(ui, "explore", "Explore", Intent::Explore, view);
            prompt(ui, "help", "All controls", Intent::Open(Modal::Controls), view);
        });
    }
}

fn aim(ui: &mut Ui, aiming: &Aiming, view: &mut View) {
    let Some(look) = aiming.what.look(view.run) else { return };
    let colour = theme::mix(theme::of(look), WHITE, 0.15);
    text::bold(text::short_name(&look.name), 16.0, colour).fitted(ui, 220.0).show_line(ui);
    let verb = match &aiming.what {
        Aimed::Ability(id) => view.run.ability(id).map_or("", |it| steering(ui, it, view)).into(),
        Aimed::Item(verb, _) => {
            directions(ui, "Aim", view);
            prompt(ui, "next_target", "Next target", Intent::NextTarget, view);
            item::verb_name(*verb)
        }
    };
    prompt(ui, "confirm", &verb, Intent::Confirm, view);
    prompt(ui, "back", "Cancel", Intent::Back, view);
}

/// Says how an ability is aimed, and gives the word for using it.
fn steering(ui: &mut Ui, ability: &AbilityView, view: &mut View) -> &'static str {
    match ability.aim {
        AimKind::Enemy => prompt(ui, "next_target", "Next target", Intent::NextTarget, view),
        AimKind::Around => {
            let caught = view.quote().map_or(0, |quote| quote.units.len() as i64);
            text::italic(format!(" {} inside", counted(caught, "foe")), 15.0, MUTED).show_line(ui);
        }
        _ => directions(ui, "Aim", view),
    }
    match ability.aim {
        AimKind::Around if ability.profile.domain => "Expand",
        _ if view.seen.player.tool.as_ref() == Some(ability) => "Use",
        _ => "Cast",
    }
}

fn directions(ui: &mut Ui, label: &str, view: &View) {
    ui.add_space(5.0);
    button::key_cap(ui, view.keys.of("move"), true);
    text::body(label, 15.0, TEXT).show_line(ui);
}

/// An action's key and what it does, which a click does too.
fn prompt(ui: &mut Ui, action: &str, label: &str, intent: Intent, view: &mut View) {
    let key = view.keys.of(action);
    let words = text::body(label, 15.0, TEXT).layout(ui).size().x;
    let size = vec2(button::cap_width(ui, key) + 5.0 + words, button::CAP);
    ui.add_space(8.0);
    let (rect, response) = button::clickable(ui, size, label, true);
    button::key_cap(&mut layout::region(ui, label, rect), key, true);
    let ink = if response.hovered() { GOLD_LIGHT } else { TEXT };
    text::body(label, 15.0, ink).paint(ui, rect.right_center(), Align2::RIGHT_CENTER);
    view.intents.extend(response.clicked().then_some(intent));
}
