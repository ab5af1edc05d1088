//! A frame is hundreds of tiny systems, which run faster one after another than handed between
//! threads. The renderer keeps its own thread.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;

/// Must be added last, when every schedule exists.
pub fn plugin(app: &mut App) {
    keep_to_one_thread(app.world_mut());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        keep_to_one_thread(renderer.world_mut());
    }
}

fn keep_to_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
