//! The open scene, as a question for the player.

use engine::Report;
use engine::prelude::*;
use views::{
    AddViews, Alert, Json, Observation, Prompt, PromptOption, Prompter, View, record, rows,
};

use crate::{choosing, current};

pub(crate) fn plugin(app: &mut App) {
    app.add_prompt::<SceneView>().add_view::<SceneView>();
}

/// Says that the observation's prompt is a scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SceneView {
    /// The scene's id.
    pub id: String,
}

impl Prompter for SceneView {
    fn prompt(world: &World) -> Option<Prompt> {
        let id = current(world)?;
        let scene = &world.table()[id];
        let options = scene.choices.iter().enumerate().map(|(index, choice)| {
            let terms = scene.terms(world, index);
            let mut option = PromptOption::new(&choice.id, Text::from(&choice.text));
            option.summary = terms.summary();
            option.refusal = terms.refusal.map(Text::from);
            (option.health, option.energy, option.points) =
                (terms.health, terms.energy, terms.points);
            (option.qualities, option.enemies) = (terms.qualities, terms.enemies);
            (option.coins, option.boons) = (terms.coins, terms.boons);
            option
        });
        let mut prompt = Prompt::new(id.as_str(), Text::default(), options.collect());
        prompt.look = scene.look.clone();
        Some(prompt)
    }

    fn answer(world: &mut World, option: usize) {
        choosing::choose(world, option);
    }
}

impl View for SceneView {
    const NAME: &'static str = "scene";

    fn observe(world: &World) -> Option<Self> {
        current(world).map(|id| Self { id: id.to_string() })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let scene = open(seen).map(|Prompt { id, look, options, .. }| {
            let choices = rows(options, |it| {
                record!(command: &it.command, refusal: &it.refusal, summary: &it.summary, text: &it.text)
            });
            record!(choices: choices, id: id, text: &look.description, title: &look.name)
        });
        state.set(Self::NAME, scene);
    }

    fn alerts(seen: &Observation, _: &Report, alerts: &mut Vec<Alert>) {
        alerts.extend(open(seen).map(|scene| scene.alert("scene")));
    }
}

fn open(seen: &Observation) -> Option<&Prompt> {
    seen.prompt
        .as_ref()
        .filter(|prompt| seen.get::<SceneView>().is_some_and(|it| it.id == prompt.id))
}
