//! Hands the [`Page`] to the renderer, as one mesh of backgrounds and one of glyphs.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    TextureDimension, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};
use session::MapProjection;

use super::LAYER;
use super::glyph_mesh::{self, Grid, Quads};
use super::page::Page;
use super::typeface::{SHEET, Typeface};
use crate::camera::MapCamera;
use crate::effects::ConfigFile;
use crate::variant::Variant;

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Plate>::default());
}

/// The material of the backgrounds, or of the glyphs.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variant)]
pub struct Plate {
    #[texture(0)]
    sheet: Handle<Image>,
    is_ink: bool,
}

impl From<&Plate> for Variant {
    fn from(plate: &Plate) -> Self {
        Self(plate.is_ink.into())
    }
}

impl Material2d for Plate {
    fn vertex_shader() -> ShaderRef {
        Self::fragment_shader()
    }

    fn fragment_shader() -> ShaderRef {
        "shaders/ascii.wgsl".into()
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
        // Backgrounds are opaque, and blending is not free in software.
        if key.bind_group_data == Variant(0) {
            let targets = pipeline.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets);
            targets.flatten().for_each(|target| target.blend = None);
        }
        Ok(())
    }
}

/// Made when ASCII is first shown, so that one who plays in tiles pays nothing for it.
pub struct AsciiRenderer {
    typeface: Typeface,
    sheet: Handle<Image>,
    plates: [(Handle<Mesh>, Handle<Plate>); 2],
}

pub fn print(
    mut commands: Commands,
    (page, book, projection): (Res<Page>, Res<ConfigFile>, Res<MapProjection>),
    window: Single<&Window>,
    camera: Single<&Camera, With<MapCamera>>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Plate>>,
    mut renderer: Local<Option<AsciiRenderer>>,
) {
    let Some(viewport) = &camera.viewport else { return };
    let renderer = renderer.get_or_insert_with(|| {
        let sheet = images.reserve_handle();
        let plates = [false, true].map(|is_ink| {
            let mesh = meshes.reserve_handle();
            let plate = materials.add(Plate { sheet: sheet.clone(), is_ink });
            let depth = Transform::from_xyz(0.0, 0.0, is_ink.into());
            let drawn = (Mesh2d(mesh.clone()), MeshMaterial2d(plate.clone()));
            commands.spawn((drawn, depth, NoFrustumCulling, LAYER));
            (mesh, plate)
        });
        AsciiRenderer { typeface: default(), sheet, plates }
    });

    let density = window.scale_factor();
    let cell = (projection.tile * density).round();
    let grid = Grid {
        viewport: viewport.physical_size.as_vec2(),
        origin: (projection.origin * density + 0.25).floor() - viewport.physical_position.as_vec2(),
        cell,
        font: cell.y * book.ascii.font,
    };
    let mut quads = glyph_mesh::set(&page, grid, &mut renderer.typeface);
    if renderer.typeface.overflowed {
        // The sheet is full of the glyphs of other zooms.
        renderer.typeface.clear();
        quads = glyph_mesh::set(&page, grid, &mut renderer.typeface);
    }
    let is_new = std::mem::take(&mut renderer.typeface.changed);
    if is_new {
        _ = images.insert(&renderer.sheet, picture(&renderer.typeface));
    }
    for ((mesh, plate), quads) in renderer.plates.iter().zip(quads) {
        _ = meshes.insert(mesh, mesh_of(quads));
        // A material keeps the texture that it was last prepared with.
        if let Some(mut plate) = materials.get_mut(plate).filter(|_| is_new) {
            plate.sheet = renderer.sheet.clone();
        }
    }
}

fn picture(typeface: &Typeface) -> Image {
    let size = Extent3d { width: SHEET as u32, height: SHEET as u32, depth_or_array_layers: 1 };
    let (bytes, usage) = (typeface.sheet.clone(), RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::R8Unorm, usage)
}

fn mesh_of(Quads { places, texels, colours }: Quads) -> Mesh {
    let firsts = (0..places.len() as u32).step_by(4);
    let indices = firsts.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_indices(Indices::U32(indices.collect()))
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, texels)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}
