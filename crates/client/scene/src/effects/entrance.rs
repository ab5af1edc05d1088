//! The entrance of a boss or a named curse, which is played as if the rules had reported it.

use bevy::prelude::*;
use rules::{BossPower, Event, Subject, UnitId};
use session::{Arrived, Entered};

use super::{ConfigFile, Stage};
use crate::Draw;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (introduce_bosses, introduce_horrors).in_set(Draw::React));
}

/// The kind that a recipe lists.
const BOSS_SEEN: &str = "boss_seen";
/// Bosses that appear together take turns, so that their names do not overlap.
const TURN_SECONDS: f32 = 1.6;

fn introduce_bosses(
    mut arrivals: MessageReader<Arrived>,
    book: Res<ConfigFile>,
    mut stage: Stage,
    mut met: Local<Vec<UnitId>>,
) {
    if arrivals.read().count() > 0 && stage.run.seen.turn == 0 {
        met.clear();
    }
    let mut entrances = Vec::new();
    for boss in stage.run.seen.enemies().filter(|unit| unit.get::<BossPower>().is_some()) {
        if !met.contains(&boss.id) {
            met.push(boss.id);
            let subject = Subject::new("boss", &boss.look.name);
            entrances.push(Event::new(BOSS_SEEN).at(boss.pos).about(subject));
        }
    }
    for (event, earlier) in entrances.iter().zip(0..u8::MAX) {
        for part in book.parts(event) {
            stage.perform(part, event, f32::from(earlier) * TURN_SECONDS);
        }
    }
}

fn introduce_horrors(
    mut entrances: MessageReader<Entered>,
    book: Res<ConfigFile>,
    mut stage: Stage,
) {
    for event in entrances.read().map(Entered::event) {
        for part in book.parts(&event) {
            stage.perform(part, &event, 0.0);
        }
    }
}
