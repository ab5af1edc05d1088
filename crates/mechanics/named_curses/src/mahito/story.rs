//! What he remembers of the run, and how that reaches his words.

use combat::{Sheets, tags_of};
use engine::Subject;
use engine::prelude::*;

use super::meeting::Meeting;

pub(super) fn plugin(app: &mut App) {
    app.save_resource::<Story>("mahito").save_component::<Cast>("mahito_cast");
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Story {
    /// The floor that he was last on; none before his territory and after his end.
    pub floor: Option<u32>,
    /// How many of the returns are behind him.
    pub returns: usize,
    /// The turn on which he comes to the floor that the player is on.
    pub due: Option<u64>,
    /// Whether he was driven off at the present meeting.
    pub beaten: bool,
    /// Whether the player walked out on the one before.
    pub snubbed: bool,
    /// The tenants of the present meeting who are still where he left them.
    pub waiting: u32,
    /// The tenants who were left behind at the one before.
    pub abandoned: u32,
    pub freed: u32,
    /// The transfigured humans whom the player's side has killed.
    pub killed: u32,
}

/// Marks him and his victims with the number of returns that were behind him when they appeared.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(super) struct Cast(pub usize);

/// Adds what his messages may turn on: the meeting's scene as the subject, the player's tags,
/// which tell of clan and of earlier choices, and his tallies.
pub(super) fn voiced(world: &World, unit: Entity, event: Event) -> Event {
    let layers = &world.sheet(world.player()).layers;
    let mut tags: Vec<_> = layers.iter().flat_map(|layer| tags_of(&layer.parts)).collect();
    tags.sort();
    tags.dedup();
    let scene = world.sheet(unit).part::<Meeting>().map(|it| it.scene);
    let subject = scene.map(|id| Subject::of(id, &world.table()[id].look));
    let event = subject.into_iter().fold(event, Event::about);
    let story = world.resource::<Story>();
    (tags.into_iter().fold(event, |event, tag| event.with(tag.as_str(), true)))
        .with("snubbed", story.snubbed)
        .with("abandoned", story.abandoned)
        .with("freed", story.freed)
        .with("killed", story.killed)
}

/// The same, for what he says to the player's face.
pub(super) fn line(world: &World, unit: Entity, kind: &'static str) -> Event {
    voiced(world, unit, Event::new(kind).by(world, unit))
}
