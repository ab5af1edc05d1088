//! The player's abilities and tool, each of which can be clicked.
//!
//! The more there are, the less room each takes: cards, then single lines, then icons. The first,
//! the clan's Lapse, always keeps its card and with it its damage.

use bevy_egui::egui::{Align, Layout, Margin, Response, Ui, vec2};
use rules::AbilityView;
use session::{Intent, Modal};

use super::{View, healing, hotbar};
use crate::kit::card::Card;
use crate::kit::text::Text;
use crate::kit::{button, frame, layout, text, tip};
use crate::theme::{self, GOLD_LIGHT, ICE, MUTED, ORANGE, PURPLE, TEXT, WHITE};

const CARD_PITCH: f32 = 56.0;
const LINE_PITCH: f32 = 26.0;

/// One of the ways to draw an ability, given whether it is lit.
type Form = fn(&mut Ui, &AbilityView, bool, &View) -> Response;

/// `room` is the height that the abilities should keep to.
pub(super) fn show(ui: &mut Ui, room: f32, view: &mut View) {
    let player = &view.seen.player;
    if let Some((first, others)) = player.abilities.split_first() {
        frame::section(ui, "Techniques");
        add(ui, first, card, view);
        // The number keys lead, in whatever order they were learned.
        let mut others: Vec<_> = others.iter().collect();
        others.sort_by_key(|it| it.key.filter(char::is_ascii_digit).unwrap_or(char::MAX));
        let each = (room - CARD_PITCH) / others.len().max(1) as f32;
        let mut add_others = |ui: &mut Ui, form: Form| {
            others.iter().for_each(|ability| add(ui, ability, form, view));
        };
        if each >= CARD_PITCH || others.is_empty() {
            add_others(ui, card);
        } else if each >= LINE_PITCH || others.len() <= 2 {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                add_others(ui, line);
            });
        } else {
            hotbar::show(ui, |ui| add_others(ui, hotbar::slot));
        }
    }
    player.abilities.iter().for_each(|ability| healing::show(ui, ability, view));
    if let Some(tool) = &player.tool {
        let response = tool_line(ui, tool, view);
        explain(&response, tool);
        if response.clicked() {
            view.intents.push(Intent::UseTool);
        }
    } else if player.items.iter().any(|item| item.slot.as_deref() == Some("Tool")) {
        let advice = format!("No tool is equipped. Choose one ({}).", view.keys.of("inventory"));
        let response = button::link(ui, &advice);
        view.intents.extend(response.clicked().then_some(Intent::Open(Modal::Inventory)));
    }
}

fn add(ui: &mut Ui, ability: &AbilityView, form: Form, view: &mut View) {
    let response = form(ui, ability, view.is_aiming(ability) || ability.active, view);
    explain(&response, ability);
    if response.clicked() {
        view.intents.push(Intent::UseAbility(ability.id.clone()));
    }
}

fn explain(response: &Response, ability: &AbilityView) {
    tip::custom(response, |ui| {
        text::heading(&ability.look.name, 17.0, theme::of(&ability.look)).show(ui);
        if ability.amounts.is_empty() {
            price(ability).show(ui);
        }
        text::body(&ability.summary, 15.0, TEXT).show(ui);
        text::body(&ability.look.description, 15.0, MUTED).show(ui);
        if let Some(refusal) = &ability.refusal {
            text::body(refusal, 15.0, ORANGE).show(ui);
        } else if ability.active {
            text::body("In force. Use it again to end it.", 15.0, ICE).show(ui);
        }
    });
}

fn frame_of(ability: &AbilityView, lit: bool, padding: Margin) -> Card<'_> {
    let card = Card::new(&ability.look.name, theme::of(&ability.look), lit);
    Card { available: ability.refusal.is_none() || ability.active, padding, ..card }
}

fn key(ui: &mut Ui, ability: &AbilityView, view: &View) {
    match view.key_of(ability) {
        Some(key) => _ = button::key_cap(ui, key, ability.refusal.is_none()),
        None => ui.add_space(button::CAP + 5.0),
    }
}

