// Domains, as the terrain shader lays them over the floor. In a pattern, `at` counts the art's
// pixels from the domain's centre.

#import "shaders/common.wgsl"::{TAU, hash, luminance, noise, off_beat, turned, zigzag}

struct Spread {
    colour: vec4<f32>,
    centre: vec2<f32>,
    reach: f32,
    pattern: u32,
}

struct Spreads {
    slots: array<Spread, 8>,
    time: f32,
}

// One texel for each tile, with a bit for each slot that covers it.
@group(3) @binding(2) var coverage: texture_2d<f32>;
@group(3) @binding(3) var<uniform> spreads: Spreads;

const TILE = 32.0;
const NOBODY = 8u;
const ANNOUNCED = 0u;

// Stars, and a disc of light that winds into the dark.
fn cosmos(at: vec2<f32>, colour: vec3<f32>, time: f32) -> vec3<f32> {
    let radius = length(at);
    let wound = turned(at, radius * 0.014 - time * 0.12);
    let cloud = floor(noise(wound / vec2(44.0, 20.0)) * 5.0) / 5.0;
    let streak = noise(vec2(radius * 0.45, 0.0) + wound / radius * 1.5);
    let disc = floor(exp(-pow(abs(radius - 50.0) / 17.0, 2.0)) * streak * 5.0) / 5.0;
    let cell = floor(at / 13.0);
    let chance = hash(cell + 50.0);
    let gap = abs(at - cell * 13.0 - floor(vec2(hash(cell + 90.0), hash(cell + 130.0)) * 8.0) - 2.5);
    let twinkle = 0.6 + 0.4 * sin(time * 3.0 + chance * 90.0);
    let star = step(0.55, chance) * step(gap.x + gap.y, select(0.5, 1.5, chance > 0.94)) * twinkle;
    let sky = colour * colour * (0.07 + cloud * cloud * 0.5) * smoothstep(12.0, 44.0, radius);
    return sky + colour * (disc * 0.8 + 0.015) + star * mix(colour, vec3(1.0), 0.7);
}

// Liquid shadow, from which eyes look up.
fn ink(at: vec2<f32>, colour: vec3<f32>, time: f32) -> vec3<f32> {
    let swell = noise(at / vec2(46.0, 30.0) + vec2(time * 0.12, 20.0));
    let wave = fract(swell * 3.0 + length(at) / 42.0 - time * 0.22);
    let shade = select(select(0.07, 0.13, wave < 0.5), select(0.24, 0.6, wave < 0.07), wave < 0.22);
    let cell = floor(at / 40.0);
    let chance = hash(cell + 70.0);
    let face = at - cell * 40.0 - floor(vec2(hash(cell + 20.0), hash(cell + 44.0)) * 20.0) - 10.0;
    let eye = vec2(abs(face.x) - 4.5, face.y + (abs(face.x) - 4.5) * 0.5);
    let lid = saturate(sin(time * 0.9 + chance * 60.0) * 3.0 + 1.0) * step(0.6, chance);
    return select(colour * shade, mix(colour, vec3(1.0), 0.4), length(eye / vec2(2.6, 1.2)) < lid);
}

// Plates of rock with lava between them.
fn magma(at: vec2<f32>, colour: vec3<f32>, time: f32) -> vec3<f32> {
    let place = at / 26.0 + 40.0;
    var nearest = vec2(9.0);
    var plate = 0.0;
    for (var index = 0; index < 9; index++) {
        let cell = floor(place) + vec2<f32>(vec2(index % 3, index / 3) - 1);
        let chance = hash(cell);
        let gap = distance(place, cell + vec2(chance, fract(chance * 57.0)) * 0.8 + 0.1);
        plate = select(plate, chance, gap < nearest.x);
        nearest = vec2(min(gap, nearest.x), min(max(gap, nearest.x), nearest.y));
    }
    let surge = 0.5 + 0.5 * sin(length(at) / 22.0 - time * 2.2);
    let crack = (nearest.y - nearest.x) / (0.07 + 0.05 * surge);
    let rock = colour * (0.03 + plate * 0.04 + step(crack, 2.2) * 0.05) + 0.006;
    let lava = colour * (0.24 + 0.3 * surge) + vec3(0.2, 0.16, 0.0) * step(crack, 0.5) * surge;
    return select(rock, lava, crack < 1.0);
}

// The face of a clock, long past the end of the working day.
fn dial(at: vec2<f32>, colour: vec3<f32>, time: f32) -> vec3<f32> {
    let radius = length(at);
    let turn = atan2(at.x, -at.y) / TAU;
    let hour = off_beat(turn, 1.0 / 12.0) * TAU * radius < 2.0 && abs(radius - 112.0) < 12.0;
    let minute = off_beat(turn, 1.0 / 60.0) * TAU * radius < 0.7 && abs(radius - 120.0) < 4.0;
    let cog = 40.0 + 5.0 * step(fract(turn * 14.0 + time * 0.4), 0.5);
    let rim = abs(radius - 128.0) < 1.2 || abs(radius - 134.0) < 0.6 || abs(radius - 30.0) < 0.6;
    let long = turned(at, -floor(time * 2.0) * TAU / 60.0 - 0.9);
    let short = turned(at, -TAU * 0.7);
    let hands = (long.y < 0.0 && abs(long.x) < 2.6 + long.y / 45.0)
        || (short.y < 0.0 && abs(short.x) < 4.5 + short.y / 18.0);
    let ruled = step(off_beat(at.y + 0.5, 8.0), 0.5) * 0.03;
    let face = select(0.1, 0.055, radius > 128.0) + ruled + f32(radius < cog && radius > 30.0) * 0.14;
    return colour * select(face, 0.62, hour || minute || rim || hands);
}

