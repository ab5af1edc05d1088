//! Darkens the map's part of the picture before it is drawn. Clearing would erase the panels too,
//! and in software a copy costs a tenth of what a drawn rectangle does.

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::{
    Extent3d, Origin3d, StoreOp, TexelCopyTextureInfo, Texture, TextureDataOrder,
    TextureDescriptor, TextureDimension, TextureFormat, TextureUsages,
};
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::{ViewDepthTexture, ViewTarget};

use crate::space::palette::DARKNESS;

pub fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Core2d, darken.in_set(Core2dSystems::Prepass));
    }
}

/// The rows that are copied at once.
const STRIP: u32 = 64;

fn darken(
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture, &ExtractedCamera)>,
    queue: Res<RenderQueue>,
    mut context: RenderContext,
    mut darkness: Local<Option<Texture>>,
) {
    let (target, depth, camera) = view.into_inner();
    // Bevy clears the depths for whoever asks first. Nothing writes to them, so that is not needed.
    depth.get_attachment(StoreOp::Store);
    let Some(viewport) = &camera.viewport else { return };
    let picture = target.main_texture();
    let whole = UVec2::new(picture.width(), picture.height());
    let corner = viewport.physical_position.min(whole);
    let size = viewport.physical_size.min(whole - corner);

    let strip = Extent3d { height: STRIP, ..picture.size() };
    darkness.take_if(|darkness| darkness.size() != strip);
    let darkness = darkness.get_or_insert_with(|| dark(strip, context.render_device(), &queue));
    for y in (0..size.y).step_by(STRIP as usize) {
        let origin = Origin3d { x: corner.x, y: corner.y + y, z: 0 };
        context.command_encoder().copy_texture_to_texture(
            darkness.as_image_copy(),
            TexelCopyTextureInfo { origin, ..picture.as_image_copy() },
            Extent3d { width: size.x, height: STRIP.min(size.y - y), depth_or_array_layers: 1 },
        );
    }
}

fn dark(size: Extent3d, device: &RenderDevice, queue: &RenderQueue) -> Texture {
    let descriptor = TextureDescriptor {
        label: Some("darkness"),
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: TextureFormat::Rgba8UnormSrgb,
        usage: TextureUsages::COPY_SRC,
        view_formats: &[],
    };
    let [red, green, blue] = DARKNESS.0;
    let texels = [red, green, blue, u8::MAX].repeat((size.width * size.height) as usize);
    device.create_texture_with_data(queue, &descriptor, TextureDataOrder::default(), &texels)
}