fn card(ui: &mut Ui, ability: &AbilityView, lit: bool, view: &View) -> Response {
    frame_of(ability, lit, Margin::symmetric(7, 4)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let marks = |ui: &mut Ui| {
            let row = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(vec2(0.0, 34.0), row, |ui| {
                key(ui, ability, view);
                view.pictures.icon(ui, &ability.look, 1.0);
            });
        };
        layout::beside(ui, marks, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            name_and(ui, ability, price_now(ability, view));
            text::body(&ability.summary, 13.5, if lit { ICE } else { MUTED }).show(ui);
            if let Some(refusal) = &ability.refusal {
                ui.set_opacity(1.0);
                text::body(without_subject(refusal, &ability.look.name), 13.5, ORANGE).show(ui);
            }
        });
    })
}

fn line(ui: &mut Ui, ability: &AbilityView, lit: bool, view: &View) -> Response {
    line_ending_in(ui, ability, lit, price_now(ability, view), view)
}

/// A tool's line says how much of it is left, and its cost only if it has one.
fn tool_line(ui: &mut Ui, tool: &AbilityView, view: &View) -> Response {
    let item = view.seen.player.items.iter().find(|item| item.id == tool.id);
    let left = item.map_or(String::new(), |item| match item.uses {
        Some(uses) if uses > 1 || item.count == 1 => format!("{uses} left"),
        _ => format!("×{}", item.count),
    });
    let mut end = text::bold(left, 14.0, GOLD_LIGHT);
    if tool.cost > 0 {
        end = end.then(text::bold(format!("  {} CE", tool.cost), 14.0, PURPLE));
    }
    line_ending_in(ui, tool, view.is_aiming(tool), end, view)
}

fn line_ending_in(
    ui: &mut Ui,
    ability: &AbilityView,
    lit: bool,
    end: Text,
    view: &View,
) -> Response {
    frame_of(ability, lit, Margin::symmetric(7, 2)).show(ui, |ui| {
        let size = vec2(ui.available_width(), button::CAP);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            key(ui, ability, view);
            view.pictures.icon(ui, &ability.look, button::CAP / 32.0);
            name_and(ui, ability, end);
        });
    })
}

/// The name on the left: shortened if it would not fit, and on two lines if that is not enough.
fn name_and(ui: &mut Ui, ability: &AbilityView, end: Text) {
    let room = ui.available_width() - end.clone().layout(ui).size().x - 8.0;
    let mut name = text::bold(&ability.look.name, 15.0, WHITE);
    if name.clone().layout(ui).size().x > room {
        let short = |size| text::bold(text::short_name(&ability.look.name), size, WHITE);
        let fits = short(12.0).layout(ui).size().x <= room;
        name = if fits { short(15.0).fitted(ui, room) } else { short(14.0).leading(15.0) };
    }
    layout::ends(ui, name, end);
}

/// A sentence about an ability, without the name that its card already shows.
fn without_subject(sentence: &str, name: &str) -> String {
    let rest = sentence.strip_prefix(name).and_then(|rest| rest.strip_prefix(' '));
    let mut letters = rest.unwrap_or(sentence).chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// What an ability costs to use and to keep up.
pub fn price(ability: &AbilityView) -> Text {
    price_of(ability.cost, ability.upkeep)
}

fn price_now(ability: &AbilityView, view: &View) -> Text {
    if ability.active && ability.upkeep == 0 {
        return text::bold("In force", 14.0, ICE);
    }
    price_of(view.cost_of(ability), ability.upkeep)
}

fn price_of(cost: i32, upkeep: i32) -> Text {
    let words = match (cost, upkeep) {
        (0, 0) => "Free".into(),
        (cost, 0) => format!("{cost} CE"),
        (0, upkeep) => format!("{upkeep} CE/turn"),
        (cost, upkeep) => format!("{cost} CE + {upkeep}/turn"),
    };
    text::bold(words, 14.0, PURPLE)
}
