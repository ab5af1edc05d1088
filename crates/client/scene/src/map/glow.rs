//! Coloured light from lamps, fires and techniques, which the terrain shader adds to the player's.

use bevy::prelude::*;
use rules::Pos;
use session::Run;

use super::light::data_map;
use super::mood::Mood;
use super::surface;
use crate::Draw;
use crate::effects::{ConfigFile, Fleeting};
use crate::space::linear;

pub fn plugin(app: &mut App) {
    app.init_resource::<Glow>()
        .add_systems(Update, start_unlit.in_set(Draw::Clear))
        .add_systems(Update, find_lamps.in_set(Draw::Observe))
        .add_systems(Update, cast_glow.in_set(Draw::Animate));
}

const LAMP_REACH: f32 = 3.2;
const LAMP_STRENGTH: f32 = 0.2;
/// How much brighter than a lamp terrain may shine.
const TERRAIN_STRENGTH: f32 = 2.5;

/// No light reaches farther than this many tiles, whatever its recipe says.
const LONGEST_REACH: f32 = 12.0;

/// The part of its life in which a technique's light swells. It fades in the rest.
const SWELL: f32 = 0.12;

/// A source of coloured light. On a [`Fleeting`] entity, it flares and fades.
#[derive(Component, Clone, Copy)]
pub struct Source {
    /// Where it is.
    pub tile: Pos,
    /// Its colour at its brightest.
    pub colour: LinearRgba,
    /// The distance, in tiles, at which nothing is left of it.
    pub reach: f32,
}

impl Source {
    /// How bright a technique's light is at some part of its life, from 0 to 1.
    pub fn strength(progress: f32) -> f32 {
        (progress / SWELL).min((1.0 - progress) / (1.0 - SWELL))
    }
}

/// The coloured light on the present floor.
#[derive(Resource, Default)]
pub struct Glow {
    /// What the terrain shader reads.
    pub image: Handle<Image>,
    size: IVec2,
    lamps: Vec<Source>,
    /// The tiles of dark rooms, which the alpha of a texel marks.
    dark: Vec<Pos>,
    texels: Vec<u8>,
    /// Whether the texels show the lamps, and nothing else.
    settled: bool,
}

impl Glow {
    /// The light that falls on a tile.
    pub fn on(&self, tile: Pos) -> LinearRgba {
        let texel = self.offset(tile).and_then(|offset| self.texels[offset..].first_chunk());
        texel.map_or(LinearRgba::NONE, |&texel| LinearRgba::from_u8_array(texel))
    }

    fn offset(&self, Pos { x, y }: Pos) -> Option<usize> {
        let inside = x >= 0 && y >= 0 && x < self.size.x && y < self.size.y;
        inside.then(|| (y * self.size.x + x) as usize * 4)
    }

    /// The brighter light wins, so that a field of flames is no more blinding than one.
    fn shine(&mut self, source: Source, strength: f32) {
        let reach = source.reach.clamp(0.5, LONGEST_REACH);
        let channels = source.colour.to_f32_array_no_alpha();
        for tile in source.tile.disc(reach as i32) {
            let Some(offset) = self.offset(tile) else { continue };
            let nearness = 1.0 - tile.distance_squared(source.tile) as f32 / (reach * reach);
            let level = nearness * nearness * nearness * strength * 255.0;
            for (texel, channel) in self.texels[offset..].iter_mut().zip(channels) {
                *texel = (*texel).max((channel * level) as u8);
            }
        }
    }
}

pub fn start_unlit(run: Res<Run>, mut glow: ResMut<Glow>, mut images: ResMut<Assets<Image>>) {
    let size = IVec2::new(run.seen.map.width(), run.seen.map.height());
    let texels = vec![0; size.element_product() as usize * 4];
    *glow = Glow { image: images.add(data_map(size)), size, texels, ..default() };
}

fn find_lamps(run: Res<Run>, mood: Res<Mood>, book: Res<ConfigFile>, mut glow: ResMut<Glow>) {
    let is_lamp = |&tile: &Pos| surface::has_lit_lamp(&run.seen, &mood, tile);
    let lamp = |tile| Source { tile, colour: linear(mood.lamp_light), reach: LAMP_REACH };
    glow.lamps = run.seen.map.positions().filter(is_lamp).map(lamp).collect();
    let map = &run.seen.map;
    glow.lamps.extend(map.positions().filter(|&tile| map.is_visible(tile)).filter_map(|tile| {
        let light = book.lights.get(&map.terrain(tile)?.id)?;
        Some(Source { tile, colour: linear(light.colour) * TERRAIN_STRENGTH, reach: light.reach })
    }));
    glow.dark = map.positions().filter(|&tile| map.is_dark(tile)).collect();
    glow.settled = false;
}

pub fn cast_glow(
    sources: Query<(&Source, &Fleeting)>,
    mut glow: ResMut<Glow>,
    mut images: ResMut<Assets<Image>>,
) {
    if glow.settled && sources.is_empty() {
        return;
    }
    glow.settled = sources.is_empty();
    glow.texels.fill(0);
    for tile in glow.dark.clone() {
        glow.offset(tile).into_iter().for_each(|offset| glow.texels[offset + 3] = u8::MAX);
    }
    for lamp in glow.lamps.clone() {
        glow.shine(lamp, LAMP_STRENGTH);
    }
    for (&source, timing) in sources.iter().filter(|(_, timing)| timing.progress() > 0.0) {
        glow.shine(source, Source::strength(timing.progress()));
    }
    if let Some(mut image) = images.get_mut(&glow.image) {
        image.data = Some(glow.texels.clone());
    }
}
