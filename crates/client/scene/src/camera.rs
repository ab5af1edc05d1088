//! The map's camera: it follows the player inside the room that the panels leave.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, Viewport};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::Pos;
use session::{Animation, MapProjection, MapViewport, Run, Screen, Settings, ViewChange};

use crate::effects::ConfigFile;
use crate::space::{TILE, centre, linear, palette};
use crate::units::Figure;
use crate::{Draw, ascii};

pub fn plugin(app: &mut App) {
    app.init_resource::<Framing>()
        .init_resource::<Tremor>()
        .add_systems(Startup, spawn_camera)
        .add_systems(OnEnter(Screen::Playing), |mut framing: ResMut<Framing>| *framing = default())
        .add_systems(Update, (zoom_and_pan, calm_tremor).in_set(Draw::Animate))
        .add_systems(Update, place_camera.in_set(Draw::Present));
}

const ZOOMS: [f32; 9] = [0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0];

/// The index of 150%.
const FIRST_ZOOM: usize = 4;

/// How quickly a panned view comes back, as a rate of decay for each second.
const RETURN_RATE: f32 = 18.0;

/// The window that the zooms are meant for. The map grows with each whole multiple of it, as the
/// panels do.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// How quickly a tremor dies down, in units for each second.
const CALMING: f32 = 16.0;

/// How far the view shakes, in units.
#[derive(Resource, Default)]
pub struct Tremor(pub f32);

/// The least width and height of a cell in ASCII, in the screen's pixels.
const SMALLEST_CELL: Vec2 = Vec2::new(4.0, 6.0);

/// The camera that draws the map.
#[derive(Component)]
pub struct MapCamera;

#[derive(Resource)]
pub struct Framing {
    zoom: usize,
    /// From the player to the middle of the view.
    pan: Vec2,
    /// Where the player stood during the last drag. The pan lasts until they leave.
    panned_at: Option<(u32, Pos)>,
}

impl Default for Framing {
    fn default() -> Self {
        Self { zoom: FIRST_ZOOM, pan: Vec2::ZERO, panned_at: None }
    }
}

impl Framing {
    /// The window's logical pixels for each unit, across and down.
    fn magnification(&self, window: &Window, settings: &Settings, book: &ConfigFile) -> Vec2 {
        let density = window.scale_factor();
        let multiple = (window.physical_size().as_vec2() / DESIGN_SIZE).min_element().floor();
        let zoom = ZOOMS[self.zoom] * (multiple / density).max(1.0);
        if !settings.ascii {
            return Vec2::splat(zoom);
        }
        // Cells of whole pixels keep every glyph equally sharp.
        (Vec2::from(book.ascii.cell) * zoom * density).round().max(SMALLEST_CELL) / density / TILE
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        MapCamera,
        Camera2d,
        // The panels' camera draws on the same texture and shows it, which saves a whole copy.
        Camera { output_mode: CameraOutputMode::Skip, ..default() },
        RenderLayers::none(),
        Msaa::Off,
        session::shared_picture(),
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn zoom_and_pan(
    mut changes: MessageReader<ViewChange>,
    window: Single<&Window>,
    run: Res<Run>,
    time: Res<Time<Animation>>,
    (settings, book): (Res<Settings>, Res<ConfigFile>),
    mut framing: ResMut<Framing>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (map, player) = (&run.seen.map, run.seen.player.unit.pos);
    let here = Some((run.seen.floor, player));
    for &change in changes.read() {
        match change {
            ViewChange::Zoom(steps) => {
                framing.zoom = framing.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
            }
            ViewChange::Pan(drag) => {
                let zoom = framing.magnification(&window, &settings, &book);
                let moved = drag * Vec2::new(-1.0, 1.0) / zoom;
                let bounds =
                    Rect::from_corners(Vec2::ZERO, centre(Pos::new(map.width(), map.height())));
                let middle = (centre(player) + framing.pan + moved).clamp(bounds.min, bounds.max);
                framing.pan = middle - centre(player);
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

fn calm_tremor(
    time: Res<Time<Animation>>,
    mut tremor: ResMut<Tremor>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if tremor.0 > 0.0 {
        tremor.0 = (tremor.0 - CALMING * time.delta_secs()).max(0.0);
        redraw.write(RequestRedraw);
    }
}

pub fn place_camera(
    (settings, book): (Res<Settings>, Res<ConfigFile>),
    screen: Res<State<Screen>>,
    window: Single<&Window>,
    viewport: Res<MapViewport>,
    framing: Res<Framing>,
    tremor: Res<Tremor>,
    figures: Query<&Figure>,
    camera: Single<(&mut Camera, &mut Transform, &mut RenderLayers), With<MapCamera>>,
    mut projection: ResMut<MapProjection>,
) {
    let (mut camera, mut transform, mut layers) = camera.into_inner();
    let density = window.scale_factor();
    let whole = Rect::from_corners(Vec2::ZERO, window.size());
    let area = if viewport.rect.is_empty() { whole } else { viewport.rect.intersect(whole) };
    let corner = (area.min * density).round().as_uvec2();
    let size =
        (area.max * density).round().as_uvec2().min(window.physical_size()).saturating_sub(corner);

    let player = figures.iter().find(|figure| figure.is_player());
    let Some(player) =
        player.filter(|_| *screen.get() == Screen::Playing && size.min_element() > 0)
    else {
        // The camera stays on, since the panels draw over what it clears.
        layers.set_if_neq(RenderLayers::none());
        camera.viewport = None;
        camera.clear_color = ClearColorConfig::Custom(linear(palette::DARKNESS).into());
        projection.area = Rect::default();
        return;
    };
    layers.set_if_neq(if settings.ascii { ascii::LAYER } else { RenderLayers::default() });
    // Unchanged panels are not painted again, so the backdrop clears the map alone.
    camera.clear_color = ClearColorConfig::None;
    camera.viewport =
        Some(Viewport { physical_position: corner, physical_size: size, ..default() });

    // The view's corner is put on a whole pixel, so that the tiles do not shimmer as it moves.
    let zoom = framing.magnification(&window, &settings, &book);
    let shake = Vec2::from_angle(tremor.0 * 9.0) * tremor.0;
    let pixels_in_unit = zoom * density;
    let to_corner = size.as_vec2() * Vec2::new(-0.5, 0.5);
    let view_corner = ((player.place + framing.pan + shake) * pixels_in_unit + to_corner).round();
    transform.translation = ((view_corner - to_corner) / pixels_in_unit).extend(0.0);
    transform.scale = zoom.recip().extend(1.0);

    let first_tile = corner.as_vec2() + view_corner * Vec2::new(-1.0, 1.0);
    let tile = TILE * zoom;
    *projection = MapProjection { area, origin: first_tile / density - tile / 2.0, tile };
}
