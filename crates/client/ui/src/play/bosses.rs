//! The name and gauges of each boss and hostile named curse in sight, across the top of the map.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use rules::{BossPower, UnitView};

use super::View;
use crate::kit::bar::Bar;
use crate::kit::text::Text;
use crate::kit::{frame, layout, text, tip};
use crate::theme::{self, GOLD_DARK, MUTED, PURPLE, WHITE};

const WIDEST: f32 = 420.0;
const HEIGHT: f32 = 66.0;
const GAP: f32 = 6.0;
const MOST_NOTCHES: i32 = 20;
/// A narrower plate has no room for the grade that a name begins with.
const LEAST_FOR_FULL_NAME: f32 = 270.0;

/// Gives the height on the screen at which they end.
pub(super) fn show(ui: &mut Ui, map: Rect, view: &View) -> f32 {
    let top = map.top() + 28.0;
    let bosses: Vec<_> = view
        .seen
        .enemies()
        .filter(|unit| unit.get::<BossPower>().is_some() || unit.unique)
        .collect();
    if bosses.is_empty() {
        return top;
    }
    let count = bosses.len() as f32;
    let pitch = ((map.width() - 40.0) / count).min(WIDEST).floor();
    let left = (map.center().x - (pitch * count - GAP) / 2.0).round();
    let names: Vec<_> = bosses.iter().map(|boss| boss.look.name.as_str()).collect();
    for (index, boss) in bosses.iter().enumerate() {
        let corner = pos2(left + index as f32 * pitch, top);
        let name = &boss.look.name;
        let name = if pitch < LEAST_FOR_FULL_NAME { own_part(name, &names) } else { name };
        gauges(ui, Rect::from_min_size(corner, vec2(pitch - GAP, HEIGHT)), boss, name);
    }
    top + HEIGHT
}

/// A name without the words that all of the names begin with.
fn own_part<'a>(name: &'a str, names: &[&str]) -> &'a str {
    let starts = name.match_indices(' ').map(|(space, _)| space + 1);
    let shared = starts.take_while(|&end| names.iter().all(|it| it.starts_with(&name[..end])));
    &name[shared.last().unwrap_or(0)..]
}

fn gauges(ui: &mut Ui, rect: Rect, boss: &UnitView, name: &str) {
    ui.painter().add(frame::well(rect, theme::shade(248), GOLD_DARK));
    let inside = rect.shrink2(vec2(9.0, 2.0));
    let ui = &mut layout::region(ui, &format!("boss {:?}", boss.id), inside);
    ui.spacing_mut().item_spacing.y = 1.0;

    let (title, _) = layout::strip(ui, 21.0);
    let name = text::heading(name, 18.0, theme::mix(theme::of(&boss.look), WHITE, 0.3));
    name.fitted(ui, title.width()).paint(ui, title.center(), Align2::CENTER_CENTER);
    let health = Bar::health(boss).show(ui, "");
    // A notch for each turn that its resolve will last.
    if let resolve @ 1.. = boss.qualities.get(&territories::RESOLVE) {
        let gauge = health.rect.shrink(1.0);
        for lost in (1..=MOST_NOTCHES).map(|turns| turns * resolve).take_while(|&lost| lost < 100) {
            let x = (gauge.right() - gauge.width() * lost as f32 / 100.0).round();
            // Any longer, and it would run into the numbers.
            ui.painter().vline(
                x,
                gauge.bottom() - 2.0..=gauge.bottom() + 2.0,
                Stroke::new(2.0, WHITE),
            );
        }
        tip::note(
            &health,
            &format!("Resolve: it loses at most {resolve}% of its health in a turn."),
        );
    }

    // Its energy decides clashes and how long a barrier holds, so it shows beside them.
    let (foot, _) = layout::strip(ui, 17.0);
    let (energy, rest) = foot.split_left_right_at_x(foot.left() + (foot.width() * 0.4).max(96.0));
    if boss.max_ce > 0 {
        Bar::energy(boss).paint_small(ui, energy, PURPLE);
    }
    let looks = boss.in_force.iter().chain(boss.statuses.iter().map(|status| &status.look));
    let states = looks.enumerate().fold(Text::default(), |words, (index, look)| {
        let comma = text::body(if index == 0 { "" } else { ", " }, 13.5, MUTED);
        words.then(comma).then(text::bold(text::short_name(&look.name), 13.5, theme::of(look)))
    });
    states.fitted(ui, rest.width() - 4.0).paint(ui, rest.right_center(), Align2::RIGHT_CENTER);
}
