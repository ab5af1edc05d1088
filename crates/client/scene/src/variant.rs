//! Variants of a shader. A software renderer runs every branch for every pixel, and recompiles a
//! shader whose branches depend on uniforms, so each material compiles in only what it draws.

use bevy::render::render_resource::{CompareFunction, RenderPipelineDescriptor};
use bevy::shader::ShaderDefVal;

/// A number that the shader reads as `VARIANT`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant(pub u32);

impl Variant {
    /// Hands the number to a pipeline's shaders.
    pub fn define(self, pipeline: &mut RenderPipelineDescriptor) {
        let number = ShaderDefVal::UInt("VARIANT".into(), self.0);
        pipeline.vertex.shader_defs.push(number.clone());
        if let Some(fragment) = &mut pipeline.fragment {
            fragment.shader_defs.push(number);
        }
        // Everything is drawn back to front.
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_compare = Some(CompareFunction::Always);
            depth.depth_write_enabled = Some(false);
        }
    }
}
