//! Rings, flames, bolts and the like, which a shader draws in the art's pixels at any size.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};
use presentation::Form;

use crate::space::TILE;
use crate::sprite_material::update_materials;
use crate::variant::Variant;
use crate::{Draw, ascii};

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Shape>::default()).add_systems(
        Update,
        update_materials::<Shape>.run_if(not(ascii::is_on)).in_set(Draw::Present),
    );
}

/// A drawing. Change the component, and its material follows.
#[derive(Component, Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[require(Transform, Visibility)]
#[bind_group_data(Variant)]
pub struct Shape {
    /// Its main colour.
    #[uniform(0)]
    pub colour: LinearRgba,
    /// Its second.
    #[uniform(0)]
    pub accent: LinearRgba,
    /// In units.
    #[uniform(0)]
    pub size: Vec2,
    /// In radians.
    #[uniform(0)]
    pub angle: f32,
    /// What is drawn.
    pub form: Form,
    /// From 0 to 1 for a form that plays once, and in seconds for one that lasts.
    #[uniform(0)]
    pub time: f32,
    /// From 0 to 1.
    #[uniform(0)]
    pub opacity: f32,
    /// Makes one flame or bolt differ from the next.
    #[uniform(0)]
    pub seed: f32,
}

impl Shape {
    /// A form in two colours, not yet visible. Its size is in units, and its angle in radians.
    pub fn new(form: Form, colours: (LinearRgba, LinearRgba), size: Vec2, angle: f32) -> Self {
        let (colour, accent) = colours;
        Self { colour, accent, size, angle, form, time: 0.0, opacity: 0.0, seed: 0.0 }
    }

    /// The same, thin enough not to dazzle.
    pub fn faint(self) -> Self {
        const STRENGTH: f32 = 0.25;
        let thin = |colour: LinearRgba| colour.with_alpha(colour.alpha * STRENGTH);
        Self { colour: thin(self.colour), accent: thin(self.accent), ..self }
    }

    /// The transform that gives it its size and angle, around a point.
    pub fn placed(&self, middle: Vec2, z: f32) -> Transform {
        Transform::from_translation(middle.extend(z))
            .with_rotation(Quat::from_rotation_z(self.angle))
            .with_scale((self.size / TILE).extend(1.0))
    }
}

impl From<&Shape> for Variant {
    fn from(shape: &Shape) -> Self {
        Self(shape.form as u32)
    }
}

impl Material2d for Shape {
    fn fragment_shader() -> ShaderRef {
        "shaders/shape.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        key.bind_group_data.define(pipeline);
        Ok(())
    }
}
