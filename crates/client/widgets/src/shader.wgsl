// Draws egui's triangles, with the bindings that bevy_egui gives. Its own shader undoes and redoes
// the gamma curve in each pixel; this one undoes it at each corner.

struct Placement {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    // The square root of the linear colour, which blends between corners as egui expects.
    @location(0) root: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

@vertex
fn vs_main(@location(0) at: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Corner {
    let curved = pow((colour.rgb + 0.055) / 1.055, vec3(2.4));
    let light = select(curved, colour.rgb / 12.92, colour.rgb < vec3(0.04045));
    return Corner(vec4(at * placement.scale + placement.shift, 0.0, 1.0), vec4(sqrt(light), colour.a), uv);
}

@fragment
fn fs_main(in: Corner) -> @location(0) vec4<f32> {
    return textureSampleLevel(picture, picture_sampler, in.uv, 0.0) * in.root * vec4(in.root.rgb, 1.0);
}
