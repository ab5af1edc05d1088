//! What the player wears and carries.

use bevy_egui::egui::{Align2, Context, Margin, Sense, Ui, Vec2};
use pack::PackView;
use rules::{Command, ItemView, label, text};
use session::Intent;
use shell::Panel;
use widgets::card::Card;
use widgets::item::title;
use widgets::listing::Listing;
use widgets::theme::{EDGE, FAINT, GOLD, GOLD_LIGHT, ICE, INK, MUTED, TEXT, WHITE};
use widgets::{frame, layout, listing, stat, text, tip};

const SLOTS_WIDTH: f32 = 270.0;

pub(super) fn show(ctx: &Context, panel: &Panel) {
    if !panel.player.has_inventory {
        return layout::modal(ctx, label!("inventory-what-keep"), 700.0, |ui| {
            layout::modal_body(ui, |ui| {
                for item in &panel.player.items {
                    ui.push_id(&item.id, |ui| row(ui, item, panel));
                }
            });
            panel.close(ui, label!("inventory-close"));
        });
    }
    if panel.player.get::<PackView>().is_some() {
        return;
    }
    layout::modal(ctx, label!("inventory"), 940.0, |ui| {
        let height = layout::modal_room(ui).min(430.0);
        let (body, _) = layout::strip(ui, height);
        let (left, right) = body.split_left_right_at_x(body.left() + SLOTS_WIDTH);
        equipped(&mut layout::region(ui, "equipped", left), panel);
        carried(&mut layout::region(ui, "carried", right.with_min_x(right.left() + 20.0)), panel);
        panel.close(ui, label!("inventory-close"));
    });
}

fn equipped(ui: &mut Ui, panel: &Panel) {
    let player = panel.player;
    frame::section(ui, label!("inventory-equipped"));
    layout::scroll("slots").show(ui, |ui| {
        for name in &player.slots {
            let fills = |item: &&ItemView| item.equipped && item.slot.as_ref() == Some(name);
            slot(ui, name, player.items.iter().find(fills), panel);
        }
        ui.add_space(2.0);
        stat::tiles(ui, |[attack, efficiency, energy]| {
            stat::strike(attack, player);
            stat::EFFICIENCY.tile(efficiency, &(stat::EFFICIENCY.value)(player));
            stat::ENERGY.tile(energy, &(stat::ENERGY.value)(player));
        });
        text::italic(label!("inventory-changing-equipment-takes"), 14.0, MUTED).show_centred(ui);
    });
}

fn slot(ui: &mut Ui, name: &str, item: Option<&ItemView>, panel: &Panel) {
    let card = Card {
        available: item.is_some(),
        padding: Margin::symmetric(8, 4),
        ..Card::new(name, GOLD, item.is_some())
    };
    let response = card.show(ui, |ui| {
        let icon = |ui: &mut Ui| match item {
            Some(item) => _ = panel.pictures.icon(ui, &item.look, 2.0),
            None => {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(64.0), Sense::hover());
                ui.painter().add(frame::well(rect.shrink(6.0), INK, EDGE));
                text::body("◆", 14.0, EDGE).paint(ui, rect.center(), Align2::CENTER_CENTER);
            }
        };
        layout::beside(ui, icon, |ui| {
            ui.add_space(if item.and_then(uses_left).is_some() { 4.0 } else { 12.0 });
            text::capitals(name, 12.0, GOLD).show(ui);
            let words = match item {
                Some(item) => title(item, 16.0),
                None => text::italic(label!("inventory-empty"), 16.0, FAINT),
            };
            words.fitted(ui, ui.available_width()).show_line(ui);
            if let Some(uses) = item.and_then(uses_left) {
                text::body(uses, 14.0, MUTED).show(ui);
            }
        });
    });
    if let Some(item) = item {
        tip::titled(
            &response,
            &item.look.name,
            WHITE,
            &[&item.summary, label!("inventory-click-unequip")],
        );
        if response.clicked() {
            panel.ask(Intent::Play(Command::unequip(&item.id)));
        }
    }
}

fn carried(ui: &mut Ui, panel: &Panel) {
    frame::section(ui, label!("inventory-carried"));
    if panel.player.items.is_empty() {
        ui.add_space(60.0);
        let hint = label!("inventory-carry-nothing-step");
        text::italic(hint, 17.0, MUTED).show_centred(ui);
    }
    let slots = &panel.player.slots;
    // From the last slot back, so that tools, which are swapped most, need no scrolling.
    let place = |item: &ItemView| slots.iter().rev().position(|it| item.slot.as_ref() == Some(it));
    let mut items: Vec<_> = panel.player.items.iter().collect();
    items.sort_by_key(|item| (place(item).unwrap_or(usize::MAX), &*item.look.name));
    layout::scroll("items").show(ui, |ui| {
        for item in items {
            ui.push_id(&item.id, |ui| row(ui, item, panel));
        }
    });
}

fn row(ui: &mut Ui, item: &ItemView, panel: &Panel) {
    let about = |ui: &mut Ui| {
        let icon = |ui: &mut Ui| panel.pictures.icon(ui, &item.look, 2.0);
        layout::beside(ui, icon, |ui| {
            let kind = text::capitals(
                item.slot.as_deref().unwrap_or(if item.keepsake {
                    label!("inventory-keepsake")
                } else {
                    label!("inventory-carried")
                }),
                12.0,
                GOLD,
            );
            layout::ends(ui, title(item, 18.0), kind);
            // The summary itself counts the uses, for as long as there are several.
            let last = if (item.uses, item.count) == (Some(1), 1) {
                label!("inventory-last-use")
            } else {
                ""
            };
            text::bold(&item.summary, 14.5, ICE).then(text::body(last, 14.5, TEXT)).show(ui);
            text::body(&item.look.description, 14.0, MUTED).show(ui);
        });
    };
    let action = |ui: &mut Ui| {
        if item.equipped {
            let command = Command::unequip(&item.id);
            let refusal = panel.refusal(&command);
            panel.command(ui, label!("inventory-unequip"), &command, refusal.as_deref());
            match refusal {
                Some(refusal) => listing::reason(ui, &refusal),
                None => {
                    _ = text::italic(label!("inventory-equipped"), 14.0, GOLD_LIGHT).show_line(ui)
                }
            }
        } else if item.slot.is_some() {
            panel.command(
                ui,
                label!("inventory-equip"),
                &Command::equip(&item.id),
                item.refusal.as_deref(),
            );
            item.refusal.iter().for_each(|refusal| listing::reason(ui, refusal));
        } else if item.keepsake {
            text::italic(label!("inventory-always-work"), 14.0, GOLD_LIGHT).show_line(ui);
        }
    };
    Listing::new((item.equipped || item.keepsake).then_some(GOLD), 150.0).show(ui, about, action);
}

/// For a stack of things that are used once, the count says enough.
fn uses_left(item: &ItemView) -> Option<rules::Text> {
    let uses = item.uses.filter(|&uses| uses > 1 || item.count == 1);
    uses.map(|uses| text!("inventory-uses-left", uses = uses))
}
