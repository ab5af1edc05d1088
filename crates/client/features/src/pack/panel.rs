//! A pack of limited slots: what is worn, what is carried, and the one thing that is chosen.

use bevy_egui::egui::{Align2, Context, Id, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use pack::PackView;
use rules::{Aim, ItemVerb, ItemView, label, text};
use session::{Intent, ItemUse};
use shell::Panel;
use treasure::ItemValue;
use widgets::theme::{EDGE, EDGE_LIGHT, FAINT, GOLD, GOLD_LIGHT, INK, MUTED, ORANGE, TEXT, WHITE};
use widgets::{button, focus, frame, item, layout, listing, stat, text, theme, tip};

const CELL: f32 = 68.0;
const SMALL_CELL: f32 = 40.0;
const GAP: f32 = 4.0;
const COLUMNS: f32 = 6.0;

/// Everything at hand, and which of it is chosen.
struct Contents<'a> {
    /// What is carried, and then what lies underfoot.
    items: Vec<&'a ItemView>,
    carried: usize,
    /// A place and not an id, which changes when the item is identified.
    chosen: usize,
}

pub(super) fn show(ctx: &Context, panel: &Panel) {
    let Some(&limits) = panel.player.get::<PackView>().filter(|_| panel.player.has_inventory)
    else {
        return;
    };
    let mut items: Vec<_> = panel.player.items.iter().collect();
    let (carried, memory) = (items.len(), Id::new("pack"));
    items.extend(session::fitting(&panel.run.seen, pack::TAKE));
    let chosen = ctx.data(|data| data.get_temp(memory)).unwrap_or(0usize);
    let chosen = chosen.min(items.len().saturating_sub(1));
    let mut contents = Contents { items, carried, chosen };
    layout::modal(ctx, label!("pack"), 880.0, |ui| {
        let (body, _) = layout::strip(ui, layout::modal_room(ui).min(446.0));
        let (left, right) = body.split_left_right_at_x(body.left() + COLUMNS * (CELL + GAP) + 14.0);
        layout::scroll("cells").show(&mut layout::region(ui, "cells", left), |ui| {
            ui.set_width(COLUMNS * (CELL + GAP) - GAP);
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            worn(ui, &mut contents, panel);
            slots(ui, limits, &mut contents, panel);
            others(ui, &mut contents, panel);
        });
        let ui_right = &mut layout::region(ui, "chosen", right.with_min_x(right.left() + 10.0));
        particulars(ui_right, contents.items.get(contents.chosen).copied(), panel);
        foot(ui, panel);
    });
    ctx.data_mut(|data| data.insert_temp(memory, contents.chosen));
}

fn worn(ui: &mut Ui, contents: &mut Contents, panel: &Panel) {
    frame::section(ui, label!("pack-equipped"));
    let slots = &panel.player.slots;
    ui.horizontal_wrapped(|ui| {
        for (place, name) in slots.iter().enumerate() {
            let earlier = slots[..place].iter().filter(|it| *it == name).count();
            let fills = |&index: &usize| {
                contents.items[index].equipped && contents.items[index].slot.as_ref() == Some(name)
            };
            match (0..contents.carried).filter(fills).nth(earlier) {
                Some(index) => cell(ui, CELL, index, contents, panel),
                None => empty(ui, name),
            }
        }
    });
}

/// By sort, and within a sort as they were got, which tells nothing of what they are.
fn slots(ui: &mut Ui, limits: PackView, contents: &mut Contents, panel: &Panel) {
    frame::section(ui, &text!("pack-carried-slots", used = limits.used, slots = limits.slots));
    let takes_slot = |&index: &usize| contents.items[index].verbs.contains(&pack::DROP);
    let mut order: Vec<_> = (0..contents.carried).filter(takes_slot).collect();
    order.sort_by_key(|&index| &*contents.items[index].sort);
    let free = (limits.slots as usize).saturating_sub(order.len());
    ui.horizontal_wrapped(|ui| {
        order.into_iter().for_each(|index| cell(ui, CELL, index, contents, panel));
        // A mod's pack may be as good as endless.
        (0..free.min(4 * COLUMNS as usize)).for_each(|_| empty(ui, ""));
    });
}

