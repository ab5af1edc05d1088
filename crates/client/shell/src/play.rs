//! The play screen: it divides the window among the map, the log, the hotbar and the sidebar.
//!
//! Whatever is drawn over the map keeps to a band at its top, a band at its foot or the
//! [`Column`] at one side. The camera keeps the fight within the rest.

mod actions;
mod beyond;
mod bosses;
mod character;
pub mod column;
pub mod drama;
pub mod forecast;
mod goals;
mod going;
mod healing;
mod hotbar;
mod hover;
mod inspection;
pub mod log;
mod minimap;
mod panel_bar;
mod plaques;
mod prompts;
mod reinforcement;
mod sidebar;
mod sight;
mod status_line;
pub mod statuses;
mod transport;
mod view;
mod warnings;

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use orders::{Aiming, ChosenAmount, ForecastState, Hotbar, Looking, Walking, one_click_acts};
use rules::label;
use session::{Additions, Inspection, Intent, KeyNames, MapProjection, Run, Screen, Settings};
use viewer::Viewer;
use widgets::picture::Pictures;
use widgets::theme::{GOLD, GOLD_LIGHT, INK, VOID};
use widgets::{Draw, frame, layout, tip};

use crate::Column;
use crate::play::view::View;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((forecast::plugin, drama::plugin, column::plugin)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::Playing)),
    );
}

/// The space around and between the frames.
const GAP: f32 = 5.0;
const SIDEBAR_WIDTH: f32 = 322.0;
/// The forecast, which stands beside the log, needs this much.
const LEAST_LOG_HEIGHT: f32 = 130.0;
const LEAST_MAP_HEIGHT: f32 = 220.0;
/// The share of the window's height that the log has until the divider is dragged.
const LOG_SHARE: f32 = 0.222;

/// The height that a terminal's map can use, as a share of its width.
const TERMINAL_SHAPE: f32 = 0.58;

/// Where the parts of the screen are.
struct Places {
    map: Rect,
    log: Rect,
    /// The hotbar and the actions.
    bar: Rect,
    /// The viewer's controls.
    transport: Rect,
    sidebar: Rect,
    /// The status line of a terminal.
    status: Rect,
}

impl Places {
    fn new(window: Rect, log_height: Option<f32>, watching: bool, is_terminal: bool) -> Self {
        let room = window.shrink(GAP);
        let sidebar = room.with_min_x((room.right() - SIDEBAR_WIDTH).round());
        let mut left = room.with_max_x(sidebar.left() - GAP);
        let mut take_bottom = |height: f32| {
            let row = left.with_min_y((left.bottom() - height).round());
            left.max.y = row.top() - GAP;
            row
        };
        let transport = if watching { take_bottom(transport::HEIGHT) } else { Rect::NOTHING };
        let bar = take_bottom(hotbar::HEIGHT);
        if is_terminal {
            let status = take_bottom(status_line::HEIGHT);
            let spare = left.height() - left.width() * TERMINAL_SHAPE - GAP;
            let log = left.with_max_y((left.top() + spare.max(LEAST_LOG_HEIGHT)).round());
            return Self {
                map: left.with_min_y(log.bottom() + GAP),
                log,
                bar,
                transport,
                sidebar,
                status,
            };
        }
        let wanted = log_height.unwrap_or(window.height() * LOG_SHARE);
        let log = take_bottom(
            wanted.min(bar.top() - room.top() - LEAST_MAP_HEIGHT).max(LEAST_LOG_HEIGHT),
        );
        Self { map: left, log, bar, transport, sidebar, status: Rect::NOTHING }
    }
}

