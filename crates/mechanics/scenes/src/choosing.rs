//! Opening a scene, and carrying out a choice.

use std::collections::VecDeque;

use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Clock, Subject};

use crate::Scene;

/// More than any story needs. Scenes that each open several cannot pile up without end.
const MOST_WAITING: usize = 16;

/// After every stage that may open a scene.
const SCENE_SHOWN: i32 = 917;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Waiting>("scenes").add_stage(SCENE_SHOWN, present);
}

/// Work done after a choice's own outcomes.
pub struct Chosen {
    /// The scene that has just closed.
    pub scene: Id<Scene>,
    /// The id of the choice.
    pub choice: String,
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Waiting {
    /// The open scene first.
    scenes: VecDeque<Id<Scene>>,
    /// Whether it has been announced.
    shown: bool,
}

/// Opens a scene, or has it wait its turn if another is open.
pub fn open(world: &mut World, scene: Id<Scene>) {
    let scenes = &mut world.resource_mut::<Waiting>().into_inner().scenes;
    if scenes.len() < MOST_WAITING && !scenes.contains(&scene) {
        scenes.push_back(scene);
    }
}

/// Opens a scene ahead of those that wait.
pub(crate) fn continue_with(world: &mut World, scene: Id<Scene>) {
    let scenes = &mut world.resource_mut::<Waiting>().into_inner().scenes;
    if scenes.len() < MOST_WAITING {
        scenes.push_front(scene);
    }
}

/// The scene that awaits a choice. There is none in a ruleset without scenes.
pub fn current(world: &World) -> Option<Id<Scene>> {
    let scene = world.get_resource::<Waiting>()?.scenes.front().copied();
    scene.filter(|_| !world.resource::<Clock>().is_over())
}

fn present(world: &mut World, _: &mut CommandEnds) {
    if let Some(id) = current(world).filter(|_| !world.resource::<Waiting>().shown) {
        world.resource_mut::<Waiting>().shown = true;
        let subject = Subject::of(id, &world.table()[id].look);
        Event::new("scene_opened").on(world, world.player()).about(subject).tell(world);
    }
}

/// Closes the open scene by the choice at this place in its list.
pub(crate) fn choose(world: &mut World, index: usize) {
    let (Some(id), player) = (current(world), world.player()) else { return };
    let mut waiting = world.resource_mut::<Waiting>();
    waiting.scenes.pop_front();
    waiting.shown = false;

    let scene = world.def(id);
    let Some(choice) = scene.choices.get(index) else { return };
    let terms = scene.terms(world, index);
    let event = |kind, text: &Text| Event::new(kind).about(Subject::new(id.as_str(), text));
    event("chose", &choice.text).by(world, player).tell(world);
    let summary = terms.summary();
    terms.fulfil(world);
    if !summary.is_empty() {
        event("scene_settled", &summary).on(world, player).tell(world);
    }
    run_stages(world, Chosen { scene: id, choice: choice.id.clone() });
}
