//! The map in the window. Everything here follows the run's observation and events, and nothing
//! here is waited for: the next key may come at any moment.

mod ascii;
mod backdrop;
mod camera;
mod effects;
mod map;
mod marks;
mod omens;
mod pictures;
mod pulse;
mod shape;
mod space;
mod sprite_material;
mod trail;
mod units;
mod variant;

use bevy::prelude::*;
use presentation::{Effects, Moods};
use session::{Arrived, Art, Current, Intent, Phase, Played, Run, Screen};

pub use camera::without_a_picture;

/// Draws the map during play.
pub fn plugin(app: &mut App) {
    let playing = (Draw::Clear, Draw::Hurry, Draw::Observe, Draw::React, Draw::Animate);
    app.configure_sets(
        Update,
        (playing.chain().run_if(in_state(Screen::Playing)), Draw::Present)
            .chain()
            .in_set(Phase::Draw),
    );
    app.configure_sets(Update, Draw::Clear.run_if(is_outdated));
    app.configure_sets(
        Update,
        Draw::Observe.run_if(resource_exists_and_changed::<Run>.or_eager(is_outdated)),
    );
    app.configure_sets(Update, Draw::Hurry.run_if(on_message::<Intent>.or_eager(blow_replayed)));
    app.add_systems(Update, clear_floor.in_set(Draw::Clear));
    app.add_plugins((
        pictures::plugin,
        sprite_material::plugin,
        shape::plugin,
        pulse::plugin,
        camera::plugin,
        backdrop::plugin,
        map::plugin,
        units::plugin,
        marks::plugin,
        omens::plugin,
        effects::plugin,
        ascii::plugin,
    ));
}

/// The steps of drawing a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Draw {
    /// On arrival, or when its art is edited, the floor's picture is thrown away.
    Clear,
    /// A key brings the effects of the last one to their end.
    Hurry,
    /// After a command, entities are made to match the observation.
    Observe,
    /// The command's events start their effects.
    React,
    /// Whatever is in motion advances.
    Animate,
    /// The camera and the materials take the result.
    Present,
}

/// Belongs to the picture of the present floor.
#[derive(Component, Default)]
struct OnFloor;

/// Whether nothing that has been drawn still holds.
fn is_outdated(
    mut arrivals: MessageReader<Arrived>,
    art: Res<Art>,
    moods: Res<Current<Moods>>,
    effects: Res<Current<Effects>>,
) -> bool {
    arrivals.read().count() > 0 || art.is_changed() || moods.is_changed() || effects.is_changed()
}

/// A recording plays on without keys, so there each blow hurries the effects of the last.
fn blow_replayed(run: Option<Res<Run>>, mut played: MessageReader<Played>) -> bool {
    let events = played.read().flat_map(|Played(report)| &report.events);
    let blows = events.filter(|event| matches!(event.kind, "hit" | "cast")).count();
    blows > 0 && run.is_some_and(|run| run.is_recorded())
}

fn clear_floor(mut commands: Commands, drawn: Query<Entity, With<OnFloor>>) {
    for entity in &drawn {
        commands.entity(entity).despawn();
    }
}
