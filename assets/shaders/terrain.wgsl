// Floors and walls: their shading, the light, the player's memory, domains and the aiming preview.

#import bevy_ecs_tilemap::common::{VertexInput, sprite_texture, sprite_sampler}
#import bevy_ecs_tilemap::square::get_mesh
#import bevy_sprite::mesh2d_view_bindings::view
#import "shaders/common.wgsl"::{DARKNESS, luminance, remembered}
#import "shaders/domain.wgsl"::{Claim, Claims, claims_on, folded, under_domains, unfolded}

struct Mood {
    light: vec4<f32>,
    shadow: vec4<f32>,
    memory: vec4<f32>,
    // The mean luminance of each sheet of walls, and then of the floor.
    brightness: array<vec4<f32>, 2>,
}

// One texel for each tile: brightness, in sight, known, and the bits below.
@group(3) @binding(0) var light_map: texture_2d<f32>;
@group(3) @binding(1) var light_sampler: sampler;
// One texel for each tile: the coloured light of lamps and techniques, and whether it is dark.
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

// How bright the memory of a dark tile is, beside that of a lit one.
const DARK_MEMORY = 0.3;
// How bright the tops of walls, their faces and floors are in memory, before the mood's tint.
const TOP_MEMORY = 0.26;
const FACE_MEMORY = 0.14;
const FLOOR_MEMORY = 0.04;

const TILE = 32.0;
// The rows of wall top above a face.
const LEDGE = 11.0;
// The sheets before this are walls, top and face in turn.
const FIRST_FLOOR_SHEET = 6;

// What a tile's corners work out once, for all of its pixels.
struct Tile {
    @builtin(position) position: vec4<f32>,
    // In the art's pixels from the tile's corner, and in tiles from the floor's.
    @location(0) point: vec4<f32>,
    @location(1) @interpolate(flat) wash: vec4<f32>,
    // The corner of its cell in the atlas, and whether it is a floor or a wall's top.
    @location(2) @interpolate(flat) cell: vec4<f32>,
    // North, east, west and north-west: 0 where there is an edge, and far where there is none.
    @location(3) @interpolate(flat) edges: vec4<f32>,
    // East and west, the same for the faces of walls; then what memory multiplies its sheet by, and
    // a quarter of a screen pixel in the art's.
    @location(4) @interpolate(flat) faces: vec4<f32>,
    @location(5) @interpolate(flat) first_look: vec4<f32>,
    @location(6) @interpolate(flat) first_span: vec4<f32>,
    @location(7) @interpolate(flat) first_beyond: vec4<f32>,
    @location(8) @interpolate(flat) second_look: vec4<f32>,
    @location(9) @interpolate(flat) second_span: vec4<f32>,
    // For each quarter of the tile, the four texels of the light map that it lies between, a byte to each.
    @location(10) @interpolate(flat) brightness: vec4<i32>,
    @location(11) @interpolate(flat) announced_look: vec4<f32>,
    @location(12) @interpolate(flat) announced_span: vec4<f32>,
    // The same, with three bits for being in sight over four for being known.
    @location(13) @interpolate(flat) knowledge: vec4<i32>,
    // From the glow map, which is smooth enough to be read at the corners.
    @location(14) lamps: vec4<f32>,
}

fn light_bytes(tile: vec2<i32>) -> vec2<i32> {
    let light = textureLoad(light_map, clamp(tile, vec2(0), vec2<i32>(textureDimensions(light_map)) - 1), 0);
    let steps = vec3<i32>(round(light.rgb * vec3(127.0, 7.0, 15.0)));
    return vec2(steps.r, steps.g * 16 + steps.b);
}

// The light of the four tiles that meet at a tile's north-west corner.
fn light_around(tile: vec2<i32>) -> vec2<i32> {
    let above = light_bytes(tile - 1) + light_bytes(tile - vec2(0, 1)) * 0x100;
    return above + (light_bytes(tile - vec2(1, 0)) + light_bytes(tile) * 0x100) * 0x10000;
}

