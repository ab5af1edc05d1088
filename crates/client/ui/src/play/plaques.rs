//! The plaques on the map's frame: where and when above, and what to press below.

use bevy_egui::egui::{Align, Layout, Pos2, Rect, Ui, UiBuilder, vec2};
use rules::{AimKind, Side};
use session::Aiming;

use super::View;
use crate::kit::text::counted;
use crate::kit::{button, frame, text};
use crate::theme::{self, GOLD_LIGHT, MUTED, ORANGE, RED, TEXT, WHITE};

const PADDING: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, map: Rect, view: &View) {
    let seen = view.seen;
    plaque(ui, "progress", map.center_top() + vec2(0.0, 10.0), 26.0, |ui| {
        let words = format!("Floor {} of {}   ·   Turn {}", seen.floor, seen.floors, seen.turn);
        text::heading(words, 15.0, GOLD_LIGHT).show_line(ui);
    });

    let foot = map.center_bottom() - vec2(0.0, 20.0);
    if let Some(aiming) = view.aiming {
        plaque(ui, "aim", foot, 30.0, |ui| aiming_hint(ui, aiming, view));
        if let Err(refusal) = &aiming.quote {
            plaque(ui, "refusal", foot - vec2(0.0, 32.0), 26.0, |ui| {
                let room = map.width() - 4.0 * PADDING;
                text::body(refusal, 15.0, ORANGE).fitted(ui, room).show_line(ui);
            });
        }
    } else if seen.turn == 0 && view.inspected.is_none() {
        plaque(ui, "first steps", foot, 30.0, |ui| {
            hint(ui, "Arrows", "Move and attack");
            hint(ui, "Space", "Wait");
            hint(ui, "?", "All controls");
        });
    }
}

/// Gives notice, at the top of `room`, of a domain that is about to open, and says where it ends.
pub(super) fn domain_warning(ui: &mut Ui, room: Rect, view: &View) -> f32 {
    let domains = view.seen.domains.iter();
    let coming: Vec<_> = domains.filter(|it| it.announced && it.side == Side::Enemy).collect();
    let warning = match coming[..] {
        [] => return room.top(),
        [only] => {
            text::heading(&only.look.name, 18.0, theme::mix(theme::of(&only.look), WHITE, 0.3))
                .then(text::bold(" opens next turn!", 17.0, RED))
        }
        _ => text::bold(format!("{} domains open next turn!", coming.len()), 17.0, RED),
    };
    plaque(ui, "domain", room.center_top() + vec2(0.0, 20.0), 30.0, |ui| {
        warning.clone().show_line(ui);
    });
    room.top() + 36.0
}

fn aiming_hint(ui: &mut Ui, aiming: &Aiming, view: &View) {
    let player = &view.seen.player;
    let mut usable = player.abilities.iter().chain(&player.tool);
    let Some(ability) = usable.find(|it| it.id == aiming.ability) else { return };
    let colour = theme::mix(theme::of(&ability.look), WHITE, 0.15);
    let name = text::short_name(&ability.look.name);
    text::bold(name, 16.0, colour).fitted(ui, 220.0).show_line(ui);
    match ability.aim {
        AimKind::Enemy => hint(ui, "Tab", "Next target"),
        AimKind::Around => {
            let caught = view.quote().map_or(0, |quote| quote.units.len() as i64);
            text::italic(format!(" {} inside", counted(caught, "foe")), 15.0, MUTED).show_line(ui);
        }
        _ => hint(ui, "Arrows", "Aim"),
    }
    let verb = match ability.aim {
        AimKind::Around => "Expand",
        _ if player.tool.as_ref() == Some(ability) => "Use",
        _ => "Cast",
    };
    hint(ui, "Space", verb);
    hint(ui, "Esc", "Cancel");
}

fn hint(ui: &mut Ui, key: &str, action: &str) {
    ui.add_space(5.0);
    button::key_cap(ui, key, true);
    text::body(action, 15.0, TEXT).show_line(ui);
    ui.add_space(3.0);
}

/// A row on a plaque that is just wide enough. It is laid out twice, first only to be measured.
pub(super) fn plaque(ui: &mut Ui, name: &str, centre: Pos2, height: f32, row: impl Fn(&mut Ui)) {
    let lay_out = |ui: &mut Ui, builder: UiBuilder, width: f32| {
        let rect = Rect::from_center_size(centre.round(), vec2(width, height));
        let mut ui =
            ui.new_child(builder.max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        ui.spacing_mut().item_spacing.x = 5.0;
        row(&mut ui);
        ui.min_rect().width()
    };
    let measured = lay_out(ui, UiBuilder::new().id_salt((name, "size")).invisible(), 0.0);
    let width = (measured / 2.0).ceil() * 2.0;
    let size = vec2(width + 2.0 * PADDING, height);
    ui.painter().add(frame::plaque(Rect::from_center_size(centre.round(), size)));
    lay_out(ui, UiBuilder::new().id_salt(name), width);
}
