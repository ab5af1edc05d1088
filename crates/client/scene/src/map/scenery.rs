//! What stays where it is: stairs, props on the walls, and corpses.

use bevy::prelude::*;
use rules::{Observation, Pos};
use session::Run;

use super::light::{Light, ease_light};
use super::surface::{self, LANTERN};
use crate::pictures::{Shapes, Sprites};
use crate::space::{Layer, centre, linear, palette};
use crate::stamp::Stamp;
use crate::{Draw, OnFloor};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_scenery.in_set(Draw::Observe)).add_systems(
        Update,
        light_scenery.run_if(resource_changed::<Light>).after(ease_light).in_set(Draw::Animate),
    );
}

/// The width of the glow around a lantern.
const HALO_TILES: f32 = 2.0;

#[derive(Component, PartialEq)]
#[require(OnFloor)]
struct Scenery {
    tile: Pos,
    z: f32,
    picture: Handle<Image>,
    lighting: Lighting,
}

#[derive(Clone, Copy, PartialEq)]
enum Lighting {
    /// As the floor is.
    Ordinary,
    /// Bright from afar, and with some colour in memory, so that it can be found again.
    Landmark,
    /// Bright from afar.
    Flame,
    /// The glow around a flame, which is not remembered.
    Halo,
}

fn place_scenery(
    mut commands: Commands,
    run: Res<Run>,
    placed: Query<(Entity, &Scenery)>,
    shapes: Res<Shapes>,
    mut sprites: Sprites,
) {
    let mut missing = known_scenery(&run.seen, &shapes, &mut sprites);
    for (entity, scenery) in &placed {
        match missing.iter().position(|wanted| wanted == scenery) {
            Some(index) => _ = missing.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for scenery in missing {
        let scale = if scenery.lighting == Lighting::Halo { HALO_TILES } else { 1.0 };
        let transform = Transform::from_translation(centre(scenery.tile).extend(scenery.z))
            .with_scale(Vec3::splat(scale));
        commands.spawn((transform, Stamp::of(scenery.picture.clone()), scenery));
    }
}

fn known_scenery(seen: &Observation, shapes: &Shapes, sprites: &mut Sprites) -> Vec<Scenery> {
    let mut scenery = Vec::new();
    let z = Layer::Scenery.z();
    for tile in seen.map.positions() {
        if let Some(feature) = seen.map.terrain(tile).filter(|terrain| terrain.feature) {
            // A landmark may have two variants, which alternate by floor.
            let variant = sprites.named(&format!("{}_{}", feature.look.art, 2 - seen.floor % 2));
            let picture = variant.unwrap_or_else(|| sprites.of(&feature.look));
            scenery.push(Scenery { tile, z, picture, lighting: Lighting::Landmark });
        } else if let Some(prop) = surface::prop(&seen.map, tile) {
            let Some(picture) = sprites.named(prop) else { continue };
            let lighting = if prop == LANTERN { Lighting::Flame } else { Lighting::Ordinary };
            scenery.push(Scenery { tile, z, picture, lighting });
            if lighting == Lighting::Flame {
                let picture = shapes.halo.clone();
                scenery.push(Scenery { tile, z: z - 1.0, picture, lighting: Lighting::Halo });
            }
        }
    }
    for (index, thing) in seen.things.iter().enumerate() {
        let z = Layer::Things.z() + index as f32 * 0.01;
        scenery.push(Scenery {
            tile: thing.pos,
            z,
            picture: sprites.of(&thing.look),
            lighting: Lighting::Ordinary,
        });
    }
    scenery
}

fn light_scenery(light: Res<Light>, mut scenery: Query<(&Scenery, &mut Stamp)>) {
    for (scenery, mut stamp) in &mut scenery {
        let (brightness, memory) = (light.brightness(scenery.tile), light.memory(scenery.tile));
        let (tint, memory) = match scenery.lighting {
            Lighting::Ordinary => {
                ((LinearRgba::WHITE * brightness.lerp(1.0, memory)).with_alpha(1.0), memory)
            }
            Lighting::Landmark => (LinearRgba::WHITE, memory * 0.7),
            Lighting::Flame => (LinearRgba::WHITE, memory),
            Lighting::Halo => (linear(palette::FLAME).with_alpha(0.6 * (1.0 - memory)), 0.0),
        };
        stamp.set_if_neq(Stamp { memory, ..Stamp::tinted(scenery.picture.clone(), tint) });
    }
}
