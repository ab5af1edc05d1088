//! Variants of a shader. A software renderer runs every branch for every pixel, and recompiles a
//! shader whose branches depend on uniforms, so each material compiles in only what it draws.

use bevy::render::render_resource::{CompareFunction, RenderPipelineDescriptor};
use bevy::shader::ShaderDefVal;

/// A number that the shader reads as `VARIANT`. Each of its set bits defines a name, such as `VARIANT_BIT_0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant(pub u32);

impl Variant {
    /// Hands the number to a pipeline's shaders.
    pub fn define(self, pipeline: &mut RenderPipelineDescriptor) {
        let bits = (0..u32::BITS).filter(|bit| self.0 >> bit & 1 == 1);
        let mut names = Vec::from_iter(bits.map(|bit| format!("VARIANT_BIT_{bit}").into()));
        names.push(ShaderDefVal::UInt("VARIANT".into(), self.0));
        pipeline.vertex.shader_defs.extend(names.clone());
        if let Some(fragment) = &mut pipeline.fragment {
            fragment.shader_defs.extend(names);
        }
        // Everything is drawn back to front.
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_compare = Some(CompareFunction::Always);
            depth.depth_write_enabled = Some(false);
        }
    }
}
