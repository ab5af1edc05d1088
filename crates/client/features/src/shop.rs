//! The Cursed Tool Shop.

use ::shop::ShopView;
use bevy::prelude::*;
use bevy_egui::egui::{Context, Ui};
use rules::plugin::Register;
use rules::{ItemVerb, Offer, ProgressView, label, text};
use session::{AddToWindow, AfterCommand, Intent, Layer, Modal};
use shell::{AddPanel, Panel};
use trade::{TakesCoins, TradeView};
use widgets::listing::Listing;
use widgets::theme::{GOLD, GOLD_LIGHT, ICE, MUTED, ORANGE, TEXT, WHITE};
use widgets::{button, frame, item, layout, listing, stat, text, tip};

use crate::counter;

/// The panel of the shop underfoot.
pub const PANEL: Modal = Modal::new("shop", Layer::Place).closing_for_a_turn();

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_panel(PANEL, show);
    app.add_stage(AfterCommand::FEATURES, |world, after: &mut AfterCommand| {
        counter::open_on_arrival(world, after, "shop_entered", PANEL)
    });
    app.add_to_window(|run, calls| {
        calls.extend(counter::call(&run.seen, "shop", text!("shop-browse-wares"), PANEL))
    });
}

fn show(ctx: &Context, panel: &Panel) {
    let offers = panel.run.seen.list::<ShopView>();
    layout::modal(ctx, label!("shop-cursed-tool-shop"), 950.0, |ui| {
        let trade = panel.run.seen.get::<TradeView>();
        let height = if offers.len() > 4 || trade.is_some() { 520.0 } else { 366.0 };
        let (body, _) = layout::strip(ui, layout::modal_room(ui).min(height));
        let (left, right) = body.split_left_right_at_x(body.left() + 196.0);
        keeper(&mut layout::region(ui, "counter", left), panel);
        let right = right.with_min_x(right.left() + 16.0);
        layout::scroll("stock").show(&mut layout::region(ui, "stock", right), |ui| {
            if let Some(trade) = trade.filter(|it| it.relics.len() + it.curses.len() > 0) {
                frame::section(ui, label!("shop-relics"));
                for offer in trade.relics.iter().map(|it| &it.0) {
                    deal(ui, offer, &text!("shop-buy-coins", price = offer.price), panel);
                }
                for offer in &trade.curses {
                    deal(ui, offer, &text!("shop-lift-curse", price = offer.price), panel);
                }
                frame::section(ui, label!("shop-wares"));
            }
            for offer in offers {
                ui.push_id(&offer.id, |ui| row(ui, offer, panel));
            }
            if let Some(trade) = trade.filter(|it| !it.merges.is_empty()) {
                frame::section(ui, label!("shop-workbench"));
                for offer in &trade.merges {
                    deal(ui, offer, &text!("shop-merge", price = offer.price), panel);
                }
            }
            if let Some(trade) = trade.filter(|it| !it.buys.is_empty()) {
                frame::section(ui, label!("shop-buys"));
                for offer in &trade.buys {
                    deal(ui, offer, &text!("shop-sell", price = offer.price), panel);
                }
            }
        });
        panel.close(ui, label!("shop-leave"));
    });
}

/// A row for anything but a ware.
fn deal(ui: &mut Ui, offer: &Offer, label: &str, panel: &Panel) {
    let about = |ui: &mut Ui| {
        layout::beside(
            ui,
            |ui| panel.pictures.icon(ui, &offer.look, 2.0),
            |ui| {
                layout::ends(
                    ui,
                    text::heading(&offer.look.name, 18.0, WHITE),
                    text::body(&offer.note, 14.0, TEXT),
                );
                text::bold(&offer.summary, 14.5, ICE).show(ui);
            },
        );
    };
    let action = |ui: &mut Ui| {
        panel.command(ui, label, &offer.command, offer.refusal.as_deref());
        offer.refusal.iter().for_each(|why| listing::reason(ui, why));
    };
    ui.push_id(offer.command.as_str(), |ui| Listing::new(None, 170.0).show(ui, about, action));
}

