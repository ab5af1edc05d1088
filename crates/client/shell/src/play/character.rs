//! The top of the sidebar: who the player is, and how they are doing.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use rules::label;
use session::Intent;
use widgets::bar::Bar;
use widgets::theme::{GOLD_LIGHT, MUTED, TEXT, WHITE};
use widgets::{ability, focus, layout, stat, text, theme, tip};

use super::view::View;
use crate::{Counter, Gauge, Title};

const GAUGE_HEIGHT: f32 = 16.0;

pub(super) fn show(ui: &mut Ui, portrait: f32, view: &mut View) {
    let player = &view.seen.player;
    let unit = &player.unit;
    let (head, _) = layout::strip(ui, portrait + 4.0);
    let mut response = view
        .pictures
        .portrait(&mut layout::region(ui, "portrait", head), &unit.look, portrait)
        .interact(Sense::CLICK);
    focus::reach(&mut response);
    tip::note(&response, label!("character-click-inspect-yourself"));
    view.intents.extend(response.clicked().then_some(Intent::Inspect(Some(unit.pos))));
    identity(ui, head.with_min_x(response.rect.right() + 8.0), view);

    stat::HEALTH.explain(&Bar::health(unit).show(ui, stat::HEALTH.name()));
    let pending = view.quote().map_or(0, |quote| quote.energy);
    if stat::has_energy(player) {
        stat::ENERGY.explain(&Bar { pending, ..Bar::energy(unit) }.show(ui, stat::ENERGY.name()));
    }
    for pair in view.added.all::<Gauge>().chunks(2) {
        let (row, _) = layout::strip(ui, GAUGE_HEIGHT);
        for (index, each) in pair.iter().enumerate() {
            gauge(
                &mut layout::region(ui, &each.name, layout::column(row, index, pair.len(), 4.0)),
                each,
                view,
            );
        }
    }
    if !crate::chief_figures(ui, view.added) {
        stat::tiles(ui, |[attack, efficiency, generation]| {
            stat::strike(attack, player);
            stat::EFFICIENCY.tile(efficiency, &(stat::EFFICIENCY.value)(player));
            stat::GENERATION.tile(generation, &format!("{:+}", player.regains));
        });
    }
    if let Some(technique) = player.abilities.first() {
        let name = text::bold(
            format!("{}  ", text::short_name(&technique.look.name)),
            14.0,
            theme::of(&technique.look),
        );
        let line =
            name.then(text::body(&technique.summary, 14.0, TEXT)).truncated(ui.available_width());
        ability::explain(&line.leading(16.0).show_line(ui), technique);
    }
}

fn gauge(ui: &mut Ui, gauge: &Gauge, view: &mut View) {
    let (value, max) = gauge.fill;
    let bar = Bar { value, max, pending: 0, fill: gauge.colour };
    let mut response = bar.show_slim(ui, &gauge.caption);
    let rect = response.rect.shrink(1.0);
    for &at in &gauge.notches {
        let x = (rect.left() + rect.width() * at as f32 / max.max(1) as f32).round();
        ui.painter().vline(x, rect.bottom() - 3.0..=rect.bottom(), Stroke::new(1.0, WHITE));
    }
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::ProgressIndicator, true, gauge.caption.as_str())
    });
    if let Some(intent) = &gauge.intent {
        response = response.interact(Sense::CLICK);
        focus::reach(&mut response);
        view.intents.extend(response.clicked().then(|| intent.clone()));
    }
    tip::titled(
        &response,
        &gauge.name,
        GOLD_LIGHT,
        &Vec::from_iter(gauge.help.iter().map(|it| it.as_str())),
    );
}

/// Three rows: the name, the rank with what is held, and what is equipped.
fn identity(ui: &mut Ui, mut room: Rect, view: &mut View) {
    let (player, is_roomy) = (&view.seen.player, room.height() > 90.0);
    let row = layout::take_top(&mut room, if is_roomy { 32.0 } else { 24.0 }, 0.0);
    let name = text::full_name(
        &player.given_name,
        &player.kind_name,
        &player.unit.look,
        row.height() * 0.8,
    );
    name.fitted(ui, row.width()).paint(ui, row.left_center(), Align2::LEFT_CENTER);

    let row = layout::take_top(&mut room, if is_roomy { 28.0 } else { 19.0 }, 1.0);
    let (titles, counters) = (view.added.all::<Title>(), view.added.all::<Counter>());
    let titles = titles.iter().map(|Title(look)| {
        (text::bold(&look.name, 15.0, theme::of(look)), &look.name, &look.description)
    });
    let words = Vec::from_iter(titles.chain(
        counters.iter().map(|it| (text::body(&it.words, 15.0, it.colour), &it.words, &it.help)),
    ));
    let natural: f32 = words.iter().map(|it| it.0.clone().layout(ui).size().x).sum();
    let gaps = 8.0 * words.len().saturating_sub(1) as f32;
    let (scale, mut at) = (((row.width() - gaps) / natural).min(1.0), row.left_center());
    for (words, name, help) in words {
        let rect = words.scaled(scale).paint(ui, at, Align2::LEFT_CENTER);
        tip::titled(&layout::named(ui, rect, name), name, GOLD_LIGHT, &[help]);
        at.x = rect.right() + 8.0;
    }
    equipment(ui, room, view);
}

/// The icons of what is equipped. With none, what the player is.
fn equipment(ui: &mut Ui, row: Rect, view: &mut View) {
    let player = &view.seen.player;
    let worn = Vec::from_iter(player.items.iter().filter(|item| item.equipped));
    if worn.is_empty() {
        let kind = text::italic(&player.unit.classification, 15.0, MUTED);
        kind.fitted(ui, row.width()).paint(ui, row.left_center(), Align2::LEFT_CENTER);
    }
    let side = row.height().min(32.0);
    // Many overlap a little.
    let pitch = (row.width() / worn.len() as f32).min(side + 4.0).floor();
    for (index, item) in worn.into_iter().enumerate() {
        let rect =
            Rect::from_min_size(row.min + vec2(pitch * index as f32, 0.0), Vec2::splat(side));
        view.pictures.paint_icon(ui, rect, &item.look);
        tip::about(&layout::named(ui, rect, &item.look.name), &item.look, &item.summary);
    }
}
