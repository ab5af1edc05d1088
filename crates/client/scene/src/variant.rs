//! Variants of a shader. A software renderer runs every branch for every pixel, and recompiles a
//! shader whose branches depend on uniforms, so each material compiles in only what it draws.

use bevy::render::render_resource::RenderPipelineDescriptor;
use bevy::shader::ShaderDefVal;

/// A number that the shader reads as `VARIANT`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant(pub u32);

impl Variant {
    /// Hands the number to a pipeline's fragment shader.
    pub fn define(self, pipeline: &mut RenderPipelineDescriptor) {
        if let Some(fragment) = &mut pipeline.fragment {
            fragment.shader_defs.push(ShaderDefVal::UInt("VARIANT".into(), self.0));
        }
    }
}
