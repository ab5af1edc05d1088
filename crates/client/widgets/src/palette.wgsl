// Copies the finished picture to the window, through CORRECTION if palette.rs defines that.

@group(0) @binding(0) var picture: texture_2d<f32>;

@fragment
fn fs_main(@builtin(position) at: vec4<f32>) -> @location(0) vec4<f32> {
    let colour = textureLoad(picture, vec2<i32>(at.xy), 0);
#ifdef CORRECTED
    return vec4(saturate(colour.rgb * CORRECTION), colour.a);
#else
    return colour;
#endif
}