fn draw(
    mut contexts: EguiContexts,
    (pictures, keys, settings): (Pictures, Res<KeyNames>, Res<Settings>),
    (run, added, forecast_state): (Res<Run>, Res<Additions>, Res<ForecastState>),
    (aiming, amount, walking): (Option<Res<Aiming>>, Res<ChosenAmount>, Option<Res<Walking>>),
    (inspection, looking, projection): (Res<Inspection>, Res<Looking>, Res<MapProjection>),
    (slots, viewer, display): (Res<Hotbar>, Option<Res<Viewer>>, session::MapDisplay),
    (mut log_height, mut arranging): (Local<Option<f32>>, Local<hotbar::Arranging>),
    mut column: ResMut<Column>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let ui = &mut layout::screen(ctx, "play");
    let Places { map, log, bar, transport, sidebar, status } =
        Places::new(ui.max_rect(), *log_height, viewer.is_some(), display.is_terminal());
    let view = &mut View {
        run: &run,
        seen: &run.seen,
        added: &added,
        aiming: aiming.as_deref(),
        inspected: inspection.0,
        amount: amount.0,
        keys: &keys,
        looking: looking.is_on(),
        watching: viewer.is_some(),
        one_click: one_click_acts(&run, &settings),
        is_ascii: display.is_ascii(),
        projection: &projection,
        pictures: &pictures,
        intents: Vec::new(),
    };
    // Only the map's own rectangle is left unpainted. The log and the sidebar fill theirs.
    for part in [map, log, bar, sidebar] {
        ui.painter().rect_stroke(part, 0.0, Stroke::new(GAP + 1.0, VOID), StrokeKind::Outside);
    }
    ui.painter().rect_filled(bar, 0.0, VOID);
    ui.painter().extend([frame::border(map), frame::panel(sidebar)]);
    // The focus ring begins on what is drawn first.
    viewer.iter().for_each(|viewer| transport::show(ui, transport, viewer, view));
    let beside_slots = hotbar::show(ui, bar, &slots, &mut arranging, view);
    if viewer.is_none() {
        actions::show(ui, beside_slots, walking.is_some(), &mut arranging, view);
    }
    let messages = forecast::show(ui, log, &forecast_state, view);
    log::show(ui, messages, run.is_changed(), view);
    column.dock = sidebar::show(ui, sidebar, view);
    if view.is_terminal() {
        status_line::show(ui, status, view);
    } else if let Some(y) = divider(ui, map, log) {
        *log_height = Some(log.bottom() - y - GAP / 2.0);
    }

    let below_bosses = bosses::show(ui, map, view);
    let top = warnings::show(ui, map, below_bosses, forecast_state.waiting_kills, view);
    let clear = plaques::room_between(map, top);
    beyond::show(ui, column.beside(clear), view);
    plaques::show(ui, map, view);
    if !hover::show(ui, map, clear, view) {
        prompts::show(ui, map, arranging.is_on(), view);
    }
    let beside_inspection = inspection::show(ctx, map, view).unwrap_or(map);
    column.begin(&run.seen, map.shrink(frame::BORDER), clear, beside_inspection);
    intents.write_batch(std::mem::take(&mut view.intents));
    Ok(())
}

/// The grip between the map and the log. Gives the height that it is being dragged to.
fn divider(ui: &mut Ui, map: Rect, log: Rect) -> Option<f32> {
    let edges = map.bottom() - frame::BORDER..=log.top() + frame::BORDER;
    let rect = Rect::from_x_y_ranges(map.x_range(), edges);
    let response = ui.interact(rect, ui.id().with("divider"), Sense::DRAG);
    let response = response.on_hover_and_drag_cursor(CursorIcon::ResizeVertical);
    if response.contains_pointer() {
        tip::note(&response, label!("play-drag-resize-messages"));
    }

    let lit = response.hovered() || response.dragged();
    let colour = if lit { GOLD_LIGHT } else { GOLD };
    let grip = Rect::from_center_size(rect.center(), vec2(56.0, 11.0));
    ui.painter().add(frame::tablet(grip, INK, colour));
    let studs = [-11.0, 0.0, 11.0].map(|x| rect.center() + vec2(x, 0.0));
    ui.painter().extend(studs.map(|stud| frame::diamond(stud, 2.5, colour)));
    response.interact_pointer_pos().filter(|_| response.dragged()).map(|pointer| pointer.y)
}
