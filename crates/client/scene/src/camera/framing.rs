//! What the camera looks at: the player, the fight around them, and wherever it has been dragged.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use orders::{Aiming, Looking};
use rules::{Observation, Pos, UnitView};
use session::MapDisplay;
use session::{
    Additions, Animation, Arrived, Inspection, MapProjection, MapViewport, Mark, Reach, Run,
    Screen, Settings, ViewChange,
};

use super::overview::Overview;
use super::shot::Shot;
use crate::Draw;
use crate::effects::ConfigFile;
use crate::space::{TILE, centre};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>()
        .add_systems(OnEnter(Screen::Playing), |mut framing: ResMut<Framing>| *framing = default())
        .add_systems(
            Update,
            (zoom_and_pan, survey, frame_the_fight, ease).chain().in_set(Draw::Animate),
        );
}

const ZOOMS: [f32; 11] = [0.375, 0.5, 0.625, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0];

/// The index of 150%.
const FIRST_ZOOM: usize = 6;

/// How quickly a panned view comes back, as a rate of decay for each second.
const RETURN_RATE: f32 = 18.0;

/// The same for the way to a new shot.
const FRAMING_RATE: f32 = 12.0;

/// From the middle of a tile to the edge of the view, at least. A boss is taller than its tile.
const MARGIN: f32 = 0.8 * TILE;

/// The window that the zooms are meant for. The map grows with each whole multiple of it, as the
/// panels do.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// The least width and height of a cell in ASCII, in the screen's pixels.
const SMALLEST_CELL: Vec2 = Vec2::new(4.0, 6.0);

#[derive(Resource)]
pub struct Framing {
    /// The zoom that the player has chosen.
    chosen: usize,
    /// Whether that was during the present fight, so that the camera must keep to it.
    insists: bool,
    shot: Shot,
    /// The zoom on the way to the shot's.
    zoom: f32,
    /// The shift on the way to the shot's.
    shift: Vec2,
    /// What dragging has added to the shift.
    pan: Vec2,
    /// Where the player stood during the last drag. The pan lasts until they leave.
    panned_at: Option<(u32, Pos)>,
    /// The whole floor, while that is in view in place of the shot.
    overview: Option<Overview>,
    /// Whether the player has zoomed in from it.
    has_left_overview: bool,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            chosen: FIRST_ZOOM,
            insists: false,
            shot: Shot::centred(FIRST_ZOOM),
            zoom: ZOOMS[FIRST_ZOOM],
            shift: Vec2::ZERO,
            pan: Vec2::ZERO,
            panned_at: None,
            overview: None,
            has_left_overview: false,
        }
    }
}

impl Framing {
    /// The middle of the view of a player who is at this place.
    pub fn focus(&self, player: Vec2) -> Vec2 {
        self.overview.map_or(player + self.shift + self.pan, |it| it.middle)
    }

    /// The window's logical pixels for each unit, across and down.
    pub fn magnification(&self, window: &Window, display: &MapDisplay, book: &ConfigFile) -> Vec2 {
        self.overview
            .map_or_else(|| magnification(self.zoom, window, display, book), |it| it.magnification)
    }
}

fn magnification(zoom: f32, window: &Window, display: &MapDisplay, book: &ConfigFile) -> Vec2 {
    let density = window.scale_factor();
    let multiple = (window.physical_size().as_vec2() / DESIGN_SIZE).min_element().floor();
    let zoom = zoom * (multiple / density).max(1.0);
    if !display.is_ascii() {
        return Vec2::splat(zoom);
    }
    // Cells of whole pixels keep every glyph equally sharp.
    (Vec2::from(book.ascii.cell) * zoom * density).round().max(SMALLEST_CELL) / density / TILE
}

fn zoom_and_pan(
    mut changes: MessageReader<ViewChange>,
    window: Single<&Window>,
    run: Res<Run>,
    time: Res<Time<Animation>>,
    (settings, display, book): (Res<Settings>, MapDisplay, Res<ConfigFile>),
    mut framing: ResMut<Framing>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (map, player) = (&run.seen.map, run.seen.player.unit.pos);
    let here = Some((run.seen.floor, player));
    for &change in changes.read() {
        match change {
            ViewChange::Zoom(steps) if framing.overview.is_some() => {
                framing.has_left_overview = steps > 0
            }
            ViewChange::Zoom(..0) if framing.has_left_overview && framing.chosen <= FIRST_ZOOM => {
                framing.has_left_overview = false
            }
            ViewChange::Zoom(steps) => {
                let zoom = framing.shot.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
                (framing.chosen, framing.shot.zoom, framing.insists) = (zoom, zoom, true);
                framing.zoom = ZOOMS[zoom];
            }
            ViewChange::Pan(drag) => {
                let zoom = framing.magnification(&window, &display, &book);
                let moved = drag * Vec2::new(-1.0, 1.0) / zoom;
                let bounds =
                    Rect::from_corners(Vec2::ZERO, centre(Pos::new(map.width(), map.height())));
                let anchor = centre(player) + framing.shift;
                framing.pan = (anchor + framing.pan + moved).clamp(bounds.min, bounds.max) - anchor;
                framing.panned_at = here;
            }
        }
    }
    if framing.panned_at != here && framing.pan != Vec2::ZERO {
        let left = framing.pan * (-RETURN_RATE * time.delta_secs()).exp();
        framing.pan =
            if left.length() < 0.5 || settings.reduced_motion { Vec2::ZERO } else { left };
        framing.panned_at = None;
        redraw.write(RequestRedraw);
    }
}

