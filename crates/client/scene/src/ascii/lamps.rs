//! Coloured light that stays where it is: lamps, fires and landmarks. Walls cast shadows in it.

use bevy::prelude::*;
use rules::{MapView, Pos};

use super::cell::{Rgb, deepened};
use super::noise::waver;
use super::page::{middle, tile_at, whole};

/// How many times a second a flame's light changes its course.
const FLICKER_BEATS: f32 = 7.0;

/// A source of light, with the tiles that it reaches.
pub struct Lamp {
    tile: Pos,
    colour: Rgb,
    /// How much its strength wavers, from 0 to 1.
    flicker: f32,
    falls_on: Vec<(Pos, f32)>,
}

impl Lamp {
    /// A light on a tile, of which nothing is left after `reach` tiles.
    pub fn new(map: &MapView, tile: Pos, colour: Rgb, reach: f32, flicker: f32) -> Self {
        let in_sight = tile.disc(reach as i32).filter(|&it| map.is_visible(it));
        let falls_on = in_sight
            .filter(|&it| is_clear(map, tile, it))
            .map(|it| (it, falloff(middle(it).distance(middle(tile)), reach)))
            .collect();
        Self { tile, colour: deepened(colour), flicker, falls_on }
    }

    /// What it gives each tile at a time.
    pub fn shine(&self, seconds: f32) -> impl Iterator<Item = (Pos, Rgb)> {
        let colour =
            self.colour * (1.0 + self.flicker * waver(whole(self.tile), seconds * FLICKER_BEATS));
        self.falls_on.iter().map(move |&(tile, strength)| (tile, colour * strength))
    }
}

/// What is left of a light at a distance, from 0 to 1.
pub fn falloff(distance: f32, reach: f32) -> f32 {
    (1.0 - distance / (reach + 0.5)).max(0.0).powi(2)
}

/// Adds a light to those on a tile, so that a field of flames is little brighter than two.
pub fn gather(sum: &mut Rgb, light: Rgb) {
    *sum += light * (1.0 - sum.max_element()).max(0.0);
}

fn is_clear(map: &MapView, from: Pos, to: Pos) -> bool {
    let steps = (whole(to) - whole(from)).abs().max_element();
    let step = |done| tile_at(middle(from).lerp(middle(to), done as f32 / steps as f32));
    (1..steps).map(step).all(|tile| map.terrain(tile).is_none_or(|it| !it.opaque))
}
