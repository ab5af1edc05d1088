// Shared by the terrain and by everything that stands on it.

// Equal to the backdrop.
const DARKNESS: vec3<f32> = vec3(0.0015, 0.0012, 0.003);

fn luminance(colour: vec3<f32>) -> f32 {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

// How something looks when it is remembered but out of sight.
fn remembered(colour: vec3<f32>, tint: vec3<f32>) -> vec3<f32> {
    return mix(vec3(luminance(colour)), colour, 0.1) * tint + vec3(0.003, 0.003, 0.008);
}

const TAU: f32 = 6.2831853;

// A number from 0 to 1 that depends only on its argument.
fn hash(at: vec2<f32>) -> f32 {
    var mixed = fract(at.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

// Smooth noise from 0 to 1, with about one feature in each unit.
fn noise(at: vec2<f32>) -> f32 {
    let cell = floor(at);
    let part = smoothstep(vec2(0.0), vec2(1.0), fract(at));
    let lower = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), part.x);
    let upper = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), part.x);
    return mix(lower, upper, part.y);
}

// A jagged line from -1 to 1, with a corner at each whole number.
fn zigzag(along: f32, seed: f32) -> f32 {
    let corner = floor(along);
    return mix(hash(vec2(corner, seed)), hash(vec2(corner + 1.0, seed)), fract(along)) * 2.0 - 1.0;
}

// The distance to the nearest multiple of `period`.
fn off_beat(value: f32, period: f32) -> f32 {
    return abs(value - round(value / period) * period);
}

fn turned(at: vec2<f32>, angle: f32) -> vec2<f32> {
    return vec2(at.x * cos(angle) - at.y * sin(angle), at.x * sin(angle) + at.y * cos(angle));
}
