//! What stays where it is: landmarks, furniture, props on the walls, signs, corpses and dropped items.

use bevy::prelude::*;
use rules::{Colour, Observation, Pos, TerrainView, ThingView};
use session::{Art, Run};

use super::ground::{Grounds, lay_grounds};
use super::light::{Light, ease_light};
use super::mood::Mood;
use super::{dressing, surface};
use crate::effects::ConfigFile;
use crate::pictures::{Shapes, Sprites};
use crate::pulse::Pulse;
use crate::space::{Layer, TILE, TOWERING, centre, linear, palette};
use crate::sprite_material::SpriteMaterial;
use crate::{Draw, OnFloor};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, flicker.in_set(Draw::Animate));
    app.add_systems(Update, place_scenery.after(lay_grounds).in_set(Draw::Observe)).add_systems(
        Update,
        light_scenery.run_if(resource_changed::<Light>).after(ease_light).in_set(Draw::Animate),
    );
}

/// The width of a glow, in tiles.
const HALO_TILES: f32 = 2.0;

/// How bright the memory of a dark tile is beside that of a lit one, as in the terrain shader.
const DARK_MEMORY: f32 = 0.3;

/// The one thing on the floor that is not there to be picked up.
const CORPSE: &str = "corpse";

/// Items that share a tile shrink to this, and take these places in turn.
const PILED_SCALE: f32 = 2.0 / 3.0;
const PILE: [Vec2; 4] =
    [Vec2::new(-8.0, 6.0), Vec2::new(8.0, -6.0), Vec2::new(8.0, 8.0), Vec2::new(-8.0, -8.0)];

#[derive(Component, PartialEq)]
#[require(OnFloor)]
struct Scenery {
    tile: Pos,
    transform: Transform,
    picture: Handle<Image>,
    lighting: Lighting,
}

impl Scenery {
    fn new(tile: Pos, z: f32, picture: Handle<Image>, lighting: Lighting) -> Self {
        let transform = Transform::from_translation(centre(tile).extend(z));
        Self { tile, transform, picture, lighting }
    }

