//! The units in sight, nearest first. All of them always show: as they grow in number their rows
//! become lines, then units of a kind share a line, and then each kind is a picture.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use rules::{Side, Stance, UnitView, label, text};
use session::Intent;
use widgets::bar::Bar;
use widgets::theme::{
    BLUE, EDGE, FAINT, GREEN, ICE, INK, MUTED, OBSIDIAN, PURPLE, RED, TEXT, WHITE,
};
use widgets::{button, frame, layout, text, theme, tip};

use super::view::View;
use super::{forecast, statuses};

const ROW: f32 = 36.0;
const LINE: f32 = 22.0;
/// The sides that a picture may have, the largest first.
const TILES: [f32; 3] = [31.0, 26.0, 23.0];

/// Units that stand as one entry. It is never empty.
type Group<'a> = Vec<&'a UnitView>;

pub(super) fn show(ui: &mut Ui, area: Rect, view: &mut View) {
    let title = frame::section(&mut layout::region(ui, "in sight", area), label!("sight")).rect;
    let area = area.with_min_y(title.bottom());
    let here = view.seen.player.unit.pos;
    let mut units = Vec::from_iter(&view.seen.units);
    units.sort_by_key(|unit| {
        (unit.side != Side::Enemy, unit.nearest_tile(here).distance_squared(here), unit.id)
    });
    if units.is_empty() {
        text::italic(label!("sight-nothing-stirs"), 15.0, FAINT).paint(
            ui,
            area.min,
            Align2::LEFT_TOP,
        );
    }
    let fits = |count: usize, pitch: f32| count as f32 * pitch <= area.height();
    let mut groups = if fits(units.len(), LINE) {
        units.iter().map(|&it| vec![it]).collect()
    } else {
        by_kind(&units)
    };
    let (size, columns) = match [ROW, LINE].into_iter().find(|&pitch| fits(groups.len(), pitch)) {
        Some(pitch) => (vec2(area.width(), pitch), 1),
        None => {
            let holds_all = |&side: &f32| {
                (area.width() / side).floor() * (area.height() / side).floor()
                    >= groups.len() as f32
            };
            let side = TILES.into_iter().find(holds_all).unwrap_or(TILES[TILES.len() - 1]);
            (Vec2::splat(side), (area.width() / side) as usize)
        }
    };
    // Past that, the farthest kinds share the last picture.
    let most = (columns * (area.height() / size.y) as usize).max(1);
    if groups.len() > most {
        let rest = groups.split_off(most - 1).concat();
        groups.push(rest);
    }
    for (index, group) in groups.iter().enumerate() {
        let corner = area.min + vec2((index % columns) as f32, (index / columns) as f32) * size;
        entry(ui, Rect::from_min_size(corner, size), group, view);
    }
}

fn by_kind<'a>(units: &[&'a UnitView]) -> Vec<Group<'a>> {
    let mut groups: Vec<Group> = Vec::new();
    for &unit in units {
        match groups.iter_mut().find(|it| it[0].look == unit.look && it[0].side == unit.side) {
            Some(group) => group.push(unit),
            None => groups.push(vec![unit]),
        }
    }
    groups
}

fn entry(ui: &mut Ui, rect: Rect, group: &[&UnitView], view: &mut View) {
    let is_chosen = |unit: &&UnitView| match view.aiming {
        Some(aiming) => aiming.is_on(unit),
        None => view.inspected.is_some_and(|tile| unit.tiles().contains(&tile)),
    };
    let chosen = group.iter().position(is_chosen);
    let unit = group[chosen.unwrap_or(0)];
    let name = format!("{}{}", unit.look.name, count(group));
    let ui = &mut layout::region(ui, &format!("{:?}", group[0].id), rect);
    let (_, response) = button::clickable(ui, rect.size(), &name, true);
    if response.hovered() || chosen.is_some() {
        ui.painter().rect_filled(rect, 0.0, theme::mix(OBSIDIAN, EDGE, 0.4));
    }
    if response.hovered() && unit.side == Side::Enemy {
        forecast::point_at(ui.ctx(), unit.id);
    }
    let targeted = chosen.is_some() && view.aiming.is_some();
    let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(1.0);
    let edge = if targeted { ICE } else { theme::mix(EDGE, theme::of_side(unit.side), 0.4) };
    ui.painter().add(frame::well(picture, EDGE, edge));
    view.pictures.paint_figure(ui, picture.shrink(1.0), &unit.look);
    if rect.width() > TILES[0] {
        words(ui, rect.with_min_x(picture.right() + 6.0), &name, group, unit, targeted, view);
    } else {
        health(group).paint(ui, picture.with_min_y(picture.bottom() - 5.0), INK);
        let figure = if group.len() > 1 { group.len().to_string() } else { String::new() };
        statuses::corner_figure(ui, picture.with_max_y(picture.top() + 11.0), &figure);
    }
    tip::custom(&response, |ui| explain(ui, group, view));
    if response.clicked() {
        // Each click goes on to the next of a group.
        let next = group[chosen.map_or(0, |at| (at + 1) % group.len())].pos;
        view.intents.push(if view.aiming.is_some() {
            Intent::Select(next)
        } else {
            Intent::Inspect(Some(next))
        });
    }
}

