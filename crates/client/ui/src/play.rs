//! The play screen: it divides the window among the map, the log and the sidebar.

mod actions;
mod beyond;
mod bosses;
mod calls;
mod character;
pub mod cover;
pub mod drama;
pub mod forecast;
mod going;
mod healing;
mod hotbar;
mod hover;
mod hunger;
mod inspection;
pub mod log;
mod minimap;
mod omens;
mod panel_bar;
mod peril;
mod plaques;
mod prompts;
mod reinforcement;
mod sidebar;
mod sight;
mod situation;
pub mod techniques;
mod transport;

use bevy::prelude::*;
use bevy_egui::egui::{Context, CursorIcon, Id, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{AbilityView, AmountChoice, Observation};
use session::{Aiming, ChosenAmount, Inspection, Intent, MapProjection, MapViewport, Run, Screen};

use crate::backend::Draw;
use crate::kit::picture::Pictures;
use crate::kit::{frame, layout, tip};
use crate::theme::{GOLD, GOLD_LIGHT, INK, VOID};

pub fn plugin(app: &mut App) {
    app.add_plugins((forecast::plugin, drama::plugin)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::Playing)),
    );
}

/// The space around and between the frames.
const GAP: f32 = 5.0;
const SIDEBAR_WIDTH: f32 = 322.0;
const LEAST_LOG_HEIGHT: f32 = 80.0;
const LEAST_MAP_HEIGHT: f32 = 220.0;
/// The share of the window's height that the log has until the divider is dragged.
const LOG_SHARE: f32 = 0.222;

const CLEAR_TOP: &str = "clear top";

/// The height on the screen below which a card hides neither a boss's bars nor a warning, and is
/// not itself hidden by the banner of faults.
pub fn clear_top(ctx: &Context) -> f32 {
    below_warnings(ctx).max(crate::editing::below_banner(ctx))
}

/// The same without the banner.
pub fn below_warnings(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp(Id::new(CLEAR_TOP))).unwrap_or(0.0)
}

/// Where the map shows a tile, in the interface's points.
pub fn tile_rect(ctx: &Context, projection: &MapProjection, tile: rules::Pos) -> Rect {
    let point = |logical: Vec2| bevy_egui::egui::pos2(logical.x, logical.y) / ctx.zoom_factor();
    let corner = projection.origin + IVec2::new(tile.x, tile.y).as_vec2() * projection.tile;
    Rect::from_min_max(point(corner), point(corner + projection.tile))
}

/// What the panels of the play screen read, and what they ask for.
struct View<'a> {
    run: &'a Run,
    seen: &'a Observation,
    aiming: Option<&'a Aiming>,
    inspected: Option<rules::Pos>,
    /// The base energy chosen for healing.
    amount: i32,
    keys: &'a session::KeyNames,
    /// Whether the directions move the inspection.
    looking: bool,
    /// Whether this is a recording, in which nothing can be done.
    watching: bool,
    /// Whether one click steps or strikes.
    one_click: bool,
    pictures: &'a Pictures<'a>,
    intents: Vec<Intent>,
}

