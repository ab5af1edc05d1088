//! The mood of the present floor: its tiles, light and props.

use bevy::prelude::*;
use lands::LandView;
use presentation::Moods;
use session::{Current, Run};
use territories::TerritoryView;

use crate::Draw;

pub fn plugin(app: &mut App) {
    app.add_plugins(session::follow::<Moods>)
        .init_resource::<Mood>()
        .add_systems(Update, choose_mood.in_set(Draw::Clear));
}

/// How the present floor looks.
#[derive(Resource, Default, Deref)]
pub struct Mood(presentation::Mood);

pub fn choose_mood(
    run: Res<Run>,
    added: Res<session::Additions>,
    moods: Res<Current<Moods>>,
    mut mood: ResMut<Mood>,
) {
    let territory = run.seen.get::<TerritoryView>().map(|territory| territory.id.as_str());
    let land = session::Terminal::of(&added).map(|it| it.mood).or(LandView::shown(&run.seen));
    mood.0 = moods.of(run.seen.floor, territory, land);
}