/// Keys and keepsakes, which take no slot, and what lies underfoot.
fn others(ui: &mut Ui, contents: &mut Contents, panel: &Panel) {
    let is_bound = |&index: &usize| !contents.items[index].verbs.contains(&pack::DROP);
    let bound: Vec<_> = (0..contents.carried).filter(is_bound).collect();
    let underfoot = Vec::from_iter(contents.carried..contents.items.len());
    ui.horizontal_wrapped(|ui| {
        for (label, indices) in
            [(label!("pack-kept"), bound), (label!("pack-underfoot"), underfoot)]
        {
            if !indices.is_empty() {
                let words = text::capitals(label, 12.0, GOLD);
                let size = vec2(words.clone().layout(ui).size().x + 6.0, SMALL_CELL);
                let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                words.paint(ui, rect.left_center(), Align2::LEFT_CENTER);
            }
            indices.into_iter().for_each(|index| cell(ui, SMALL_CELL, index, contents, panel));
        }
    });
}

fn cell(ui: &mut Ui, side: f32, index: usize, contents: &mut Contents, panel: &Panel) {
    let thing = contents.items[index];
    let (rect, response) = button::clickable(ui, Vec2::splat(side), &thing.look.name, true);
    if response.clicked() {
        contents.chosen = index;
    }
    let edge = match (response.hovered(), thing.equipped) {
        (true, _) => WHITE,
        (false, true) => GOLD,
        (false, false) => EDGE_LIGHT,
    };
    item::paint(ui, rect, thing, edge, panel.pictures);
    if thing.equipped {
        ui.painter().add(frame::diamond(rect.left_top() + Vec2::splat(9.0), 4.0, GOLD_LIGHT));
    }
    if contents.chosen == index {
        ui.painter().rect_stroke(rect, 0.0, Stroke::new(2.0, GOLD_LIGHT), StrokeKind::Inside);
        focus::prefer(&response);
    } else {
        tip::titled(&response, &thing.title(), WHITE, &[&item::summary(thing)]);
    }
}

fn empty(ui: &mut Ui, label: &str) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(CELL), Sense::hover());
    ui.painter().add(frame::well(rect, INK, EDGE));
    let words = text::italic(label, 14.0, FAINT).fitted(ui, CELL - 6.0);
    words.paint(ui, rect.center(), Align2::CENTER_CENTER);
}

/// All that is known of the chosen item, over its commands and the stats that gear changes.
fn particulars(ui: &mut Ui, chosen: Option<&ItemView>, panel: &Panel) {
    const STATS: f32 = 46.0;
    let (room, player) = (ui.max_rect(), panel.player);
    let (room, stats) = room.split_top_bottom_at_y(room.bottom() - STATS);
    let stats = &mut layout::region(ui, "stats", stats);
    if !shell::chief_figures(stats, panel.added) {
        stat::tiles(stats, |[attack, efficiency, energy]| {
            stat::strike(attack, player);
            stat::EFFICIENCY.tile(efficiency, &(stat::EFFICIENCY.value)(player));
            stat::ENERGY.tile(energy, &(stat::ENERGY.value)(player));
        });
    }
    let Some(thing) = chosen else {
        ui.add_space(90.0);
        text::italic(label!("pack-carry-nothing"), 17.0, MUTED).show_centred(ui);
        return;
    };
    let rows = thing.verbs.len().div_ceil(3) as f32;
    let top = room.bottom() - rows * (button::SMALL_HEIGHT + GAP) - 6.0;
    let (words, commands) = room.split_top_bottom_at_y(top);
    let words = &mut layout::region(ui, "words", words.with_max_y(top - GAP));
    layout::scroll("words").show(words, |ui| describe(ui, thing, panel));
    let ui = &mut layout::region(ui, "commands", commands);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let width = ((commands.width() - 2.0 * GAP) / 3.0).floor();
    for row in thing.verbs.chunks(3) {
        ui.horizontal(|ui| row.iter().for_each(|&verb| command(ui, verb, thing, width, panel)));
    }
}