    fn halo(tile: Pos, colour: Colour, shapes: &Shapes) -> Self {
        let z = Layer::Scenery.z() - 1.0;
        let halo = Self::new(tile, z, shapes.halo.clone(), Lighting::Halo(colour));
        Self { transform: halo.transform.with_scale(Vec3::splat(HALO_TILES)), ..halo }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Lighting {
    /// As the floor is.
    Ordinary,
    /// Bright from afar, and with some colour in memory, so that it can be found again.
    Landmark,
    /// Bright from afar.
    Flame,
    /// The same, and it wavers.
    Fire,
    /// A glow, which is not remembered.
    Halo(Colour),
    /// The chains over sealed stairs.
    Seal,
}

fn place_scenery(
    mut commands: Commands,
    (grounds, book, art): (Res<Grounds>, Res<ConfigFile>, Res<Art>),
    run: Res<Run>,
    mood: Res<Mood>,
    placed: Query<(Entity, &Scenery)>,
    shapes: Res<Shapes>,
    mut sprites: Sprites,
) {
    let mut missing = known_scenery(&run.seen, &mood, &shapes, &mut sprites);
    missing.extend(furniture(&run.seen, &grounds, &book, &art, &mut sprites));
    for (entity, scenery) in &placed {
        match missing.iter().position(|wanted| wanted == scenery) {
            Some(index) => _ = missing.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for scenery in missing {
        commands.spawn((scenery.transform, SpriteMaterial::of(scenery.picture.clone()), scenery));
    }
}

fn known_scenery(
    seen: &Observation,
    mood: &Mood,
    shapes: &Shapes,
    sprites: &mut Sprites,
) -> Vec<Scenery> {
    let mut scenery = Vec::new();
    for tile in seen.map.positions() {
        if let Some(feature) = seen.map.terrain(tile).filter(|terrain| terrain.feature) {
            scenery.extend(landmark(tile, feature, seen.floor, shapes, sprites));
        } else if let Some(prop) = surface::wall_prop(seen, mood, tile) {
            let Some(picture) = sprites.named(prop) else { continue };
            let is_lamp = *prop == mood.lamp;
            let lighting = if is_lamp { Lighting::Flame } else { Lighting::Ordinary };
            scenery.push(Scenery::new(tile, Layer::Scenery.z(), picture, lighting));
            scenery.extend(is_lamp.then(|| Scenery::halo(tile, mood.lamp_light, shapes)));
        }
    }
    let (signs, things): (Vec<_>, Vec<_>) = seen.things.iter().partition(|thing| thing.sign);
    for sign in signs {
        let z = Layer::Scenery.z() + 2.0;
        scenery.push(Scenery::new(sign.pos, z, sprites.of(&sign.look), Lighting::Landmark));
    }
    let (corpses, items): (Vec<_>, Vec<_>) =
        things.into_iter().partition(|thing| thing.look.art == CORPSE);
    for corpse in corpses {
        let picture = sprites.of(&corpse.look);
        scenery.push(Scenery::new(corpse.pos, Layer::Things.z(), picture, Lighting::Ordinary));
    }
    scenery.extend(dropped(&items, shapes, sprites));
    scenery
}

/// The terrain with a picture of its own that is not part of the floor.
fn furniture(
    seen: &Observation,
    grounds: &Grounds,
    book: &ConfigFile,
    art: &Art,
    sprites: &mut Sprites,
) -> Vec<Scenery> {
    let mut pieces = Vec::new();
    for tile in seen.map.positions() {
        let Some(terrain) = seen.map.terrain(tile).filter(|it| it.sprite && !it.feature) else {
            continue;
        };
        let lighting = match book.lights.get(&terrain.id) {
            Some(light) if light.flickers => Lighting::Fire,
            Some(_) => Lighting::Flame,
            None => Lighting::Ordinary,
        };
        let own = grounds.sheet(tile).is_none().then(|| {
            let name = dressing::varied(&terrain.look.art, art, seen.floor, tile);
            sprites.named(&name).unwrap_or_else(|| sprites.of(&terrain.look))
        });
        let borders = dressing::borders(seen, art, terrain, tile);
        let pictures = own.into_iter().chain(borders.iter().filter_map(|it| sprites.named(it)));
        pieces.extend(pictures.enumerate().map(|(above, picture)| {
            Scenery::new(tile, Layer::Scenery.z() + above as f32 * 0.1, picture, lighting)
        }));
    }
    pieces
}

/// Each flame in sight leans and leaps in its own time.
fn flicker(mut pulse: Pulse, run: Res<Run>, mut scenery: Query<(&Scenery, &mut Transform)>) {
    const BEATS_A_SECOND: f32 = 7.0;
    for (fire, mut transform) in &mut scenery {
        if fire.lighting == Lighting::Fire && run.seen.map.is_visible(fire.tile) {
            let beat =
                (pulse.seconds() * BEATS_A_SECOND) as i32 + fire.tile.x * 3 + fire.tile.y * 5;
            let height = if beat % 3 == 0 { 1.125 } else { 1.0 };
            transform.scale = Vec3::new(if beat % 4 < 2 { 1.0 } else { -1.0 }, height, 1.0);
            transform.translation.y = centre(fire.tile).y + (height - 1.0) * TILE / 2.0;
        }
    }
}

fn landmark(
    tile: Pos,
    feature: &TerrainView,
    floor: u32,
    shapes: &Shapes,
    sprites: &mut Sprites,
) -> Vec<Scenery> {
    let z = Layer::Scenery.z();
    // A landmark may have two variants, which alternate by floor.
    let variant = sprites.named(&format!("{}_{}", feature.look.art, 2 - floor % 2));
    let picture = variant.unwrap_or_else(|| sprites.of(&feature.look));
    let glow = if feature.sealed { palette::SEAL } else { feature.look.colour };
    let mut parts =
        vec![Scenery::new(tile, z, picture, Lighting::Landmark), Scenery::halo(tile, glow, shapes)];
    // A gate stands as tall as its keeper, and has chains in its own picture.
    if feature.look.art.contains("gate") {
        for part in &mut parts {
            part.transform.scale *= TOWERING;
            part.transform.translation.y += (TOWERING - 1.0) * TILE / 2.0;
        }
    } else if feature.sealed {
        parts.push(Scenery::new(tile, z + 1.0, shapes.seal.clone(), Lighting::Seal));
    }
    parts
}

fn dropped(items: &[&ThingView], shapes: &Shapes, sprites: &mut Sprites) -> Vec<Scenery> {
    let mut scenery = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let sharing = |others: &[&ThingView]| others.iter().filter(|it| it.pos == item.pos).count();
        let beneath = sharing(&items[..index]);
        let z = Layer::Things.z() + 1.0 + beneath as f32 * 0.01;
        let mut lying = Scenery::new(item.pos, z, sprites.of(&item.look), Lighting::Landmark);
        if sharing(items) > 1 {
            lying.transform.translation += PILE[beneath % PILE.len()].extend(0.0);
            lying.transform.scale = Vec3::splat(PILED_SCALE);
        }
        scenery.push(lying);
        scenery.extend((beneath == 0).then(|| Scenery::halo(item.pos, palette::GOLD, shapes)));
    }
    scenery
}

fn light_scenery(
    run: Res<Run>,
    light: Res<Light>,
    mood: Res<Mood>,
    mut scenery: Query<(&Scenery, &mut SpriteMaterial)>,
) {
    for (scenery, mut surface) in &mut scenery {
        let (brightness, memory) = (light.brightness(scenery.tile), light.memory(scenery.tile));
        let (tint, memory) = match scenery.lighting {
            Lighting::Ordinary => {
                ((LinearRgba::WHITE * brightness.lerp(1.0, memory)).with_alpha(1.0), memory)
            }
            Lighting::Landmark => (LinearRgba::WHITE, memory * 0.7),
            Lighting::Flame | Lighting::Fire => (LinearRgba::WHITE, memory),
            Lighting::Halo(colour) => (linear(colour).with_alpha(0.6 * (1.0 - memory)), 0.0),
            Lighting::Seal => (linear(palette::SEAL), memory * 0.7),
        };
        let is_lost = scenery.lighting == Lighting::Ordinary && run.seen.map.is_dark(scenery.tile);
        let memory =
            (linear(mood.memory) * if is_lost { DARK_MEMORY } else { 1.0 }).with_alpha(memory);
        let is_seal = scenery.lighting == Lighting::Seal;
        let outline = linear(palette::OUTLINE).with_alpha(is_seal.into());
        surface.set_if_neq(SpriteMaterial {
            memory,
            outline,
            soft: matches!(scenery.lighting, Lighting::Halo(_)),
            ..SpriteMaterial::tinted(scenery.picture.clone(), tint)
        });
    }
}
