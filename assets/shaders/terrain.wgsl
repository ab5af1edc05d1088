// Floors and walls: their shading, the light, the player's memory, domains and the aiming preview.

#import bevy_ecs_tilemap::common::{sprite_texture, sprite_sampler}
#import bevy_ecs_tilemap::vertex_output::MeshVertexOutput
#import "shaders/common.wgsl"::{luminance, remembered, sharpen}
#import "shaders/domain.wgsl"::under_domains

struct Mood {
    light: vec4<f32>,
    shadow: vec4<f32>,
    memory: vec4<f32>,
}

// One texel for each tile: brightness, in sight, known, and the bits below.
@group(3) @binding(0) var light_map: texture_2d<f32>;
@group(3) @binding(1) var light_sampler: sampler;
// One texel for each tile: the coloured light of lamps and techniques.
@group(3) @binding(4) var glow_map: texture_2d<f32>;
@group(3) @binding(5) var<uniform> mood: Mood;

// The neighbours that are wall where this tile is floor, or floor where it is wall.
const NORTH = 1u;
const EAST = 2u;
const WEST = 4u;
const NORTH_WEST = 8u;
// The neighbours that show a wall's face.
const FACE_EAST = 16u;
const FACE_WEST = 32u;

const TILE = 32.0;
// The rows of wall top above a face.
const LEDGE = 11.0;
// The sheets before this are walls, top and face in turn.
const FIRST_FLOOR_SHEET = 6;
// Equal to the camera's clear colour.
const DARKNESS = vec3(0.0015, 0.0012, 0.003);

// The distance to a side, or a great one if that side is not in `edges`.
fn gap(edges: u32, side: u32, span: f32) -> f32 {
    return select(TILE, span, (edges & side) != 0u);
}

fn floor_shade(edges: u32, at: vec2<f32>) -> f32 {
    let north = gap(edges, NORTH, at.y) / 13.0;
    let west = gap(edges, WEST, at.x) / 8.0;
    let east = gap(edges, EAST, TILE - at.x) / 3.0;
    let corner = gap(edges, NORTH_WEST, length(at / vec2(8.0, 13.0)));
    return mix(0.36, 1.0, saturate(min(min(north, west), min(east, corner))));
}

// A dark line and a bright rim where a wall's top ends.
fn wall_shade(edges: u32, at: vec2<f32>, is_top: bool) -> f32 {
    let sides = edges | select(0u, (edges & (FACE_EAST | FACE_WEST)) >> 3u, is_top && at.y > LEDGE);
    let across = min(gap(sides, WEST, at.x), gap(sides, EAST, TILE - at.x));
    let inset = min(gap(sides, NORTH, at.y), across);
    let rim = select(1.0, 2.3, inset < 2.0 && (is_top || at.y < LEDGE));
    return select(rim, 0.3, inset < 0.7);
}

@fragment
fn fragment(in: MeshVertexOutput) -> @location(0) vec4<f32> {
    let at = in.uv.zw * TILE;
    let cell = vec2<f32>(vec2(in.tile_id % 4, in.tile_id / 4)) * TILE;
    let texel = cell + clamp(sharpen(at), vec2(0.5), vec2(TILE - 0.5));
    let atlas_size = vec2<f32>(textureDimensions(sprite_texture));
    let surface = textureSampleLevel(sprite_texture, sprite_sampler, texel / atlas_size, 0.0).rgb;

    // The tilemap counts rows from the bottom, and the light map from the top.
    let size = textureDimensions(light_map);
    let tile = vec2(in.storage_position.x, size.y - 1u - in.storage_position.y);
    let place = vec2<f32>(tile) + in.uv.zw;
    let light = textureSampleLevel(light_map, light_sampler, place / vec2<f32>(size), 0.0);
    let edges = u32(textureLoad(light_map, tile, 0).a * 255.0 + 0.5);

    let sheet = in.tile_id / 16;
    let is_floor = sheet >= FIRST_FLOOR_SHEET;
    let shade = select(wall_shade(edges, at, (sheet & 1) == 0) * 0.8, floor_shade(edges, at), is_floor);
    let shaded = surface * shade;
    let lit = shaded * mix(mood.shadow.rgb, mood.light.rgb, light.r) * light.r * light.r * 1.72;
    let in_sight = smoothstep(0.25, 0.8, light.g / max(light.b, 0.01));
    var colour = mix(remembered(shaded, mood.memory.rgb), lit, in_sight);
#if VARIANT != 0
    colour = under_domains(#{VARIANT}u, colour, place, shade, is_floor, in_sight);
#endif

    // A preview recolours by brightness, because translucent blue over wood would turn grey.
    let inset = min(min(at.x, at.y), TILE - max(at.x, at.y));
    let grain = luminance(surface) * 2.8 + select(0.0, 0.3, inset < 0.7);
    // A warm colour must outshine the wood to be told from it.
    let tone = grain * (1.0 + 0.9 * saturate(in.color.r - in.color.b));
    colour = mix(colour, in.color.rgb * tone, in.color.a);

    // Coloured light displaces the player's, or blue on wood would come out grey.
    let glow = textureSampleLevel(glow_map, light_sampler, place / vec2<f32>(size), 0.0).rgb * in_sight;
    let displaced = saturate(max(glow.r, max(glow.g, glow.b)) * 1.5) * 0.7;
    colour = colour * (1.0 - displaced) + glow * (sqrt(luminance(shaded)) * 1.45);

    // The unknown, and the end of the map, fade in from half a tile away.
    let margin = min(place, vec2<f32>(size) - place);
    let known = smoothstep(0.5, 0.92, light.b * saturate(min(margin.x, margin.y) + 0.5));
    return vec4(mix(DARKNESS, colour, known * known), 1.0);
}
