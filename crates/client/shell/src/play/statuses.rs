//! The two strips of icons in the sidebar: the relics, and what is in force on the player.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use rules::{Look, label};
use session::{Additions, Intent, Modal, Run};
use widgets::button::Flat;
use widgets::theme::{FAINT, GOLD_DARK, INK, VOID, WHITE};
use widgets::{button, frame, layout, text, theme, tip};

use super::view::View;
use crate::{Badge, Relic};

/// The side of an icon. It never shrinks.
const SIDE: f32 = 24.0;
/// From one icon to the next, and from one row to the next.
pub(super) const ROW: f32 = SIDE + 1.5;
const MOST_ROWS: usize = 2;

/// The player's statuses, then what they keep in force, then what the features add.
pub fn badges(run: &Run, added: &Additions) -> Vec<Badge> {
    let (player, own) = (&run.seen.player, added.all::<Badge>());
    let badge = |look: &Look, figure, summary: &rules::Text| Badge {
        look: look.clone(),
        figure,
        summary: summary.clone(),
    };
    let statuses = player.unit.statuses.iter().map(|it| {
        let figure = if it.remaining.is_empty() { String::new() } else { it.amount.to_string() };
        badge(&it.look, figure, &it.remaining)
    });
    let in_force = player
        .unit
        .in_force
        .iter()
        .filter(|look| own.iter().all(|it| it.look.art != look.art))
        .map(|look| {
            let ability = player.abilities.iter().find(|it| it.look.art == look.art);
            badge(look, String::new(), ability.map_or(&rules::Text::default(), |it| &it.summary))
        });
    statuses
        .chain(in_force)
        .chain(own.iter().map(|it| badge(&it.look, it.figure.clone(), &it.summary)))
        .collect()
}

/// Takes the top of `room`.
pub(super) fn show(ui: &mut Ui, room: &mut Rect, view: &mut View) {
    let all = badges(view.run, view.added);
    let rows = all.len().div_ceil(columns(*room)).min(MOST_ROWS);
    let area = layout::take_top(room, rows as f32 * ROW, 0.0);
    strip(
        ui,
        area,
        &Vec::from_iter(all.iter().map(|it| (&it.look, it.figure.as_str(), it.summary.as_str()))),
        view,
    );
}

/// Takes a row or two off the top of `room`, even while there are none.
pub(super) fn relics(ui: &mut Ui, room: &mut Rect, view: &mut View) {
    let all = view.added.all::<Relic>();
    // A long run has some thirty, and the enemies in sight need the room more.
    let rows =
        all.len().div_ceil(columns(*room)).clamp(1, if room.height() > 12.0 * ROW { 2 } else { 1 });
    let row = layout::take_top(room, ROW * rows as f32, 1.0);
    ui.painter().add(frame::well(
        row.with_max_y(row.bottom() - ROW + SIDE),
        INK,
        theme::mix(INK, GOLD_DARK, 0.6),
    ));
    if all.is_empty() {
        let name = label!("statuses-relics");
        text::capitals(name, 11.0, theme::mix(FAINT, GOLD_DARK, 0.5)).paint(
            ui,
            row.center(),
            Align2::CENTER_CENTER,
        );
        tip::note(&layout::named(ui, row, name), label!("statuses-what-keep-here"));
    }
    strip(
        ui,
        row,
        &Vec::from_iter(all.iter().map(|it| (&it.look, it.figure.as_str(), it.summary.as_str()))),
        view,
    );
}

fn columns(area: Rect) -> usize {
    (area.width() / ROW).max(1.0) as usize
}

/// Icons in rows, each with a figure and a summary. Those that do not fit are left to the character sheet.
fn strip(ui: &mut Ui, area: Rect, icons: &[(&Look, &str, &str)], view: &mut View) {
    let (columns, rows) = (columns(area), (area.height() / ROW).round() as usize);
    let place = |index: usize| {
        let corner = area.min + vec2((index % columns) as f32, (index / columns) as f32) * ROW;
        Rect::from_min_size(corner.round(), Vec2::splat(SIDE))
    };
    let shown =
        if icons.len() > columns * rows { (columns * rows).saturating_sub(1) } else { icons.len() };
    for (index, &(look, figure, summary)) in icons[..shown].iter().enumerate() {
        let rect = place(index);
        let [fill, edge] = [0.2, 0.7].map(|share| theme::mix(INK, theme::of(look), share));
        ui.painter().add(frame::well(rect, fill, edge));
        view.pictures.paint_icon(ui, rect, look);
        corner_figure(ui, rect, figure);
        tip::about(&layout::named(ui, rect, &look.name), look, summary);
    }
    if shown < icons.len() {
        let (more, name) =
            (format!("+{}", icons.len() - shown), label!("statuses-character-sheet-lists"));
        let response = button::flat(ui, place(shown), "", (&more, name), Flat::Plain);
        tip::note(&response, name);
        view.intents.extend(response.clicked().then_some(Intent::Open(Modal::SHEET)));
    }
}

/// A number on a dark plate in the lower right corner of an icon.
pub(super) fn corner_figure(ui: &Ui, icon: Rect, figure: &str) {
    if !figure.is_empty() {
        let words = text::bold(figure, 12.0, WHITE).fitted(ui, icon.width());
        let plate = Align2::RIGHT_BOTTOM
            .align_size_within_rect(vec2(words.clone().layout(ui).size().x + 2.0, 11.0), icon);
        ui.painter().rect_filled(plate, 0.0, VOID);
        words.paint(ui, plate.center(), Align2::CENTER_CENTER);
    }
}
