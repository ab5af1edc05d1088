//! The gauges of the bosses in sight, in one slim row across the top of the map.

use bevy_egui::egui::{Rect, Stroke, Ui, Vec2, pos2, vec2};
use rules::UnitView;
use widgets::bar::Bar;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_DARK, INK, PURPLE, WHITE};
use widgets::{frame, layout, theme, tip};

use super::plaques;
use super::view::View;
use crate::BossGauge;

const WIDEST: f32 = 380.0;
const HEIGHT: f32 = 40.0;
const GAP: f32 = 4.0;
const MOST_NOTCHES: i32 = 20;
const ICON: f32 = 16.0;
/// A narrower plate has no room for the grade that a name begins with.
const LEAST_FOR_FULL_NAME: f32 = 330.0;

/// Gives the height on the screen at which they end.
pub(super) fn show(ui: &mut Ui, map: Rect, view: &View) -> f32 {
    let (top, gauges) = (map.top() + plaques::HEIGHTS.0, view.added.all::<BossGauge>());
    let gauge_of =
        |unit: &UnitView| gauges.iter().filter(|it| it.unit == unit.id).max_by_key(|it| it.notch);
    let bosses =
        Vec::from_iter(view.seen.enemies().filter_map(|unit| Some((unit, gauge_of(unit)?))));
    if bosses.is_empty() {
        return top;
    }
    let width = (map.width() - 28.0).min(WIDEST * bosses.len() as f32);
    let row = Rect::from_center_size(pos2(map.center().x, top + HEIGHT / 2.0), vec2(width, HEIGHT));
    let names = Vec::from_iter(bosses.iter().map(|(boss, _)| boss.look.name.as_str()));
    for (index, (boss, gauge)) in bosses.iter().enumerate() {
        let (rect, name) = (layout::column(row, index, bosses.len(), GAP), names[index]);
        let name = if rect.width() < LEAST_FOR_FULL_NAME { own_part(name, &names) } else { name };
        plate(ui, rect, boss, name, gauge, view.pictures);
    }
    row.bottom()
}

/// A name without the words that all of the names begin with.
fn own_part<'a>(name: &'a str, names: &[&str]) -> &'a str {
    let starts = name.match_indices(' ').map(|(space, _)| space + 1);
    let shared = starts.take_while(|&end| names.iter().all(|it| it.starts_with(&name[..end])));
    &name[shared.last().unwrap_or(0)..]
}

fn plate(
    ui: &mut Ui,
    rect: Rect,
    boss: &UnitView,
    name: &str,
    gauge: &BossGauge,
    pictures: &Pictures,
) {
    ui.painter().add(frame::well(rect, INK, GOLD_DARK));
    let ui = &mut layout::region(ui, &format!("boss {:?}", boss.id), rect.shrink(2.0));
    let health = Bar::health(boss).show(ui, name);
    let bar = health.rect.shrink(1.0);
    for lost in (1..=MOST_NOTCHES)
        .map(|turns| turns * gauge.notch)
        .take_while(|lost| (1..100).contains(lost))
    {
        let x = (bar.right() - bar.width() * lost as f32 / 100.0).round();
        // Any longer, and it would run into the words.
        ui.painter().vline(x, bar.bottom() - 2.0..=bar.bottom() + 1.0, Stroke::new(2.0, WHITE));
    }
    tip::titled(&health, &boss.look.name, theme::of(&boss.look), &[&gauge.help]);

    // Its energy decides clashes and how long a barrier holds, so it shows beside them.
    let foot = rect.shrink2(vec2(4.0, 1.0)).with_min_y(health.rect.bottom());
    let (energy, rest) = foot.split_left_right_at_x(foot.left() + (foot.width() * 0.45).max(90.0));
    if boss.max_ce > 0 {
        Bar::energy(boss).paint_small(ui, energy, PURPLE);
    }
    let looks = boss.in_force.iter().chain(boss.statuses.iter().map(|status| &status.look));
    for (index, look) in looks.take((rest.width() / ICON) as usize).enumerate() {
        let icon = Rect::from_min_size(
            rest.right_top() - vec2(ICON * (index + 1) as f32, 0.0),
            Vec2::splat(ICON),
        );
        pictures.paint_icon(ui, icon, look);
        tip::about(&layout::named(ui, icon, &look.name), look, "");
    }
}
