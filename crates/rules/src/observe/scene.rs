//! The scene that awaits a choice.

use engine::prelude::*;

use crate::{ChoiceView, Command, SceneView};

pub(super) fn scene(world: &World) -> Option<SceneView> {
    let id = scenes::current(world)?;
    let scene = &world.table()[id];
    let choice = |(index, choice): (usize, &scenes::Choice)| {
        let terms = scene.terms(world, index);
        ChoiceView {
            text: choice.text.clone().into(),
            summary: terms.summary().into(),
            refusal: terms.refusal.map(|refusal| refusal.to_string()).map(Into::into),
            command: Command::new(&format!("choose {}", choice.id)),
            health: terms.health,
            energy: terms.energy,
            points: terms.points,
            qualities: terms.qualities,
            enemies: terms.enemies,
        }
    };
    let choices = scene.choices.iter().enumerate().map(choice).collect();
    Some(SceneView { id: id.to_string(), look: scene.look.clone(), choices })
}
