//! Recoloured floor: the preview of an aim, and the flare of a cast.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_ecs_tilemap::prelude::*;
use rules::Pos;
use session::Animation;

use super::tiles::Tile;
use crate::Draw;
use crate::marks::Preview;

pub fn plugin(app: &mut App) {
    app.init_resource::<Flares>()
        .add_systems(Update, (|mut flares: ResMut<Flares>| flares.0.clear()).in_set(Draw::Clear))
        .add_systems(Update, wash_tiles.in_set(Draw::Animate));
}

const FLARE_SECONDS: f32 = 0.4;

/// How much brighter than a preview a flare begins.
const FLARE_BRIGHTNESS: f32 = 3.5;

/// The tiles that are flaring, with what is left of each flare as its alpha.
#[derive(Resource, Default)]
pub struct Flares(HashMap<Pos, LinearRgba>);

impl Flares {
    /// Makes a tile flare in a colour.
    pub fn ignite(&mut self, tile: Pos, colour: LinearRgba) {
        self.0.insert(tile, colour);
    }

    /// Each flare with its tile.
    pub fn burning(&self) -> impl Iterator<Item = (Pos, LinearRgba)> {
        self.0.iter().map(|(&tile, &colour)| (tile, colour))
    }
}

fn wash_tiles(
    time: Res<Time<Animation>>,
    preview: Preview,
    mut flares: ResMut<Flares>,
    mut tiles: Query<(&Tile, &mut TileColor)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (aimed, aim_colour) = (preview.tiles(), preview.colour());
    for (Tile(tile), mut colour) in &mut tiles {
        let wash = match flares.0.get(tile) {
            _ if aimed.contains(tile) => aim_colour,
            Some(&flare) => {
                // It dims before it thins, since a colour half mixed with wood looks grey.
                let glow = flare * 0.6.lerp(FLARE_BRIGHTNESS, flare.alpha);
                glow.with_alpha((flare.alpha * 3.0).min(1.0))
            }
            None => LinearRgba::NONE,
        };
        if colour.0 != wash.into() {
            colour.0 = wash.into();
        }
    }
    flares.0.retain(|_, flare| {
        redraw.write(RequestRedraw);
        flare.alpha -= time.delta_secs() / FLARE_SECONDS;
        flare.alpha > 0.0
    });
}