fn survey(
    window: Single<&Window>,
    (run, display, book, viewport): (Res<Run>, MapDisplay, Res<ConfigFile>, Res<MapViewport>),
    mut framing: ResMut<Framing>,
) {
    let is_wanted = display.is_terminal() && display.is_ascii() && !framing.has_left_overview;
    let fitted = || {
        Overview::of(&run.seen.map, viewport.rect.size(), window.scale_factor(), book.ascii.cell)
    };
    framing.overview = is_wanted.then(fitted).flatten();
}

/// What must be in view, as measured from the player; none if that is only the player. Allies and
/// bystanders count during a fight, and while a card could cover them.
fn subjects(
    seen: &Observation,
    inspected: Option<Pos>,
    tiles: impl Iterator<Item = Pos>,
    has_cards: bool,
) -> Option<Rect> {
    let all_count = has_cards || seen.enemies().next().is_some();
    let units = seen
        .units
        .iter()
        .filter(|it| all_count || inspected.is_some_and(|at| it.tiles().contains(&at)));
    let mut tiles = units
        .flat_map(UnitView::tiles)
        .copied()
        .chain(tiles.filter(|&tile| seen.map.is_visible(tile)))
        .peekable();
    tiles.peek()?;
    let own = centre(seen.player.unit.pos);
    let all = tiles.fold(Rect::default(), |all, tile| all.union_point(centre(tile) - own));
    Some(all.inflate(MARGIN))
}

fn frame_the_fight(
    window: Single<&Window>,
    (run, inspection, looking): (Res<Run>, Res<Inspection>, Res<Looking>),
    (settings, display, book, viewport): (
        Res<Settings>,
        MapDisplay,
        Res<ConfigFile>,
        Res<MapViewport>,
    ),
    (projection, added, aiming): (Res<MapProjection>, Res<Additions>, Option<Res<Aiming>>),
    mut framing: ResMut<Framing>,
    mut framed_on: Local<u64>,
) {
    let same_turn = std::mem::replace(&mut *framed_on, run.seen.turn) == run.seen.turn;
    let marked = added.all::<Mark>().iter().flat_map(|mark| &mark.tiles);
    let announced = added.all::<Reach>().iter().filter(|it| it.announced).flat_map(|it| &it.tiles);
    let marked = marked.chain(announced);
    let aimed = aiming.iter().flat_map(|it| &it.quote).flat_map(|quote| &quote.tiles);
    // The cursor of Look pans by itself.
    let inspected = inspection.0.filter(|_| !looking.is_on());
    let subjects = subjects(&run.seen, inspected, marked.chain(aimed).copied(), viewport.has_cards);
    let Some(subjects) = subjects.filter(|_| !viewport.clear.is_empty()) else {
        (framing.shot, framing.insists) = (Shot::centred(framing.chosen), false);
        return;
    };
    let room = |zoom: usize, part: Rect| {
        let scale = magnification(ZOOMS[zoom], &window, &display, &book) * Vec2::new(1.0, -1.0);
        let in_units = |point: Vec2| (point - viewport.rect.center()) / scale;
        Rect::from_corners(in_units(part.min), in_units(part.max))
    };
    // The cursor of Look takes the panel from side to side.
    let free = if looking.is_on() { viewport.clear } else { viewport.beside_inspection };
    // What the next click would act on must stay under the pointer.
    let pointed = window.cursor_position().and_then(|at| projection.tile_at(at));
    let is_pointed_at = |enemy: &UnitView| pointed.is_some_and(|at| enemy.tiles().contains(&at));
    let held_within = match orders::one_click_acts(&run, &settings) {
        true => run.seen.enemies().any(is_pointed_at).then_some(free),
        false => (pointed.is_some() && pointed == inspection.0).then_some(viewport.clear),
    };
    // Nor does a fight move only because a card has left.
    let held_within =
        held_within.or((same_turn && run.seen.enemies().next().is_some()).then_some(free));
    let shot = framing.shot;
    if !held_within.is_some_and(|part| shot.shows(subjects, room(shot.zoom, part))) {
        let farthest = if framing.insists { framing.chosen } else { 0 };
        framing.shot = shot.next(subjects, farthest..=framing.chosen, |zoom| room(zoom, free));
    }
}

fn ease(
    mut arrivals: MessageReader<Arrived>,
    (time, settings, display): (Res<Time<Animation>>, Res<Settings>, MapDisplay),
    mut framing: ResMut<Framing>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (zoom, shift) = (ZOOMS[framing.shot.zoom], framing.shot.shift);
    let cuts = arrivals.read().count() > 0 || settings.reduced_motion;
    if (framing.zoom, framing.shift) == (zoom, shift) {
        return;
    }
    let left = if cuts { 0.0 } else { (-FRAMING_RATE * time.delta_secs()).exp() };
    let (zoom_left, shift_left) = ((framing.zoom - zoom) * left, (framing.shift - shift) * left);
    // In ASCII, each size on the way would have its glyphs drawn anew.
    framing.zoom =
        if zoom_left.abs() < 0.003 || display.is_ascii() { zoom } else { zoom + zoom_left };
    framing.shift = if shift_left.length() < 0.5 { shift } else { shift + shift_left };
    redraw.write(RequestRedraw);
}