fn describe(ui: &mut Ui, thing: &ItemView, panel: &Panel) {
    let kind = match (thing.keepsake, thing.sort.as_str()) {
        (true, _) => label!("pack-keepsake-always-work"),
        (false, "") => label!("pack-carried"),
        (false, sort) => sort,
    };
    frame::section(ui, kind);
    let picture = |ui: &mut Ui| panel.pictures.portrait(ui, &thing.look, 96.0);
    layout::beside(ui, picture, |ui| {
        item::title(thing, 22.0).show(ui);
        ui.add_space(2.0);
        text::italic(&thing.look.description, 15.0, MUTED).show(ui);
    });
    ui.add_space(2.0);
    text::bold(item::summary(thing), 15.5, item::ink(thing)).show(ui);
    let fact = |ui: &mut Ui, title: &str, words: rules::Text| {
        let title = text::bold(format!("{title}  "), 14.5, GOLD_LIGHT);
        title.then(text::body(words, 14.5, TEXT)).show(ui);
    };
    let is_rival = |it: &&ItemView| it.equipped && it.slot == thing.slot && it.id != thing.id;
    for worn in panel.player.items.iter().filter(is_rival).filter(|_| !thing.equipped) {
        let words = text!("worn-item", name = worn.title(), summary = item::summary(worn));
        fact(ui, &text!("worn-now"), words);
    }
    crate::items::comparison::show(ui, thing, panel.run);
    if thing.harmful {
        fact(ui, label!("pack-harmful"), text!("pack-does-its-user"));
    }
    if thing.uses == Some(1)
        && thing.qualifier.is_empty()
        && thing.verbs.contains(&consumables::ZAP)
    {
        fact(ui, label!("pack-last-use"), text!("pack-then-breaks"));
    }
    if let Some(::pack::ThrowSummary(thrown)) = thing.get() {
        fact(ui, label!("pack-thrown"), thrown.as_sentence());
    }
    if ItemValue::of(thing) > 0 {
        fact(
            ui,
            label!("pack-victory"),
            text!("pack-each-adds-score", value = ItemValue::of(thing)),
        );
    }
    let is_wearable = thing.verbs.contains(&ItemVerb::EQUIP) && !thing.qualifier.is_empty();
    let in_the_way = is_wearable.then(|| panel.run.quote(&rules::Command::equip(&thing.id)).err());
    if let Some(reason) =
        thing.stuck.clone().or(thing.unusable.clone()).map(String::from).or(in_the_way.flatten())
    {
        listing::banner(ui, ORANGE, text::body(reason, 14.5, ORANGE));
    }
}

fn command(ui: &mut Ui, verb: ItemVerb, thing: &ItemView, width: f32, panel: &Panel) {
    let usage = ItemUse::of(panel.added, verb);
    let refusal = usage.refusal_for(panel.run, thing);
    let response = button::small(ui, &usage.name, width, refusal.is_none());
    let quote = || panel.run.quote(&verb.command(&thing.id, Aim::None));
    if let Some(reason) = &refusal {
        tip::note(&response, reason);
    } else if response.hovered() {
        let is_free = quote().is_ok_and(|quote| !quote.takes_turn);
        tip::note(
            &response,
            if is_free { label!("pack-takes-no-time") } else { label!("pack-takes-turn") },
        );
    }
    if response.clicked() {
        panel.ask(Intent::Item(verb, thing.id.clone()));
    }
}

fn foot(ui: &mut Ui, panel: &Panel) {
    ui.add_space(6.0);
    let (rect, _) = layout::strip(ui, button::HEIGHT);
    if let Some(coins) = crate::treasure::coins(&panel.run.seen) {
        let words = text::bold(text!("pack-coins", coins = coins), 16.0, theme::YELLOW)
            .then(text::body(text!("pack-score", score = panel.run.seen.score()), 16.0, TEXT));
        words.paint(ui, rect.left_center(), Align2::LEFT_CENTER);
    }
    let (ways, recorded) = (rect.with_min_x(rect.right() - 408.0), panel.run.is_recorded());
    layout::region(ui, "ways", ways).columns_const(|[left, right]| {
        if !recorded && button::plain(left, label!("pack-discoveries"), 200.0).clicked() {
            panel.ask(Intent::Open(crate::identification::DISCOVERIES));
        }
        if button::close(right, label!("pack-close"), 200.0).clicked() {
            panel.ask(Intent::Back);
        }
    });
}
