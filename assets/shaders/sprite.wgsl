// A picture on the map, with sharp pixels at any zoom, an outline and a flash.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "shaders/common.wgsl"::{hash, remembered}

struct SpriteMaterial {
    tint: vec4<f32>,
    outline: vec4<f32>,
    outer_outline: vec4<f32>,
    flash: vec4<f32>,
    memory: vec4<f32>,
    unravelled: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> surface: SpriteMaterial;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

// The quad is this much larger than the picture, which leaves room for the outline.
const MARGIN = 1.125;

// The colour of a spirit that comes apart.
const THREAD = vec3(0.5, 0.22, 1.0);

fn load(at: vec2<f32>) -> vec4<f32> {
    let uv = at / vec2<f32>(textureDimensions(picture));
    return textureSampleLevel(picture, picture_sampler, uv, 0.0) * f32(all(uv == saturate(uv)));
}

// The most cover among the four texels at a distance.
fn ring(at: vec2<f32>, span: f32) -> f32 {
    let beside = max(load(at + vec2(span, 0.0)).a, load(at - vec2(span, 0.0)).a);
    return max(beside, max(load(at + vec2(0.0, span)).a, load(at - vec2(0.0, span)).a));
}

// One texel with its outline, premultiplied so that clear texels do not darken their neighbours.
fn painted(at: vec2<f32>) -> vec4<f32> {
    let own = load(at);
    var colour = vec4(mix(own.rgb * surface.tint.rgb, surface.flash.rgb, surface.flash.a), 1.0) * own.a;
#if VARIANT == 1
    let inner = ring(at, 1.0) * (1.0 - own.a) * surface.outline.a;
    colour += vec4(surface.outline.rgb, 1.0) * inner;
    colour += vec4(surface.outer_outline.rgb, 1.0) * ring(at, 2.0) * (1.0 - colour.a) * surface.outer_outline.a;
#endif
    return colour;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    var texel = ((in.uv - 0.5) * MARGIN + 0.5) * size;
    let quarter = fwidth(texel) * 0.25;
#if VARIANT == 1
    // As a spirit unravels, each row sways, turns to light and frays away, the top ones first.
    let row = floor(texel.y);
    let loose = saturate(surface.unravelled * 2.0 - saturate(row / size.y) * 0.7 - hash(vec2(row, 7.0)) * 0.3);
    texel.x += round(sin(row * 0.7 + surface.unravelled * 9.0) * loose * 9.0);
    let whole = step(loose * loose * 1.01, hash(vec2(floor(texel.x / 6.0) + 9.0, row)));
#else
    let loose = 0.0;
    let whole = 1.0;
#endif

#if VARIANT == 2
    let blend = painted(texel);
#else
    // Two texels keep the pixels even at a zoom such as 150%.
    let blend = (painted(texel - quarter) + painted(texel + quarter)) * 0.5;
#endif
    let colour = mix(blend.rgb / max(blend.a, 1e-4), THREAD, saturate(loose * 2.0));
    return vec4(mix(colour, remembered(colour, surface.memory.rgb), surface.memory.a), blend.a * surface.tint.a * whole);
}
