//! The light map: one texel for each tile, which the terrain shader blends into soft light.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::window::RequestRedraw;
use rules::Pos;
use session::{Animation, Run};

use super::surface;
use crate::Draw;
use crate::pictures::paint;

pub fn plugin(app: &mut App) {
    app.init_resource::<Light>()
        .add_systems(Update, start_dark.in_set(Draw::Clear))
        .add_systems(Update, cast_light.in_set(Draw::Observe))
        .add_systems(Update, ease_light.in_set(Draw::Animate));
}

/// The brightness of the farthest tile in sight, where the player's own is 1.
const AMBIENT: f32 = 0.42;

/// The distance, in tiles, at which the player's light has fallen to about a third.
const REACH: f32 = 4.3;

/// The same two in a dark room.
const DARK_AMBIENT: f32 = 0.24;
const DARK_REACH: f32 = 1.9;

/// The time that a tile takes to come into sight or to leave it.
const FADE_SECONDS: f32 = 0.14;

/// The light on the present floor.
#[derive(Resource, Default)]
pub struct Light {
    /// What the terrain shader reads.
    pub image: Handle<Image>,
    width: i32,
    cells: Vec<Cell>,
    settled: bool,
}

/// Brightness, being in sight and being known, each from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Cell {
    shown: Vec3,
    wanted: Vec3,
    edges: u8,
}

impl Light {
    /// How brightly a tile is lit while it is in sight, from 0 to 1.
    pub fn brightness(&self, tile: Pos) -> f32 {
        self.shown(tile).x
    }

    /// 0 for a tile in sight and 1 for one out of it, with a fade between.
    pub fn memory(&self, tile: Pos) -> f32 {
        1.0 - self.shown(tile).y
    }

    fn shown(&self, tile: Pos) -> Vec3 {
        self.cells
            .get((tile.y * self.width + tile.x) as usize)
            .map_or(Vec3::ZERO, |cell| cell.shown)
    }
}

/// An empty picture with a texel of plain numbers for each tile, to be blended.
pub fn data_map(size: IVec2) -> Image {
    let mut image = paint(size.as_uvec2(), |_| [0; 4]);
    image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
    image.sampler = ImageSampler::linear();
    image
}

pub fn start_dark(run: Res<Run>, mut light: ResMut<Light>, mut images: ResMut<Assets<Image>>) {
    let size = IVec2::new(run.seen.map.width(), run.seen.map.height());
    let cells = vec![Cell::default(); size.element_product() as usize];
    *light = Light { image: images.add(data_map(size)), width: size.x, cells, settled: false };
}

fn cast_light(run: Res<Run>, mut light: ResMut<Light>) {
    let (map, player) = (&run.seen.map, run.seen.player.unit.pos);
    for (tile, cell) in map.positions().zip(&mut light.cells) {
        let (ambient, reach) =
            if map.is_dark(tile) { (DARK_AMBIENT, DARK_REACH) } else { (AMBIENT, REACH) };
        let strength = (-tile.distance_squared(player) as f32 / reach.powi(2)).exp();
        let (visible, known) = (map.is_visible(tile), map.terrain(tile).is_some());
        cell.wanted = Vec3::new(ambient.lerp(1.0, strength), visible.into(), known.into());
        cell.edges = if known { surface::edges(map, tile) } else { 0 };
    }
    light.settled = false;
}

pub fn ease_light(
    viewer: Option<Res<viewer::Viewer>>,
    time: Res<Time<Animation>>,
    mut light: ResMut<Light>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if light.settled {
        return;
    }
    let rushing = viewer.is_some_and(|viewer| viewer.is_rushing());
    let step = Vec3::splat(if rushing { 1.0 } else { time.delta_secs() / FADE_SECONDS });
    for cell in light.cells.iter_mut().filter(|cell| cell.shown != cell.wanted) {
        cell.shown = cell.wanted.clamp(cell.shown - step, cell.shown + step);
    }
    light.settled = light.cells.iter().all(|cell| cell.shown == cell.wanted);
    if let Some(mut image) = images.get_mut(&light.image) {
        let texel =
            |cell: &Cell| (cell.shown * 255.0).round().as_u8vec3().extend(cell.edges).to_array();
        image.data = Some(light.cells.iter().flat_map(texel).collect());
    }
    redraw.write(RequestRedraw);
}
