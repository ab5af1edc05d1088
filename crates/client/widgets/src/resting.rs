//! Leaves the panels as they are while only the map moves.

use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::ClippedPrimitive;
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiRenderOutput, PrimaryEguiContext};
use session::{Intent, MapProjection, Modals, Run};

pub fn plugin(app: &mut App) {
    let pass = (EguiPostUpdateSet::EndPass, EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<Rest>()
        .configure_sets(PostUpdate, pass.run_if(not(is_resting)))
        .add_systems(First, forget_old_requests)
        .add_systems(PostUpdate, decide.before(EguiPostUpdateSet::EndPass))
        .add_systems(
            PostUpdate,
            repeat_last_pass
                .run_if(is_resting)
                .after(EguiPostUpdateSet::ProcessOutput)
                .before(EguiPostUpdateSet::PostProcessOutput),
        );
}

/// A change that nothing here listens for shows after at most this long.
const LONGEST_REST: Duration = Duration::from_millis(120);
/// A change can take this many passes to show.
const PASSES_TO_SETTLE: u32 = 2;

/// Whether this frame has no pass of the interface.
#[derive(Resource, Default)]
pub struct Rest {
    is_on: bool,
    /// The passes in a row that have changed nothing.
    quiet_passes: u32,
    since_pass: Duration,
    /// What the last pass drew over the map, which must be drawn again in each frame.
    over_map: Vec<ClippedPrimitive>,
    requests: MessageCursor<RequestRedraw>,
}

impl Rest {
    /// Takes note of a pass.
    pub fn after_pass(&mut self, over_map: Vec<ClippedPrimitive>, changed: bool) {
        self.quiet_passes = if changed { 0 } else { self.quiet_passes.saturating_add(1) };
        (self.over_map, self.since_pass) = (over_map, Duration::ZERO);
    }

    /// The last frame before the window sleeps always has a pass, so nothing is left out of date.
    fn begin_frame(&mut self, step: Duration, stirred: bool, another_follows: bool) {
        self.quiet_passes *= u32::from(!stirred);
        self.since_pass += step;
        self.is_on = another_follows
            && self.quiet_passes >= PASSES_TO_SETTLE
            && self.since_pass < LONGEST_REST;
    }
}

pub fn is_resting(rest: Res<Rest>) -> bool {
    rest.is_on
}

fn forget_old_requests(requests: Res<Messages<RequestRedraw>>, mut rest: ResMut<Rest>) {
    rest.requests.clear(&requests);
}

fn decide(
    input: Single<&EguiInput, With<PrimaryEguiContext>>,
    (run, modals, projection): (Option<Res<Run>>, Res<Modals>, Res<MapProjection>),
    (time, requests): (Res<Time<Real>>, Res<Messages<RequestRedraw>>),
    mut intents: MessageReader<Intent>,
    mut last_projection: Local<MapProjection>,
    mut rest: ResMut<Rest>,
) {
    let map_moved = std::mem::replace(&mut *last_projection, *projection) != *projection;
    let stirred = intents.read().count() + input.events.len() + modals.0.len() > 0
        || run.is_none_or(|run| run.is_changed())
        || map_moved
        || projection.area.is_empty();
    let another_follows = !rest.requests.is_empty(&requests);
    rest.begin_frame(time.delta(), stirred, another_follows);
}

fn repeat_last_pass(
    rest: Res<Rest>,
    mut output: Single<&mut EguiRenderOutput, With<PrimaryEguiContext>>,
) {
    output.paint_jobs.clone_from(&rest.over_map);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each of some frames of 50 ms has a pass, none of which changes anything.
    fn passes(frames: &[(bool, bool)]) -> Vec<bool> {
        let mut rest = Rest::default();
        let frame = |&(stirred, another_follows)| {
            rest.begin_frame(Duration::from_millis(50), stirred, another_follows);
            (!rest.is_on).then(|| rest.after_pass(Vec::new(), false)).is_some()
        };
        frames.iter().map(frame).collect()
    }

    const ANIMATING: (bool, bool) = (false, true);

    #[test]
    fn settled_panels_rest_but_not_for_long() {
        assert_eq!(passes(&[ANIMATING; 6]), [true, true, false, false, true, false]);
    }

    #[test]
    fn input_and_the_last_frame_before_sleep_each_have_a_pass() {
        for third in [(true, true), (false, false)] {
            assert_eq!(passes(&[ANIMATING, ANIMATING, third]), [true; 3]);
        }
    }
}
