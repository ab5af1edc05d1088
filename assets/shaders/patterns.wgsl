// The patterns of domains. `at` counts the art's pixels from the domain's centre.

#import "shaders/common.wgsl"::{TAU, hash, noise, off_beat, turned}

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

// Adds a cell's seed to the squared distances of the nearest two, and the nearest one's chance.
fn nearer(found: vec3<f32>, place: vec2<f32>, cell: vec2<f32>) -> vec3<f32> {
    let chance = hash(cell);
    let offset = place - cell - vec2(chance, fract(chance * 57.0)) * 0.64 - 0.18;
    let gap = dot(offset, offset);
    return vec3(min(gap, found.x), min(max(gap, found.x), found.y), select(found.z, chance, gap < found.x));
}

// Plates of rock with lava between them.
fn magma(at: vec2<f32>, colour: vec3<f32>, time: f32) -> vec3<f32> {
    let place = vec2(at.x * 0.87 + at.y * 0.5, at.y * 0.87 - at.x * 0.5) / 26.0 + 40.0;
    let cell = floor(place - 0.5);
    var found = nearer(nearer(vec3(9.0), place, cell), place, cell + 1.0);
    found = nearer(nearer(found, place, cell + vec2(1.0, 0.0)), place, cell + vec2(0.0, 1.0));
    let surge = off_beat(length(at) / 69.0 - time * 0.7, 2.0);
    let crack = (sqrt(found.y) - sqrt(found.x)) / (0.07 + 0.05 * surge);
    let rock = colour * (0.03 + found.z * 0.04 + step(crack, 2.2) * 0.05) + 0.006;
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

// The variant has a bit for each pattern on the floor, so the others cost nothing.
fn patterned(number: f32, at: vec2<f32>, colour: vec3<f32>, time: f32) -> vec3<f32> {
    var drawn = vec3(0.0);
#ifdef VARIANT_BIT_1
    drawn = select(drawn, cosmos(at, colour, time), number == 1.0);
#endif
#ifdef VARIANT_BIT_2
    drawn = select(drawn, ink(at, colour, time), number == 2.0);
#endif
#ifdef VARIANT_BIT_3
    drawn = select(drawn, magma(at, colour, time), number == 3.0);
#endif
#ifdef VARIANT_BIT_4
    drawn = select(drawn, dial(at, colour, time), number == 4.0);
#endif
    return drawn;
}
