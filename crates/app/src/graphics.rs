//! Choosing what draws the picture: Vulkan, Metal or DirectX, and failing those OpenGL.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::render::slab_allocator::SlabAllocatorSettings;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, Instance, InstanceDescriptor, Limits, MemoryHints,
};

use crate::unable::Unable;

/// Takes the place of Bevy's [`RenderPlugin`].
pub struct Graphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        let render_creation = native(allowed & Backends::PRIMARY)
            .or_else(|| open_gl(app.world().resource(), allowed & Backends::GL))
            .unwrap_or_else(|| Unable::NoDriver.give_up());
        // Frames are drawn on demand, so none may be drawn with a pipeline still missing.
        let synchronous_pipeline_compilation = true;
        app.add_plugins(RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation,
            ..default()
        });
        // There are few meshes, and the books of a shared buffer take 4 MB.
        let slab_allocator_settings = SlabAllocatorSettings { large_threshold: 0, ..default() };
        let meshes = MeshAllocatorSettings { slab_allocator_settings, ..default() };
        app.sub_app_mut(RenderApp).insert_resource(meshes);
    }
}

/// Left to itself, Bevy panics if there is no adapter.
fn native(backends: Backends) -> Option<RenderCreation> {
    let plain = InstanceDescriptor::new_without_display_handle();
    let instance = Instance::new(InstanceDescriptor { backends, ..plain });
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let DeviceDescriptor { required_limits, memory_hints, .. } = modest(&adapter);
    let (backends, constrained_limits) = (Some(backends), Some(required_limits));
    Some(WgpuSettings { backends, constrained_limits, memory_hints, ..default() }.into())
}

/// The game is flat pictures. Offered room for them, Bevy compiles the compute shaders of its 3D renderer.
fn modest(adapter: &Adapter) -> DeviceDescriptor<'static> {
    let required_limits = Limits { max_compute_workgroup_storage_size: 0, ..adapter.limits() };
    DeviceDescriptor { required_limits, memory_hints: MemoryHints::MemoryUsage, ..default() }
}

/// OpenGL draws only to a display that its instance was made for, and Bevy would name none.
fn open_gl(display: &DisplayHandleWrapper, backends: Backends) -> Option<RenderCreation> {
    let for_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, ..for_display });
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let (device, queue) = block_on(adapter.request_device(&modest(&adapter))).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
