// The forms of effects and auras. Each says, for one pixel of the art, how much of the accent and
// how much cover it has. `at` counts such pixels from the middle, and `half` is the way to a corner.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "shaders/common.wgsl"::{TAU, noise, off_beat, turned, zigzag}

struct Shape {
    colour: vec4<f32>,
    accent: vec4<f32>,
    size: vec2<f32>,
    angle: f32,
    time: f32,
    opacity: f32,
    seed: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shape: Shape;

// The quad is this much larger than the shape.
const MARGIN = 1.125;

const PLAIN = vec2(0.0, 1.0);
const ACCENT = vec2(1.0);

// Fast at first, and then slowing.
fn eased(time: f32) -> f32 {
    return 1.0 - pow(1.0 - saturate(time), 3.0);
}

fn throb(time: f32) -> f32 {
    return 0.5 + 0.5 * sin(time * 4.0);
}

// The part of a full turn.
fn bearing(at: vec2<f32>) -> f32 {
    return atan2(at.y, at.x) / TAU;
}

// Three flat shades from the rim to the heart, as a pixel artist would paint fire.
fn banded(heat: f32) -> vec2<f32> {
    return vec2(saturate(floor(heat * 3.6) / 2.0), step(0.0, heat) * select(0.75, 1.0, heat > 0.12));
}

fn ring(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let inside = (eased(time) - length(at / half)) * half.y;
    let trail = 1.0 - inside / (3.0 + sqrt(half.y) * (1.0 - time));
    let wake = pow(ceil(saturate(trail) * 3.0) / 3.0, 2.0) * 0.6;
    return select(vec2(0.0, wake), ACCENT, inside < 1.5) * step(0.0, inside);
}

// A ball of fire that swells, and burns out from the middle.
fn burst(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let billow = noise(at / (3.0 + half.y * 0.09) + shape.seed * 40.0);
    let out = length(at / half) / max(eased(time * 1.5), 0.01) + billow * 0.3 - 0.05;
    let hollow = out - (time * 1.7 - 0.45);
    return banded(min((1.0 - out) * 1.7, hollow * 2.0));
}

fn vortex(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let out = length(at / half) / (1.0 - time * time * 0.85);
    let arm = fract(bearing(at) * 4.0 + log(out + 0.05) * 1.3 + time * 3.5);
    let width = (1.0 - out) * 0.62;
    if out < 0.17 {
        return ACCENT;
    }
    return select(vec2(0.0, 0.3 * step(out, 0.75)), vec2(step(arm, width * 0.4), 0.9), arm < width);
}

fn pool(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let lobes = noise(normalize(at) * 2.0 + shape.seed * 40.0 + time * 1.5);
    let inside = (eased(time * 2.0) * (0.75 + 0.25 * lobes) - length(at / half)) * half.y;
    let ripple = step(fract(inside / 6.0 + time * 3.0), 0.17) * 0.3;
    return vec2(max(step(inside, 1.2), ripple), step(0.0, inside));
}

fn flame(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let place = at / half;
    let height = (place.y + 1.0) / 2.0 / max(sin(pow(saturate(time), 0.55) * TAU / 2.0), 0.01);
    let lick = noise(vec2(at.x / 4.5, at.y / 9.0 - time * 7.0) + shape.seed * 40.0);
    let body = 1.0 - length(vec2(place.x * 1.05, (height - 0.25) * select(1.3, 3.6, height < 0.25)));
    return banded(body * 1.15 - lick * (0.15 + height * 0.6));
}

// A thin line with three ticks, on a pale edge that lets black be seen on a dark figure.
fn ruler(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let drawn = max(at.x - half.x * (eased(time * 4.0) * 2.0 - 1.0), -half.x - at.x);
    let tick = max(off_beat(at.x, half.x / 2.0), max(abs(at.y) - half.y + 2.0, abs(at.x) - half.x * 0.6));
    let gap = max(min(abs(at.y), tick), drawn);
    return select(vec2(1.0, 0.85 * step(gap, 1.9)), PLAIN, gap < 0.9);
}

fn slash(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let along = at.x / half.x;
    let width = (1.0 - abs(along)) * half.y * 0.55 * (1.0 - time * 0.5);
    let gap = abs(at.y - zigzag(at.x / 7.0, shape.seed * 90.0) * half.y * 0.25) - width;
    let drawn = step(along, eased(time * 6.0) * 2.0 - 1.0) * step(abs(along), 1.0);
    return vec2(step(0.0, gap), step(gap, 1.8) * drawn);
}

// It jumps to a new path a few times while it lasts.
fn bolt(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let seed = shape.seed * 90.0 + floor(time * 4.0) * 7.0;
    let slack = saturate((half.x - abs(at.x)) / 14.0) * (half.y - 3.0);
    let gap = abs(at.y - zigzag(at.x / 11.0, seed) * slack);
    let fork = abs(at.y - zigzag(at.x / 17.0, seed + 3.0) * slack);
    let width = half.y * 0.11 * (1.2 - time * 0.6);
    let cover = max(step(gap, width + 1.3), max(step(fork, 0.7) * 0.8, step(gap, width + 4.0) * 0.2));
    return vec2(step(gap, width), cover * step(abs(at.x), half.x));
}

fn beam(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let along = at.x / half.x * 0.5 + 0.5;
    let swell = (0.35 + 0.65 * along) * (1.0 - time) * (0.85 + 0.15 * sin(at.x * 0.4 - time * 40.0));
    let tail = step(time * time, along) * step(along, 1.0);
    return banded(1.0 - abs(at.y) / max(half.y * swell, 0.01)) * tail;
}

fn web(at: vec2<f32>, half: vec2<f32>) -> vec2<f32> {
    let radius = length(at);
    let aside = off_beat(bearing(at) + 0.03, 0.125);
    let sagging = radius * (1.0 + aside * (0.125 - aside) * 42.0);
    let spoke = aside * TAU * radius < 0.55 && radius < half.y;
    let thread = off_beat(sagging, half.y / 3.4) < 0.55 && sagging < half.y * 0.95;
    return vec2(f32(spoke), f32(spoke || thread) * 0.9);
}

fn bubble(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let inside = (0.88 + 0.04 * throb(time) - length(at / half)) * half.y;
    if inside < 0.0 {
        return vec2(0.0, saturate(1.0 + inside / 4.0) * 0.4);
    }
    let gleam = inside > 3.0 && inside < 4.3 && off_beat(bearing(at) + time * 0.12, 0.5) < 0.06;
    return select(vec2(0.0, 0.07 + 0.55 * exp(-inside / 3.5)), vec2(0.8, 0.95), inside < 1.2 || gleam);
}

// A circle on the ground, with ripples that run out to it.
fn circle(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let inside = (1.0 - length(at / half)) * half.y;
    let ripple = step(fract(inside / half.y * 1.5 + time * 0.8), 0.14);
    let fill = vec2(ripple * 0.5, 0.7 + 0.2 * throb(time) + ripple * 0.3);
    return select(fill, ACCENT, inside < 1.2) * step(0.0, inside);
}

// Strips woven around a ball.
fn lattice(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let out = length(at / half) / (0.95 + 0.05 * throb(time));
    let bulged = at * (1.0 + 0.3 * out * out * out) + vec2(time * 3.0, 0.0);
    let strip = min(off_beat(bulged.x + bulged.y, 11.0), off_beat(bulged.x - bulged.y, 11.0)) < 0.9;
    let weave = select(vec2(0.0, 0.12 * out), vec2(0.3 * throb(time), 0.3 + 0.7 * out * out), strip);
    return select(weave, vec2(0.5, 1.0), out > 0.94) * step(out, 1.0);
}

// Tongues of energy that stream up a body.
fn blaze(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let place = at / half;
    let lick = noise(vec2(at.x / 3.5, at.y / 10.0 - time * 3.0));
    let body = 1.0 - length(vec2(place.x, (place.y + 0.25) * select(0.8, 1.4, place.y < -0.25)));
    let heat = body - lick * (0.26 + 0.22 * place.y);
    return vec2(step(heat, 0.07), step(0.0, heat) * select(0.5 + 0.15 * throb(time), 0.9, heat < 0.07));
}

// Three stars that circle a head.
fn stars(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    var nearest = 9.0;
    for (var star = 0.0; star < 3.0; star += 1.0) {
        let orbit = turned(vec2(1.0, 0.0), time * 3.5 + star * TAU / 3.0) * (half - 4.0);
        let gap = abs(at - floor(orbit) - 0.5);
        nearest = min(nearest, max(gap.x, gap.y) + min(gap.x, gap.y) * 2.0);
    }
    return vec2(step(nearest, 1.5), step(nearest, 3.5));
}

// A turning seal on the ground.
fn sigil(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
    let out = length(at / half);
    let rim = abs(out - 0.95) < 0.05 || abs(out - 0.62) < 0.04;
    let tooth = out > 0.62 && out < 0.95 && off_beat(bearing(at / half) + time * 0.05, 0.0834) < (0.95 - out) * 0.09;
    return select(vec2(0.0, 0.28 * step(out, 1.0)), vec2(f32(rim) * 0.08, 1.0), rim || tooth);
}

// Chosen before compiling, since a driver may keep all that it is given for each variant.
fn drawing(at: vec2<f32>, half: vec2<f32>, time: f32) -> vec2<f32> {
#if VARIANT == 0
    return ring(at, half, time);
#else if VARIANT == 1
    return burst(at, half, time);
#else if VARIANT == 2
    return vortex(at, half, time);
#else if VARIANT == 3
    return pool(at, half, time);
#else if VARIANT == 4
    return flame(at, half, time);
#else if VARIANT == 5
    return ruler(at, half, time);
#else if VARIANT == 6
    return slash(at, half, time);
#else if VARIANT == 7
    return bolt(at, half, time);
#else if VARIANT == 8
    return beam(at, half, time);
#else if VARIANT == 9
    return web(at, half);
#else if VARIANT == 10
    return bubble(at, half, time);
#else if VARIANT == 11
    return circle(at, half, time);
#else if VARIANT == 12
    return lattice(at, half, time);
#else if VARIANT == 13
    return blaze(at, half, time);
#else if VARIANT == 14
    return stars(at, half, time);
#else
    return sigil(at, half, time);
#endif
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // Pixels stay upright however the shape is turned.
    let upright = turned((in.uv - 0.5) * vec2(MARGIN, -MARGIN) * shape.size, shape.angle);
    let drawn = drawing(turned(floor(upright) + 0.5, -shape.angle), shape.size / 2.0, shape.time);
    let shade = mix(shape.colour, shape.accent, saturate(drawn.x));
    return vec4(shade.rgb, shade.a * saturate(drawn.y) * shape.opacity);
}
