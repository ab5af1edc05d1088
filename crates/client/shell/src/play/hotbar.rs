//! The row of slots for abilities and usable items, which the player can rearrange.

use bevy_egui::egui::{
    Align2, Color32, Id, Key, LayerId, Order, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, vec2,
};
use orders::{Aimed, Hotbar, Slotted};
use rules::{ItemView, Look, text};
use session::Intent;
use widgets::picture::Pictures;
use widgets::theme::{
    EDGE, EDGE_LIGHT, FAINT, GOLD_DARK, GOLD_LIGHT, ICE, INK, OBSIDIAN, ORANGE, PURPLE, WHITE,
};
use widgets::{ability, button, frame, item, layout, text, theme, tip};

use super::view::View;

pub(super) const HEIGHT: f32 = 50.0;
const GAP: f32 = 2.0;
const WIDEST_SLOT: f32 = 42.0;
/// What the actions beside the slots need.
const LEAST_SPARE: f32 = 196.0;
const ICON: f32 = 32.0;

/// How far a rearrangement has come. A drag needs no mode; keys and a gamepad choose two slots.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Arranging {
    #[default]
    Off,
    On,
    Holding(usize),
}

impl Arranging {
    pub fn is_on(self) -> bool {
        self != Self::Off
    }
}

/// What a slot shows.
struct Face<'a> {
    look: &'a Look,
    key: &'a str,
    foot: String,
    ink: Color32,
    lit: bool,
    available: bool,
}

/// Gives the part of the row that the slots leave.
pub(super) fn show(
    ui: &mut Ui,
    row: Rect,
    hotbar: &Hotbar,
    arranging: &mut Arranging,
    view: &mut View,
) -> Rect {
    // A watched run is not the one whose slots are stored.
    let watched = view.watching.then(|| {
        let mut own = Hotbar::default();
        own.follow(&view.seen.player, view.added);
        own
    });
    let slots = watched.as_ref().unwrap_or(hotbar).slots();
    let width = (slots.len() as f32 * (WIDEST_SLOT + GAP)).min(row.width() - LEAST_SPARE).floor();
    let (own, rest) = row.split_left_right_at_x(row.left() + width);
    let place = |index| layout::column(own, index, slots.len(), GAP);
    if view.watching || view.aiming.is_some() || ui.input(|it| it.key_pressed(Key::Escape)) {
        *arranging = Arranging::Off;
    }
    for (index, held) in slots.iter().enumerate() {
        let face = held.as_ref().and_then(|held| face(held, index, view));
        let empty = text!("hotbar-empty-slot", number = index + 1);
        let name = face.as_ref().map_or(&empty, |face| &face.look.name);
        let ui = &mut layout::region(ui, &format!("slot {index}"), place(index));
        let (rect, response) = button::clickable(ui, place(index).size(), name, true);
        // A new sense makes a new response, which knows nothing of the ring's press.
        let (clicked, response) = (response.clicked(), response.interact(Sense::DRAG));
        paint(ui, rect, face.as_ref(), response.contains_pointer(), view.pictures);
        if *arranging == Arranging::Holding(index) {
            ui.painter().rect_stroke(rect, 0.0, Stroke::new(2.0, GOLD_LIGHT), StrokeKind::Inside);
        }
        let pointer = response.interact_pointer_pos();
        if let Some((face, at)) = face.as_ref().zip(pointer).filter(|_| response.dragged()) {
            let above = Ui::new(
                ui.ctx().clone(),
                Id::new("dragged"),
                UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, Id::new("dragged"))),
            );
            view.pictures.paint_icon(
                &above,
                Rect::from_center_size(at, Vec2::splat(ICON)),
                face.look,
            );
        } else if let Some(held) = held {
            explain(&response, held, face.as_ref().is_some_and(|it| it.key.is_empty()), view);
        }
        let dropped = pointer.filter(|_| response.drag_stopped() && face.is_some());
        let target =
            dropped.and_then(|at| (0..slots.len()).find(|&it| place(it).expand(GAP).contains(at)));
        // A slow or unsteady click counts as a drag that ends where it began.
        if let Some(target) = target.filter(|&it| it != index) {
            view.intents.push(Hotbar::swap(index, target));
        } else if clicked || target.is_some() {
            view.intents.extend(press(index, arranging));
        }
    }
    rest.with_min_x(rest.left() + 2.0 * GAP)
}

fn press(index: usize, arranging: &mut Arranging) -> Option<Intent> {
    let (next, intent) = match *arranging {
        Arranging::Off => (Arranging::Off, Some(Hotbar::press(index))),
        Arranging::On => (Arranging::Holding(index), None),
        Arranging::Holding(first) => (Arranging::Off, Some(Hotbar::swap(first, index))),
    };
    *arranging = next;
    intent
}

