// Domains, as the terrain shader lays them over the floor. Which ones cover a tile is settled at
// its corners, because a software renderer pays dearly for each look-up in each pixel.

#import "shaders/common.wgsl"::{luminance, off_beat, zigzag}
#import "shaders/patterns.wgsl"::patterned

struct Spread {
    colour: vec4<f32>,
    centre: vec2<f32>,
    reach: f32,
    pattern: u32,
    wave: f32,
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
// Of the variant's bits, 0 stands for a warning and 5 for a clash. The others are the patterns'.

// A domain, as one tile knows it.
struct Claim {
    // Its colour, and the number of its pattern.
    look: vec4<f32>,
    // In tiles: its centre, its reach (0 for no domain), and how far its last strike has run.
    span: vec4<f32>,
    // West, north, east and south: 0 where it ends, and a tile's width where it goes on.
    beyond: vec4<f32>,
}

// The two nearest open domains, in the order of their slots, and one that is announced.
struct Claims {
    first: Claim,
    second: Claim,
    announced: Claim,
}

// A claim's look with its `beyond` as bits over the pattern's number, since a tile can pass its
// pixels only fifteen vectors.
fn folded(claim: Claim) -> vec4<f32> {
    return claim.look + vec4(0.0, 0.0, 0.0, dot(claim.beyond, vec4(1.0, 2.0, 4.0, 8.0)));
}

fn unfolded(look: vec4<f32>, span: vec4<f32>) -> Claim {
    let bits = i32(look.a);
    let beyond = vec4<f32>((vec4(bits) >> vec4(0u, 1u, 2u, 3u)) & vec4(i32(TILE)));
    return Claim(vec4(look.rgb, f32(bits % i32(TILE))), span, beyond);
}

fn slots_at(tile: vec2<i32>) -> u32 {
    let inside = clamp(tile, vec2(0), vec2<i32>(textureDimensions(coverage)) - 1);
    return u32(textureLoad(coverage, inside, 0).r * 255.0 + 0.5);
}

fn claim(slot: u32, neighbours: vec4<u32>) -> Claim {
    let spread = spreads.slots[slot % NOBODY];
    return Claim(
        vec4(spread.colour.rgb, f32(spread.pattern)),
        vec4(spread.centre, select(spread.reach, 0.0, slot == NOBODY), spread.wave),
        vec4<f32>((neighbours >> vec4(slot)) & vec4(1u)) * TILE,
    );
}

fn claims_on(tile: vec2<i32>) -> Claims {
    var nearest = vec2(NOBODY);
    var gaps = vec2(1e4);
    var announced = NOBODY;
    for (var left = slots_at(tile); left != 0u; left &= left - 1u) {
        let slot = firstTrailingBit(left);
        let gap = distance(vec2<f32>(tile) + 0.5, spreads.slots[slot].centre);
        if spreads.slots[slot].pattern == 0u {
            announced = slot;
        } else if gap < gaps.x {
            nearest = vec2(slot, nearest.x);
            gaps = vec2(gap, gaps.x);
        } else if gap < gaps.y {
            nearest.y = slot;
            gaps.y = gap;
        }
    }
    let across = vec2(1, 0);
    let neighbours = vec4(slots_at(tile - across), slots_at(tile - across.yx), slots_at(tile + across), slots_at(tile + across.yx));
    let first = claim(min(nearest.x, nearest.y), neighbours);
    return Claims(first, claim(max(nearest.x, nearest.y), neighbours), claim(announced, neighbours));
}

// The pixels from a point to the end of a domain's tiles, if that is in the point's own tile.
fn to_border(domain: Claim, place: vec2<f32>) -> f32 {
    let at = fract(place) * TILE;
    let gaps = vec4(at, TILE - at) + domain.beyond;
    return min(min(gaps.x, gaps.y), min(gaps.z, gaps.w));
}

// The tiles from a point to a domain's spreading front. It is negative outside.
fn depth(domain: Claim, place: vec2<f32>) -> f32 {
    return domain.span.z - distance(place, domain.span.xy);
}

// Stripes that crawl over the tiles that a domain is about to take.
fn warning(under: vec3<f32>, domain: Claim, place: vec2<f32>) -> vec3<f32> {
    let colour = domain.look.rgb;
    let stripe = fract((place.x + place.y) * 1.5 - spreads.time * 0.7) < 0.3;
    let throb = 0.6 + 0.5 * off_beat(spreads.time * 1.6, 2.0);
    let striped = select(under * 0.45, colour * (0.1 + luminance(under) * 2.6) * throb, stripe);
    return select(striped, mix(colour, vec3(1.0), 0.25) * throb, to_border(domain, place) < 2.0);
}

// The pixels from the jagged line halfway between two owners. It is negative on the first's side.
fn from_seam(first: vec2<f32>, second: vec2<f32>, place: vec2<f32>) -> f32 {
    let way = normalize(second - first + vec2(1e-3, 0.0));
    let offset = (place - (first + second) / 2.0) * TILE;
    let along = dot(offset, vec2(-way.y, way.x));
    let crackle = zigzag(along / 9.0, floor(spreads.time * 8.0) % 64.0) * 3.0;
    return dot(offset, way) + zigzag(along / 24.0, 5.0) * 7.0 + crackle;
}

// The colour of a point if its tile is known, and the light on it if it is not.
struct Claimed {
    known: vec3<f32>,
    unknown: vec3<f32>,
}

// A point of the terrain, in tiles, with whatever covers it. `shade` is the shadow of the walls.
fn under_domains(claims: Claims, under: vec3<f32>, exact: vec2<f32>, shade: f32, is_floor: bool, in_sight: f32) -> Claimed {
    let place = (floor(exact * TILE) + 0.5) / TILE;
    var owner = claims.first;
    var seam = TILE;
#ifdef VARIANT_BIT_5
    let rival = claims.second;
    let across = from_seam(owner.span.xy, rival.span.xy, place);
    let reached = vec2(depth(owner, place), depth(rival, place)) > vec2(0.0);
    seam = select(TILE, abs(across), all(reached));
    let taken = reached.y && (across >= 0.0 || !reached.x);
    owner = Claim(select(owner.look, rival.look, taken), select(owner.span, rival.span, taken), select(owner.beyond, rival.beyond, taken));
#endif

    let own = owner.look.rgb;
    let front = depth(owner, place);
    // A faint grid remains, so that steps can still be counted.
    let inset = min(off_beat(place.x - 0.01, 1.0), off_beat(place.y - 0.01, 1.0)) * TILE;
    let drawn = patterned(owner.look.a, (place - owner.span.xy) * TILE, own, spreads.time);
    let ground = (drawn + own * step(inset, 0.5) * 0.05) * shade * mix(0.4, 1.0, in_sight);
    let covered = select(under * 0.7 + own * (luminance(under) * 0.7 + 0.004), ground, is_floor);
    let wave = abs(owner.span.z - front - owner.span.w) * TILE;
    let edge = min(min(to_border(owner, place), front * TILE * 0.4), min(seam * 0.8, wave));
    let glow = floor(saturate(1.0 - edge / 9.0) * 3.0) * 0.14;
    let line = mix(own, vec3(1.0), select(0.2, 0.9, seam < 1.9));
    var colour = select(under, select(covered + own * glow, line, edge < 1.5), front > 0.0);
#ifdef VARIANT_BIT_0
    let warned = is_floor && depth(claims.announced, place) > 0.0;
    colour = select(colour, warning(colour, claims.announced, place), warned);
#endif
    return Claimed(colour, select(vec3(0.0), select(drawn * 0.25 + own * glow, line, edge < 1.5), front > 0.0));
}
