//! The map's camera: it follows the player inside the room that the panels leave.

mod framing;
mod overview;
mod shot;

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, Viewport};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use framing::Framing;
use session::{Animation, MapDisplay, MapProjection, MapViewport, Phase, Run, Screen};

use crate::effects::ConfigFile;
use crate::space::{TILE, linear, palette};
use crate::units::Figure;
use crate::{Draw, ascii, space};

pub fn plugin(app: &mut App) {
    app.add_plugins(framing::plugin)
        .init_resource::<Tremor>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, calm_tremor.in_set(Draw::Animate))
        .add_systems(Update, place_camera.in_set(Draw::Present));
}

/// How quickly a tremor dies down, in units for each second.
const CALMING: f32 = 16.0;

/// How far the view shakes, in units.
#[derive(Resource, Default)]
pub struct Tremor(pub f32);

/// The camera that draws the map.
#[derive(Component)]
pub struct MapCamera;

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
    (display, book): (MapDisplay, Res<ConfigFile>),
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
    let area = map_area(&window, &viewport);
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
    layers.set_if_neq(if display.is_ascii() { ascii::LAYER } else { RenderLayers::default() });
    // Unchanged panels are not painted again, so the backdrop clears the map alone.
    camera.clear_color = ClearColorConfig::None;
    camera.viewport =
        Some(Viewport { physical_position: corner, physical_size: size, ..default() });

    let shake = Vec2::from_angle(tremor.0 * 9.0) * tremor.0;
    let zoom = framing.magnification(&window, &display, &book);
    let (middle, seen) = project(area, density, zoom, framing.focus(player.place) + shake);
    (transform.translation, transform.scale) = (middle.extend(0.0), zoom.recip().extend(1.0));
    *projection = seen;
}

/// The part of the window that shows the map, in its logical pixels.
fn map_area(window: &Window, viewport: &MapViewport) -> Rect {
    let whole = Rect::from_corners(Vec2::ZERO, window.size());
    if viewport.rect.is_empty() { whole } else { viewport.rect.intersect(whole) }
}

/// The middle of a view of `focus`, and where the tiles are in it. Its corner is put on a whole
/// pixel, so that they do not shimmer as it moves.
fn project(area: Rect, density: f32, zoom: Vec2, focus: Vec2) -> (Vec2, MapProjection) {
    let corner = (area.min * density).round();
    let to_corner = ((area.max * density).round() - corner) * Vec2::new(-0.5, 0.5);
    let pixels_in_unit = zoom * density;
    let view_corner = (focus * pixels_in_unit + to_corner).round();
    let (first_tile, tile) = (corner + view_corner * Vec2::new(-1.0, 1.0), TILE * zoom);
    (
        (view_corner - to_corner) / pixels_in_unit,
        MapProjection { area, origin: first_tile / density - tile / 2.0, tile },
    )
}

/// Adds the camera's framing and keeps the [`MapProjection`], but draws nothing. It is for tests of
/// the screen, in place of the whole scene.
pub fn without_a_picture(app: &mut App) {
    let follow = |(display, book, viewport): (MapDisplay, Res<ConfigFile>, Res<MapViewport>),
                  (window, run, framing): (Single<&Window>, Res<Run>, Res<Framing>),
                  mut projection: ResMut<MapProjection>| {
        let (zoom, focus) = (
            framing.magnification(&window, &display, &book),
            space::centre(run.seen.player.unit.pos),
        );
        *projection = project(
            map_area(&window, &viewport),
            window.scale_factor(),
            zoom,
            framing.focus(focus),
        )
        .1;
    };
    let steps = (Draw::Animate, Draw::Present)
        .chain()
        .in_set(Phase::Draw)
        .run_if(in_state(Screen::Playing));
    app.add_plugins((session::follow::<presentation::Effects>, framing::plugin));
    app.configure_sets(Update, steps).add_systems(Update, follow.in_set(Draw::Present));
}