@vertex
fn vertex(in: VertexInput) -> Tile {
    var out: Tile;
    out.position = view.clip_from_world * get_mesh(in.v_index, vec3(in.position.xy, 0.0)).world_position;
    // The tilemap counts rows from the bottom, and the light map from the top.
    let tile = vec2(in.position.x, f32(textureDimensions(light_map).y) - 1.0 - in.position.y);
    let number = in.v_index % 4u;
    let corner = vec2(f32(number >= 2u), f32(number == 0u || number == 3u));
    out.point = vec4(corner * TILE, tile + corner);
    out.wash = in.color;

    let index = i32(in.uv.z);
    let sheet = index / 16;
    let is_floor = sheet >= FIRST_FLOOR_SHEET;
    out.cell = vec4(vec2<f32>(vec2(index % 4, index / 4)) * TILE, f32(is_floor), f32((sheet & 1) == 0));
    let edges = u32(textureLoad(light_map, vec2<i32>(tile), 0).a * 255.0 + 0.5);
    out.edges = vec4<f32>((vec4(edges) & vec4(NORTH, EAST, WEST, NORTH_WEST)) == vec4(0u)) * TILE;
    let kind = min(sheet, FIRST_FLOOR_SHEET);
    let recalled = select(select(FACE_MEMORY, TOP_MEMORY, (sheet & 1) == 0), FLOOR_MEMORY, is_floor);
    let faces = vec2<f32>((vec2(edges) & vec2(FACE_EAST, FACE_WEST)) == vec2(0u)) * TILE;
    let quarter = 0.5 / (view.clip_from_world[0].x * view.viewport.z);
    out.faces = vec4(faces, recalled / mood.brightness[kind / 4][kind % 4], quarter);
    out.lamps = textureSampleLevel(glow_map, light_sampler, (tile + corner) / vec2<f32>(textureDimensions(glow_map)), 0.0);
    let quarters = array(
        light_around(vec2<i32>(tile)),
        light_around(vec2<i32>(tile) + vec2(1, 0)),
        light_around(vec2<i32>(tile) + vec2(0, 1)),
        light_around(vec2<i32>(tile) + 1),
    );
    out.brightness = vec4(quarters[0].x, quarters[1].x, quarters[2].x, quarters[3].x);
    out.knowledge = vec4(quarters[0].y, quarters[1].y, quarters[2].y, quarters[3].y);
#if VARIANT != 0
    let claims = claims_on(vec2<i32>(tile));
    out.first_look = claims.first.look;
    out.first_span = claims.first.span;
    out.first_beyond = claims.first.beyond;
    out.second_look = folded(claims.second);
    out.second_span = claims.second.span;
    out.announced_look = folded(claims.announced);
    out.announced_span = claims.announced.span;
#endif
    return out;
}

// The shadow that walls cast on a floor.
fn floor_shade(in: Tile, at: vec2<f32>) -> f32 {
    let sides = (vec3(at.y, TILE - at.x, at.x) + in.edges.xyz) * (1.0 / vec3(13.0, 3.0, 8.0));
    let corner = length(at * (1.0 / vec2(8.0, 13.0))) + in.edges.w;
    return mix(0.36, 1.0, saturate(min(min(sides.x, sides.y), min(sides.z, corner))));
}

// A dark line and a bright rim where a wall's top ends.
fn wall_shade(in: Tile, at: vec2<f32>) -> f32 {
    let is_top = in.cell.w > 0.0;
    let ends = select(in.edges.yz, min(in.edges.yz, in.faces.xy), is_top && at.y > LEDGE);
    let inset = min(at.y + in.edges.x, min(TILE - at.x + ends.x, at.x + ends.y));
    let rim = select(1.0, 2.3, inset < 2.0 && (is_top || at.y < LEDGE));
    return select(rim, 0.3, inset < 0.7);
}

