// Shared by the terrain and by everything that stands on it.

fn luminance(colour: vec3<f32>) -> f32 {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

// How something looks when it is remembered but out of sight.
fn remembered(colour: vec3<f32>) -> vec3<f32> {
    return mix(vec3(luminance(colour)), colour, 0.1) * vec3(0.17, 0.18, 0.24) + vec3(0.003, 0.003, 0.008);
}

// Moves a position, in texels, so that bilinear sampling blends only within one screen pixel of a
// texel's edge. Pixels then stay both sharp and even at a zoom such as 150%.
fn sharpen(texel: vec2<f32>) -> vec2<f32> {
    let edge = round(texel);
    return edge + clamp((texel - edge) / max(fwidth(texel), vec2(1e-4)), vec2(-0.5), vec2(0.5));
}
