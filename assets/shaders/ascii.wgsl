// The ASCII display: backgrounds in variant 0, and glyphs over them in variant 1.

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var sheet: texture_2d<f32>;

struct Corner {
    // Already in clip space, and on a whole pixel.
    @location(0) position: vec3<f32>,
    @location(2) texel: vec2<f32>,
    @location(4) colour: vec4<f32>,
}

struct Point {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat) colour: vec4<f32>,
#if VARIANT == 1
    @location(1) texel: vec2<f32>,
    @location(2) @interpolate(flat) thinning: f32,
#endif
}

@vertex
fn vertex(in: Corner) -> Point {
    var out: Point;
    out.position = vec4(in.position, 1.0);
    out.colour = in.colour;
#if VARIANT == 1
    out.texel = in.texel;
    // Blending in linear light would swell a bright glyph's edges, and starve a dark one's.
    out.thinning = clamp(sqrt(dot(in.colour.rgb, vec3(0.33))) * 3.0 - 0.8, -0.5, 0.6);
#endif
    return out;
}

@fragment
fn fragment(in: Point) -> @location(0) vec4<f32> {
#if VARIANT == 1
    let cover = textureLoad(sheet, vec2<i32>(in.texel), 0).r;
    return vec4(in.colour.rgb, in.colour.a * mix(cover, cover * cover, in.thinning));
#else
    return in.colour;
#endif
}