fn texel(in: Tile, at: vec2<f32>) -> vec3<f32> {
    let within = in.cell.xy + clamp(at, vec2(0.5), vec2(TILE - 0.5));
    return textureSampleLevel(sprite_texture, sprite_sampler, within / vec2<f32>(textureDimensions(sprite_texture)), 0.0).rgb;
}

// Brightness, being in sight and being known, blended by hand because a software sampler is slower.
fn light_at(in: Tile, at: vec2<f32>) -> vec3<f32> {
    let beyond = at >= vec2(TILE / 2.0);
    let part = at / TILE + select(vec2(0.5), vec2(-0.5), beyond);
    let row = select(vec4(in.brightness.xy, in.knowledge.xy), vec4(in.brightness.zw, in.knowledge.zw), beyond.y);
    let bytes = select(row.xz, row.yw, beyond.x);
    let places = vec4(1, 0x100, 0x10000, 0x1000000);
    let weights = vec2(1.0 - part.x, part.x).xyxy * vec2(1.0 - part.y, part.y).xxyy / vec4<f32>(places);
    return vec3(
        dot(weights, vec4<f32>(vec4(bytes.x) & (places * 127))) / 127.0,
        dot(weights, vec4<f32>(vec4(bytes.y) & (places * 112))) / 112.0,
        dot(weights, vec4<f32>(vec4(bytes.y) & (places * 15))) / 15.0,
    );
}

@fragment
fn fragment(in: Tile) -> @location(0) vec4<f32> {
    let at = in.point.xy;
    // Two texels keep the pixels even at 150%, and cost less than blending four.
    let stored = (texel(in, at - in.faces.w) + texel(in, at + in.faces.w)) * 0.5;
    // From sRGB, to within a fifth of a percent.
    let surface = stored * (stored * (stored * 0.305306 + 0.682171) + 0.012523);

    let size = vec2<f32>(textureDimensions(light_map));
    let place = in.point.zw;
    let light = light_at(in, at);

    let is_floor = in.cell.z > 0.0;
    let shade = select(wall_shade(in, at) * 0.8, floor_shade(in, at), is_floor);
    let shaded = surface * shade;
    let lit = shaded * mix(mood.shadow.rgb, mood.light.rgb, light.r) * light.r * light.r * 1.72;
    let in_sight = smoothstep(0.25, 0.8, light.g / max(light.b, 0.01));
    let lamps = in.lamps;
    var colour = mix(remembered(shaded * in.faces.z, mood.memory.rgb * mix(1.0, DARK_MEMORY, lamps.a)), lit, in_sight);
    var unknown = DARKNESS;
#if VARIANT != 0
    let claims = Claims(
        Claim(in.first_look, in.first_span, in.first_beyond),
        unfolded(in.second_look, in.second_span),
        unfolded(in.announced_look, in.announced_span),
    );
    let claimed = under_domains(claims, colour, place, shade, is_floor, in_sight);
    colour = claimed.known;
    unknown += claimed.unknown;
#endif

    // A preview recolours by brightness, because translucent blue over wood would turn grey.
    let inset = min(min(at.x, at.y), TILE - max(at.x, at.y));
    let grain = luminance(surface) * 2.8 + select(0.0, 0.3, inset < 0.7);
    // A warm colour must outshine the wood to be told from it.
    let tone = grain * (1.0 + 0.9 * saturate(in.wash.r - in.wash.b));
    colour = mix(colour, in.wash.rgb * tone, in.wash.a);

    // Coloured light displaces the player's, or blue on wood would come out grey.
    let glow = lamps.rgb * in_sight;
    let displaced = saturate(max(glow.r, max(glow.g, glow.b)) * 1.5) * 0.7;
    colour = colour * (1.0 - displaced) + glow * (sqrt(luminance(shaded)) * 1.45);

    // The unknown, and the end of the map, fade in from half a tile away.
    let margin = min(place, size - place);
    let known = smoothstep(0.5, 0.92, light.b * saturate(min(margin.x, margin.y) + 0.5));
    return vec4(mix(unknown, colour, known * known), 1.0);
}