// `used` has a bit for each pattern on the floor. It is a constant, so the others cost nothing.
fn pattern(used: u32, spread: Spread, at: vec2<f32>) -> vec3<f32> {
    let colour = spread.colour.rgb;
    var drawn = vec3(0.0);
    if (used & 2u) != 0u && spread.pattern == 1u { drawn = cosmos(at, colour, spreads.time); }
    if (used & 4u) != 0u && spread.pattern == 2u { drawn = ink(at, colour, spreads.time); }
    if (used & 8u) != 0u && spread.pattern == 3u { drawn = magma(at, colour, spreads.time); }
    if (used & 16u) != 0u && spread.pattern == 4u { drawn = dial(at, colour, spreads.time); }
    return drawn;
}

fn slots_at(tile: vec2<i32>) -> u32 {
    let inside = clamp(tile, vec2(0), vec2<i32>(textureDimensions(coverage)) - 1);
    return u32(textureLoad(coverage, inside, 0).r * 255.0 + 0.5);
}

// The pixels from a point to the end of a slot's tiles, if that is in the point's own tile.
fn to_border(slot: u32, place: vec2<f32>) -> f32 {
    let tile = vec2<i32>(place);
    let side = vec2<i32>(step(vec2(0.5), fract(place))) * 2 - 1;
    let gap = (0.5 - abs(fract(place) - 0.5)) * TILE;
    let goes_on = vec2(slots_at(tile + vec2(side.x, 0)), slots_at(tile + vec2(0, side.y))) >> vec2(slot);
    let gaps = select(gap, vec2(TILE), (goes_on & vec2(1u)) != vec2(0u));
    return min(gaps.x, gaps.y);
}

// Stripes that crawl over the tiles that a domain is about to take.
fn warning(under: vec3<f32>, slot: u32, place: vec2<f32>) -> vec3<f32> {
    let colour = spreads.slots[slot].colour.rgb;
    let stripe = fract((place.x + place.y) * 1.5 - spreads.time * 0.7) < 0.3;
    let throb = 0.85 + 0.25 * sin(spreads.time * 5.0);
    let striped = select(under * 0.45, colour * (0.1 + luminance(under) * 2.6) * throb, stripe);
    return select(striped, mix(colour, vec3(1.0), 0.25) * throb, to_border(slot, place) < 2.0);
}

// A point of the terrain, in tiles, with whatever covers it. `shade` is the shadow of the walls.
fn under_domains(used: u32, under: vec3<f32>, exact: vec2<f32>, shade: f32, is_floor: bool, in_sight: f32) -> vec3<f32> {
    let slots = slots_at(vec2<i32>(exact));
    let place = (floor(exact * TILE) + 0.5) / TILE;

    // Of two open domains the nearer has the point, so they meet halfway between their owners.
    var owner = NOBODY;
    var rival = NOBODY;
    var announced = NOBODY;
    var gaps = vec2(1e4);
    for (var left = slots; left != 0u; left &= left - 1u) {
        let slot = firstTrailingBit(left);
        let gap = distance(place, spreads.slots[slot].centre);
        if gap >= spreads.slots[slot].reach {
            continue;
        } else if spreads.slots[slot].pattern == ANNOUNCED {
            announced = slot;
        } else if gap < gaps.x {
            rival = owner;
            owner = slot;
            gaps = vec2(gap, gaps.x);
        } else if gap < gaps.y {
            rival = slot;
            gaps.y = gap;
        }
    }

    var colour = under;
    if owner != NOBODY {
        var seam = TILE;
        if rival != NOBODY {
            let first = spreads.slots[min(owner, rival)].centre;
            let second = spreads.slots[max(owner, rival)].centre;
            let way = normalize(second - first + vec2(1e-3, 0.0));
            let offset = (place - (first + second) / 2.0) * TILE;
            let along = dot(offset, vec2(-way.y, way.x));
            let crackle = zigzag(along / 9.0, floor(spreads.time * 8.0) % 64.0) * 3.0;
            let across = dot(offset, way) + zigzag(along / 24.0, 5.0) * 7.0 + crackle;
            owner = select(max(owner, rival), min(owner, rival), across < 0.0);
            seam = abs(across);
        }
        let spread = spreads.slots[owner];
        let own = spread.colour.rgb;
        colour = own * (luminance(under) * 2.2 + 0.004);
        if is_floor {
            // A faint grid remains, so that steps can still be counted.
            let inset = min(off_beat(place.x - 0.01, 1.0), off_beat(place.y - 0.01, 1.0)) * TILE;
            colour = pattern(used, spread, (place - spread.centre) * TILE) + own * step(inset, 0.5) * 0.05;
            colour *= shade * mix(0.4, 1.0, in_sight);
        }
        let front = (spread.reach - distance(place, spread.centre)) * TILE;
        let edge = min(min(to_border(owner, place), front * 0.4), seam * 0.8);
        let glow = floor(saturate(1.0 - edge / 9.0) * 3.0) * 0.14;
        let line = mix(own, vec3(1.0), select(0.2, 0.9, seam < 1.9));
        colour = select(colour + own * glow, line, edge < 1.5);
    }
    if (used & 1u) != 0u && announced != NOBODY && is_floor {
        colour = warning(colour, announced, place);
    }
    return colour;
}