fn count(group: &[&UnitView]) -> String {
    if group.len() > 1 { format!(" ×{}", group.len()) } else { String::new() }
}

fn health(group: &[&UnitView]) -> Bar {
    let sum =
        |each: fn(&UnitView) -> i32| group.iter().map(|it| each(it)).fold(0, i32::saturating_add);
    Bar { value: sum(|it| it.hp.max(0)), max: sum(|it| it.max_hp), ..Bar::health(group[0]) }
}

fn words(
    ui: &Ui,
    rect: Rect,
    name: &str,
    group: &[&UnitView],
    unit: &UnitView,
    targeted: bool,
    view: &View,
) {
    let name = text::bold(name, 15.0, if targeted { ICE } else { WHITE });
    if rect.height() < ROW {
        let (left, right) = rect.split_left_right_at_x(rect.right() - 96.0);
        name.fitted(ui, left.width() - 4.0).paint(ui, left.left_center(), Align2::LEFT_CENTER);
        return health(group).paint_small(ui, right, RED);
    }
    let (line, bars) = rect.split_top_bottom_at_fraction(0.54);
    let (state, colour) = state(unit, targeted, view);
    let state = text::italic(state, 14.0, colour).fitted(ui, line.width() * 0.45);
    let state = state.paint(ui, line.right_center() - vec2(2.0, 0.0), Align2::RIGHT_CENTER);
    name.fitted(ui, state.left() - line.left() - 6.0).paint(
        ui,
        line.left_center(),
        Align2::LEFT_CENTER,
    );
    let (left, right) = bars.split_left_right_at_fraction(0.5);
    health(group).paint_small(ui, left, RED);
    if unit.max_ce > 0 && group.len() == 1 {
        Bar::energy(unit).paint_small(ui, right, PURPLE);
    }
}

fn explain(ui: &mut Ui, group: &[&UnitView], view: &View) {
    const MOST: usize = 12;
    text::heading(&group[0].look.name, 17.0, WHITE).show(ui);
    text::body(&group[0].classification, 15.0, TEXT).show(ui);
    for unit in group.iter().take(MOST) {
        let (state, colour) = state(unit, false, view);
        let name = if unit.look == group[0].look { "" } else { unit.look.name.as_str() };
        layout::ends(
            ui,
            text::italic(format!("{name} {state}"), 14.5, colour),
            text::bold(format!("{}/{}", unit.hp, unit.max_hp), 14.5, RED),
        );
    }
    let action = if view.aiming.is_some() {
        label!("sight-click-aim")
    } else {
        label!("sight-click-inspect")
    };
    text::body(action, 15.0, MUTED).show(ui);
}

/// The one thing most worth saying about a unit now.
fn state(unit: &UnitView, targeted: bool, view: &View) -> (String, Color32) {
    if targeted {
        (text!("sight-target").into(), ICE)
    } else if view.quote().is_some_and(|quote| quote.units.contains(&unit.id)) {
        (text!("sight-area").into(), BLUE)
    } else if let Some(last) = unit.statuses.last() {
        let names = unit.statuses.iter().map(|status| match status.amount {
            ..=1 => status.look.name.clone(),
            amount => format!("{} {amount}", status.look.name).into(),
        });
        (names.collect::<Vec<_>>().join(", "), theme::of(&last.look))
    } else if unit.side == Side::Neutral {
        (text!("sight-not-hostile").into(), theme::of_side(unit.side))
    } else if unit.side != Side::Enemy {
        (text!("sight-ally").into(), GREEN)
    } else if matches!(unit.stance(), Stance::Hunting | Stance::Hostile) {
        (stance(unit).into(), theme::mix(RED, MUTED, 0.4))
    } else {
        (stance(unit).into(), MUTED)
    }
}

/// What an enemy is doing about the player, in a word.
pub(super) fn stance(enemy: &UnitView) -> &'static str {
    match enemy.stance() {
        Stance::Fleeing => label!("sight-fleeing"),
        Stance::Placid => label!("sight-placid"),
        Stance::Helpless => label!("sight-helpless"),
        Stance::Hunting => label!("sight-hunting"),
        Stance::Unaware => label!("sight-unaware"),
        _ => label!("sight-hostile"),
    }
}