/// The player's coins, if shops take those.
fn coins(panel: &Panel) -> Option<u32> {
    panel.player.get::<TakesCoins>().and(panel.player.get::<::treasure::Coins>()).map(|it| it.0)
}

/// The keeper, the player's purse and the terms of trade.
fn keeper(ui: &mut Ui, panel: &Panel) {
    let player = panel.player;
    if let Some(shop) = panel.run.seen.map.terrain(player.unit.pos) {
        tip::about(&panel.pictures.portrait(ui, &shop.look, 192.0), &shop.look, "");
    }
    ui.add_space(2.0);
    let points = (label!("shop-points"), ProgressView::of(player).points);
    let (name, funds) = coins(panel).map_or(points, |coins| (label!("shop-coins"), coins));
    stat::tile(ui, name, &funds.to_string(), GOLD_LIGHT);
    ui.add_space(4.0);
    let terms = if player.has_inventory {
        text::italic(label!("shop-shopping-takes-no"), 15.0, MUTED)
    } else if coins(panel).is_some() {
        text::body(label!("shop-only-relics"), 15.0, ORANGE)
    } else {
        text::body(label!("shop-may-look-but"), 15.0, ORANGE)
    };
    terms.show_centred(ui);
}

fn row(ui: &mut Ui, offer: &Offer, panel: &Panel) {
    let owned = panel.player.items.iter().find(|item| item.id == offer.id);
    let about = |ui: &mut Ui| {
        let icon = |ui: &mut Ui| panel.pictures.icon(ui, &offer.look, 2.0);
        layout::beside(ui, icon, |ui| {
            let carried = owned.map_or_else(rules::Text::default, |item| match item.equipped {
                true => text!("shop-carried-equipped", count = item.count),
                false => text!("shop-carried", count = item.count),
            });
            let name = text::heading(&offer.look.name, 18.0, WHITE);
            let name = name.then(text::italic(carried, 15.0, GOLD_LIGHT));
            layout::ends(ui, name, text::body(&offer.note, 14.0, TEXT));
            let known = offer.item.as_ref().map(|it| (item::summary(it), item::ink(it)));
            let (summary, ink) = known.unwrap_or((offer.summary.clone().into(), ICE));
            text::bold(summary, 14.5, ink).show(ui);
            text::body(&offer.look.description, 14.0, MUTED).show(ui);
        });
    };
    let action = |ui: &mut Ui| {
        let label = match coins(panel) {
            Some(_) => text!("shop-buy-coins", price = offer.price),
            None => text!("shop-buy-points", price = offer.price),
        };
        panel.command(ui, &label, &offer.command, offer.refusal.as_deref());
        // A purchase can be put on at once, without a trip to the inventory.
        // An unknown ring is a risk and takes a turn, which is for the pack to say.
        let spare = owned.filter(|item| !item.equipped && !item.unknown && item.refusal.is_none());
        if let Some(item) = spare {
            ui.add_space(2.0);
            let response = button::small(ui, label!("shop-equip"), ui.available_width(), true);
            let mut worn =
                panel.player.items.iter().filter(|it| it.equipped && it.slot == item.slot);
            let places = panel.player.slots.iter().filter(|it| item.slot.as_ref() == Some(it));
            if let Some(worn) = worn.next().filter(|_| places.count() == 1) {
                tip::note(&response, &text!("shop-takes-place", name = &worn.look.name));
            }
            if response.clicked() {
                panel.ask(Intent::Item(ItemVerb::EQUIP, item.id.clone()));
            }
        } else if let Some(refusal) = offer.refusal.as_ref().filter(|_| panel.player.has_inventory)
        {
            listing::reason(ui, refusal);
        }
    };
    Listing::new(owned.map(|_| GOLD), 170.0).show(ui, about, action);
}