impl View<'_> {
    /// What the present aim would cover and cost.
    fn quote(&self) -> Option<&rules::Quote> {
        self.aiming?.quote.as_ref().ok()
    }

    /// The key or button that uses an ability or the tool.
    fn key_of(&self, ability: &AbilityView) -> Option<&str> {
        let action = match &self.seen.player.tool {
            Some(tool) if tool.id == ability.id => "tool".into(),
            _ => session::KeyNames::ability_action(ability.key?),
        };
        Some(self.keys.of(&action)).filter(|key| !key.is_empty())
    }

    fn is_aiming(&self, ability: &AbilityView) -> bool {
        self.aiming.is_some_and(|aiming| aiming.ability() == Some(&ability.id))
    }

    /// The amount that an ability would be used with, if it takes one.
    fn amount_of<'a>(&self, ability: &'a AbilityView) -> Option<&'a AmountChoice> {
        ability.amounts.iter().min_by_key(|choice| choice.amount.abs_diff(self.amount))
    }

    /// What using an ability would cost at once. Ending one is free.
    fn cost_of(&self, ability: &AbilityView) -> i32 {
        let cost = self.amount_of(ability).map_or(ability.cost, |choice| choice.cost);
        if ability.active { 0 } else { cost }
    }
}

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    keys: Res<session::KeyNames>,
    (looking, settings): (Res<session::Looking>, Res<session::Settings>),
    run: Res<Run>,
    aiming: Option<Res<Aiming>>,
    inspection: Res<Inspection>,
    amount: Res<ChosenAmount>,
    forecast_state: Res<session::ForecastState>,
    (actions, viewer): (actions::Actions, Option<Res<session::Viewer>>),
    (mut viewport, projection): (ResMut<MapViewport>, Res<MapProjection>),
    mut log_height: Local<Option<f32>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let ui = &mut layout::screen(ctx, "play");
    let room = ui.max_rect().shrink(GAP);
    let sidebar = room.with_min_x((room.right() - SIDEBAR_WIDTH).round());
    let left = room.with_max_x(sidebar.left() - GAP);
    let foot_height = if viewer.is_some() { transport::HEIGHT } else { actions::HEIGHT };
    let foot = left.with_min_y(left.bottom() - foot_height);
    let left = left.with_max_y(foot.top() - GAP);
    let wanted = log_height.unwrap_or(ui.max_rect().height() * LOG_SHARE);
    let height = wanted.min(left.height() - LEAST_MAP_HEIGHT).max(LEAST_LOG_HEIGHT);
    let log = left.with_min_y((left.bottom() - height).round());
    let map = left.with_max_y(log.top() - GAP);

    let mut view = View {
        run: &run,
        seen: &run.seen,
        aiming: aiming.as_deref(),
        inspected: inspection.0,
        amount: amount.0,
        keys: &keys,
        looking: looking.is_on(),
        watching: viewer.is_some(),
        one_click: session::one_click_acts(&run, &settings),
        pictures: &pictures,
        intents: Vec::new(),
    };
    match &viewer {
        Some(viewer) => transport::show(ui, foot, viewer, &mut view),
        None => actions.show(ui, foot, &mut view),
    }
    // Only the map's own rectangle is left unpainted.
    for panel in [map, log, sidebar] {
        ui.painter().rect_stroke(panel, 0.0, Stroke::new(GAP + 1.0, VOID), StrokeKind::Outside);
    }
    ui.painter().extend([frame::border(map), frame::panel(log), frame::panel(sidebar)]);
    log::show(ui, log, &run, run.is_changed(), &mut view);
    sidebar::show(ui, sidebar, &mut view);
    if let Some(y) = divider(ui, map, log) {
        *log_height = Some(left.bottom() - y - GAP / 2.0);
    }
    let below_bosses = bosses::show(ui, map, &view);
    let below_warning = plaques::domain_warning(ui, map.with_min_y(below_bosses), &view);
    let below_peril = peril::show(ui, map, below_warning, &view, forecast_state.waiting_kills);
    let below_peril = omens::warning(ui, map, below_peril, &view);
    omens::tooltip(ctx, map, &projection, &view);
    ctx.data_mut(|data| data.insert_temp(Id::new(CLEAR_TOP), below_peril + GAP));
    beyond::show(ui, map, below_peril, &projection, &mut view);
    plaques::show(ui, map, &view);
    let is_free = view.one_click && view.aiming.is_none() && !view.looking;
    let hovered = hover::tile(ctx, &projection, &view).filter(|&it| Some(it) != view.inspected);
    let place = |tile| tile_rect(ctx, &projection, tile);
    if !hovered.is_some_and(|tile| is_free && hover::show(ui, map, tile, place(tile), &view)) {
        prompts::show(ui, map, &mut view);
    }
    let beside_inspection = inspection::show(ctx, map, &mut view).unwrap_or(map);
    intents.write_batch(view.intents);

    let in_pixels = |rect: Rect| {
        let Rect { min, max } = rect.intersect(ctx.viewport_rect()) * ctx.zoom_factor();
        bevy::math::Rect::new(min.x, min.y, max.x, max.y)
    };
    let opening = map.shrink(frame::BORDER);
    let clear = plaques::room_between(map, below_peril).intersect(opening);
    let rects = [opening, clear, clear.intersect(beside_inspection)].map(in_pixels);
    if [viewport.rect, viewport.clear, viewport.beside_inspection] != rects {
        [viewport.rect, viewport.clear, viewport.beside_inspection] = rects;
    }
    Ok(())
}

/// The grip between the map and the log. Gives the height that it is being dragged to.
fn divider(ui: &mut Ui, map: Rect, log: Rect) -> Option<f32> {
    let edges = map.bottom() - frame::BORDER..=log.top() + frame::BORDER;
    let rect = Rect::from_x_y_ranges(map.x_range(), edges);
    let response = ui.interact(rect, ui.id().with("divider"), Sense::DRAG);
    let response = response.on_hover_and_drag_cursor(CursorIcon::ResizeVertical);
    if response.contains_pointer() {
        tip::note(&response, "Drag to resize the messages.");
    }

    let lit = response.hovered() || response.dragged();
    let colour = if lit { GOLD_LIGHT } else { GOLD };
    let grip = Rect::from_center_size(rect.center(), vec2(56.0, 11.0));
    ui.painter().add(frame::tablet(grip, INK, colour));
    let studs = [-11.0, 0.0, 11.0].map(|x| rect.center() + vec2(x, 0.0));
    ui.painter().extend(studs.map(|stud| frame::diamond(stud, 2.5, colour)));
    response.interact_pointer_pos().filter(|_| response.dragged()).map(|pointer| pointer.y)
}
