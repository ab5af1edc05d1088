//! Pictures on the map. Bevy's own sprites have uneven pixels at 150%, and no outline or flash.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use crate::space::TILE;
use crate::variant::Variant;
use crate::{Draw, ascii};

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<SpriteMaterial>::default());
    app.add_systems(
        Update,
        update_materials::<SpriteMaterial>.run_if(not(ascii::is_on)).in_set(Draw::Present),
    );
}

/// How much larger the quad is than its picture, as in the shaders.
const MARGIN: f32 = 1.125;

/// A picture that covers one tile at scale 1. Change the component, and its material follows.
#[derive(Component, Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[require(Transform, Visibility)]
#[bind_group_data(Variant)]
pub struct SpriteMaterial {
    /// Multiplies the picture, and fades it by its alpha.
    #[uniform(0)]
    pub tint: LinearRgba,
    /// The colour of a line around the silhouette.
    #[uniform(0)]
    pub outline: LinearRgba,
    /// The colour of a second line, around the first.
    #[uniform(0)]
    pub outer_outline: LinearRgba,
    /// Replaces the picture's colours, as far as its alpha says.
    #[uniform(0)]
    pub flash: LinearRgba,
    /// The tint of memory. Its alpha is 0 in sight, and 1 when the picture is only remembered.
    #[uniform(0)]
    pub memory: LinearRgba,
    /// How far the picture has come apart into threads, from 0 to 1.
    #[uniform(0)]
    pub unravelled: f32,
    /// Whether it is a glow, whose pixels need no even edges.
    pub soft: bool,
    /// What is drawn.
    #[texture(1)]
    #[sampler(2)]
    pub picture: Handle<Image>,
}

impl SpriteMaterial {
    /// A picture as it is.
    pub fn of(picture: Handle<Image>) -> Self {
        Self::tinted(picture, LinearRgba::WHITE)
    }

    /// A picture multiplied by a colour.
    pub fn tinted(picture: Handle<Image>, tint: LinearRgba) -> Self {
        let none = LinearRgba::NONE;
        Self {
            tint,
            outline: none,
            outer_outline: none,
            flash: none,
            memory: none,
            unravelled: 0.0,
            soft: false,
            picture,
        }
    }
}

/// 1 for a picture that has an outline or is coming apart, 2 for a glow, and 0 for any other.
impl From<&SpriteMaterial> for Variant {
    fn from(surface: &SpriteMaterial) -> Self {
        let is_elaborate = surface.outline.alpha > 0.0 || surface.unravelled > 0.0;
        Self(if surface.soft { 2 } else { is_elaborate.into() })
    }
}

impl Material2d for SpriteMaterial {
    fn fragment_shader() -> ShaderRef {
        "shaders/sprite.wgsl".into()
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

/// Gives each component that is its own material a quad, and keeps the material equal to it.
pub fn update_materials<M: Material2d + Component>(
    mut commands: Commands,
    wanted: Query<(Entity, &M, Option<&MeshMaterial2d<M>>), Changed<M>>,
    mut materials: ResMut<Assets<M>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut quad: Local<Option<Handle<Mesh>>>,
) {
    let quad = quad.get_or_insert_with(|| meshes.add(Rectangle::from_length(TILE * MARGIN)));
    for (entity, surface, material) in &wanted {
        if let Some(mut material) = material.and_then(|handle| materials.get_mut(&handle.0)) {
            *material = surface.clone();
        } else {
            let material = MeshMaterial2d(materials.add(surface.clone()));
            commands.entity(entity).insert((Mesh2d(quad.clone()), material));
        }
    }
}
