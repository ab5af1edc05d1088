//! Turns a turn's events into quick effects. They run beside the game and hold nothing up.
//! Lunges and numbers are decided here, and all else by the recipes in the [`ConfigFile`].

mod entrance;
mod fleeting;
mod recipe;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use presentation::Effects;
use rules::{Colour, Event, Party, Pos, Side, UnitView};
use session::{Arrived, Current, Played, Run, Settings};

pub use fleeting::{Emitter, Fleeting, Words};

use crate::Draw;
use crate::camera::Tremor;
use crate::map::Flares;
use crate::space::{linear, palette};
use crate::units::{Figure, Motion};

pub fn plugin(app: &mut App) {
    app.add_plugins((session::follow::<Effects>, entrance::plugin, fleeting::plugin))
        .add_systems(Update, show_events.in_set(Draw::React));
}

/// How events, lasting abilities and domains look.
pub type ConfigFile = Current<Effects>;

/// A colour and its accent, which is a pale shade of it unless one is given.
pub fn colours(colour: Colour, accent: Option<Colour>) -> (LinearRgba, LinearRgba) {
    let colour = linear(colour);
    (colour, accent.map_or(colour.mix(&LinearRgba::WHITE, 0.65), linear))
}

/// The others answer a moment after the player's blow, so that the two can be told apart.
const ANSWER_DELAY: f32 = 0.13;

#[derive(SystemParam)]
struct Stage<'w, 's> {
    run: Res<'w, Run>,
    settings: Res<'w, Settings>,
    figures: Query<'w, 's, (&'static Figure, &'static mut Motion)>,
    flares: ResMut<'w, Flares>,
    tremor: ResMut<'w, Tremor>,
    emitter: Emitter<'w, 's>,
}

fn show_events(
    mut played: MessageReader<Played>,
    mut arrivals: MessageReader<Arrived>,
    book: Res<ConfigFile>,
    mut stage: Stage,
) {
    if arrivals.read().count() > 0 {
        // These events may belong to the floor that was left.
        return played.clear();
    }
    for Played(report) in played.read() {
        let mut player_struck = false;
        for event in &report.events {
            let by_player = event.actor.as_ref().is_some_and(|actor| actor.side == Side::Player);
            player_struck |= by_player && matches!(event.kind, "hit" | "cast");
            let delay = if player_struck && !by_player { ANSWER_DELAY } else { 0.0 };
            stage.show(event, delay);
            for part in book.parts(event) {
                stage.perform(part, event, delay);
            }
        }
    }
}

impl Stage<'_, '_> {
    fn show(&mut self, event: &Event, delay: f32) {
        match (event.kind, &event.actor, &event.target, event.at) {
            ("moved", Some(actor), _, Some(left)) => {
                self.animate(actor, |it| it.face(actor.pos - left))
            }
            ("bumped", Some(actor), _, Some(wall)) => {
                self.animate(actor, |it| it.lunge(wall - actor.pos, delay));
            }
            ("cast", Some(actor), ..) => {
                let mut covered = event.at.iter().chain(&event.tiles);
                if let Some(&toward) = covered.find(|&&tile| tile != actor.pos) {
                    self.animate(actor, |it| it.face(toward - actor.pos));
                }
            }
            ("stopped", Some(actor), Some(target), _) if actor.pos.within(1, target.pos) => {
                self.animate(actor, |it| it.lunge(target.pos - actor.pos, delay));
            }
            ("hit", _, Some(target), _) => self.hit(event, target, delay),
            ("healed", _, Some(target), _) => {
                let text = format!("+{}", event.value("amount"));
                self.emitter.number(self.last_tile(target), &text, palette::HEALING, delay);
            }
            _ => {}
        }
    }

    fn hit(&mut self, event: &Event, target: &Party, delay: f32) {
        if let Some(actor) = event.actor.as_ref().filter(|_| event.value("melee") != 0) {
            self.animate(actor, |it| it.lunge(target.pos - actor.pos, delay));
        }
        let colour = if target.side == Side::Enemy { palette::WHITE } else { palette::WOUND };
        let (damage, tile) = (event.value("damage"), self.last_tile(target));
        let blocked = event.value("blocked") + event.value("softened");
        if blocked > 0 {
            self.emitter.blocked(tile, blocked, delay);
        }
        if damage == 0 && event.value("ignored") != 0 {
            self.emitter.number(tile, "immune", palette::STEEL, delay);
        } else if damage > 0 || blocked == 0 {
            self.emitter.number(tile, &damage.to_string(), colour, delay);
        }
        let flash = if damage > 0 { colour } else { palette::GUARD };
        self.animate(target, |it| it.flash(linear(flash), delay));
    }

    /// Where a unit ends the turn. Its numbers rise from there, and not from a tile that it left.
    fn last_tile(&self, unit: &Party) -> Pos {
        self.living(unit).map_or(unit.pos, |it| it.pos)
    }

    fn living(&self, unit: &Party) -> Option<&UnitView> {
        let seen = &self.run.seen;
        seen.units.iter().chain([&seen.player.unit]).find(|it| it.id == unit.id)
    }

    fn animate(&mut self, unit: &Party, change: impl FnOnce(&mut Motion)) {
        if let Some((_, mut motion)) = self.figures.iter_mut().find(|(it, _)| it.id() == unit.id) {
            change(&mut motion);
        }
    }
}
