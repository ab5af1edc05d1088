//! Opening a scene, and answering it by a command or by walking on.

use std::collections::VecDeque;

use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Clock, Subject};

use crate::Scene;

/// More than any story needs. Scenes that each open several cannot pile up without end.
const MOST_WAITING: usize = 16;

/// After every stage that may open a scene.
const SCENE_SHOWN: i32 = 917;
/// Before anything else that follows the player's action.
const SCENE_DECLINED: i32 = -117;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Waiting>("scenes")
        .add_order::<Choose>()
        .add_stage(SCENE_SHOWN, present)
        .add_to_phase(Phase::Afflictions, SCENE_DECLINED, walk_on);
}

/// Work done after a choice's own outcomes.
pub struct Chosen {
    /// The scene that has just closed.
    pub scene: Id<Scene>,
    /// The id of the choice.
    pub choice: String,
}

#[derive(Resource, Default, Serialize, Deserialize)]
struct Waiting {
    /// The open scene first.
    scenes: VecDeque<Id<Scene>>,
    /// Whether the player has had the chance to answer it.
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

/// It comes after the player's deed, which was planned in a world without these outcomes.
fn walk_on(world: &mut World) {
    if let Some(id) = current(world).filter(|_| world.resource::<Waiting>().shown) {
        let last = world.table()[id].choices.len().saturating_sub(1);
        Choose(id, last).execute(world, world.player());
    }
}

struct Choose(Id<Scene>, usize);

impl Order for Choose {
    const VERB: &'static str = "choose";
    const USAGE: &'static str = "choose NUMBER|CHOICE";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let word = words.word()?;
        let id = current(world).ok_or(text!("nothing-to-choose"))?;
        let scene = &world.table()[id];
        let count = scene.choices.len();
        let index = match word.parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => number - 1,
            Ok(_) => return Err(text!("choice-out-of-range", count = count).into()),
            Err(_) => {
                let ids = || scene.choices.iter().map(|choice| choice.id.as_str());
                let found = ids().position(|id| id.eq_ignore_ascii_case(word));
                found.ok_or_else(|| content::unknown("choice", word, ids()))?
            }
        };
        scene.terms(world, index).refusal.map_or(Ok((Self(id, index), Quote::free())), Err)
    }

    fn execute(self, world: &mut World, player: Entity) {
        let Self(id, index) = self;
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
}
