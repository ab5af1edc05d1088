// Copies the finished picture to the window through CORRECTION, which palette.rs defines.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

@fragment
fn fs_main(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let colour = textureSample(picture, picture_sampler, uv);
    return vec4(saturate(colour.rgb * CORRECTION), colour.a);
}