fn face<'a>(held: &Slotted, index: usize, view: &'a View) -> Option<Face<'a>> {
    let slot_key = view.keys.of(&format!("slot_{}", index + 1));
    let ability = match held {
        Slotted::Ability(id) => view.run.ability(id)?,
        Slotted::Tool => view.seen.player.tool.as_ref()?,
        Slotted::Item(id) => {
            let thing = view.run.item(id)?;
            let lit = view
                .aiming
                .is_some_and(|it| matches!(&it.what, Aimed::Item(_, aimed, _) if aimed == id));
            let foot = format!("{}{}", left(thing), if thing.unknown { " ?" } else { "" });
            let (look, ink) = (&thing.look, item::ink(thing));
            return Some(Face {
                look,
                key: slot_key,
                foot,
                ink,
                lit,
                available: thing.unusable.is_none(),
            });
        }
    };
    let tool = view.run.item(&ability.id).filter(|_| *held == Slotted::Tool);
    let (foot, ink) = match (tool, view.cost_of(ability), ability.upkeep) {
        (Some(tool), ..) => (left(tool), ICE),
        (_, 0, _) if ability.active => (text!("hotbar-on").into(), WHITE),
        (_, 0, 0) if !ability.price.is_empty() => {
            (ability.price.to_string(), widgets::theme::ORANGE)
        }
        (_, cost @ 1.., _) if !ability.price.is_empty() => {
            (format!("{cost}+"), widgets::theme::ORANGE)
        }
        (_, 0, 0) => (text!("hotbar-free").into(), PURPLE),
        (_, 0, upkeep) => (text!("hotbar-upkeep", upkeep = upkeep).into(), PURPLE),
        (_, cost, _) => (cost.to_string(), PURPLE),
    };
    Some(Face {
        look: &ability.look,
        key: view.key_of(ability).unwrap_or(slot_key),
        foot,
        ink,
        lit: view.is_aiming(ability) || ability.active,
        available: ability.refusal.is_none() || ability.active,
    })
}

/// How many more times an item can be used.
fn left(item: &ItemView) -> String {
    format!("×{}", item.uses.filter(|&uses| uses > 1).unwrap_or(item.count))
}

/// An icon with its key in the corner and its cost beneath.
fn paint(ui: &mut Ui, rect: Rect, face: Option<&Face>, hovered: bool, pictures: &Pictures) {
    let Some(face) = face else {
        ui.painter().add(frame::well(rect, INK, if hovered { EDGE_LIGHT } else { OBSIDIAN }));
        ui.painter().add(frame::diamond(rect.center(), 3.0, OBSIDIAN));
        return;
    };
    let colour = theme::of(face.look);
    let (fill, edge) = match (face.lit, face.available, hovered) {
        (true, ..) => (theme::mix(OBSIDIAN, colour, 0.45), theme::mix(colour, WHITE, 0.5)),
        (_, false, _) => (INK, EDGE),
        (_, _, true) => (theme::mix(EDGE, colour, 0.15), GOLD_LIGHT),
        _ => (theme::mix(OBSIDIAN, EDGE, 0.5), GOLD_DARK),
    };
    ui.painter().add(frame::well(rect, fill, edge));
    let mut picture = layout::region(ui, "icon", rect);
    picture.multiply_opacity(if face.available { 1.0 } else { 0.35 });
    let icon = Rect::from_center_size(rect.center_top() + vec2(0.0, 19.0), Vec2::splat(ICON));
    pictures.paint_icon(&picture, icon, face.look);

    let dimmed = |ink| if face.available { ink } else { FAINT };
    if !face.key.is_empty() {
        let key = text::bold(face.key, 12.5, dimmed(GOLD_LIGHT)).fitted(ui, rect.width() - 2.0);
        let width = (key.clone().layout(ui).size().x + 4.0).max(13.0).min(rect.width()).round();
        let corner = Rect::from_min_size(rect.min, vec2(width, 14.0));
        ui.painter().add(frame::well(corner, INK, edge));
        key.paint(ui, corner.center(), Align2::CENTER_CENTER);
    }
    let foot = text::bold(&face.foot, 13.0, dimmed(face.ink)).fitted(ui, rect.width() - 2.0);
    foot.paint(ui, rect.center_bottom() - vec2(0.0, 8.0), Align2::CENTER_CENTER);
}

fn explain(response: &Response, held: &Slotted, lacks_a_key: bool, view: &View) {
    match held {
        Slotted::Ability(id) => {
            view.run.ability(id).into_iter().for_each(|it| ability::explain(response, it))
        }
        Slotted::Tool => view.seen.player.tool.iter().for_each(|it| ability::explain(response, it)),
        Slotted::Item(id) => {
            let Some(thing) = view.run.item(id) else { return };
            let Some(usage) = Slotted::use_of(thing, view.added) else { return };
            tip::custom(response, |ui| {
                text::heading(format!("{}: {}", usage.name, thing.look.name), 17.0, WHITE).show(ui);
                let effect = (usage.effect)(thing).map_or_else(|| item::summary(thing), Into::into);
                text::body(effect, 15.0, item::ink(thing)).show(ui);
                if let Some(refusal) = usage.refusal_for(view.run, thing) {
                    text::body(refusal, 15.0, ORANGE).show(ui);
                }
                if lacks_a_key {
                    text::italic(text!("hotbar-no-key"), 14.0, theme::MUTED).show(ui);
                }
            });
        }
    }
}
