//! Turns a turn's events into quick effects. They run beside the game and hold nothing up.

mod fleeting;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rules::{Event, Party, Pos, Side};
use session::{Arrived, Played, Run};

use crate::Draw;
use crate::map::Flares;
use crate::space::{linear, palette};
use crate::units::{Figure, Motion};
use fleeting::Emitter;

pub fn plugin(app: &mut App) {
    app.add_plugins(fleeting::plugin).add_systems(Update, show_events.in_set(Draw::React));
}

/// The others answer a moment after the player's blow, so that the two can be told apart.
const ANSWER_DELAY: f32 = 0.13;

#[derive(SystemParam)]
struct Stage<'w, 's> {
    run: Res<'w, Run>,
    figures: Query<'w, 's, (&'static Figure, &'static mut Motion)>,
    flares: ResMut<'w, Flares>,
    emitter: Emitter<'w, 's>,
}

fn show_events(
    mut played: MessageReader<Played>,
    mut arrivals: MessageReader<Arrived>,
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
            stage.show(event, if player_struck && !by_player { ANSWER_DELAY } else { 0.0 });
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
            ("cast", Some(actor), ..) => self.cast(event, actor, delay),
            ("hit", _, Some(target), _) => self.hit(event, target, delay),
            ("healed", _, Some(target), _) => {
                let text = format!("+{}", event.value("amount"));
                self.emitter.number(self.last_tile(target), &text, palette::HEALING, delay);
            }
            ("died", _, Some(target), _) => {
                let colour =
                    if target.side == Side::Enemy { palette::STEEL } else { palette::WOUND };
                self.emitter.sparks(target.pos, linear(colour), 10, delay);
            }
            ("summoned" | "dismissed" | "possessed", _, Some(target), _) => {
                self.flares.ignite(target.pos, linear(palette::ENERGY));
                self.emitter.sparks(target.pos, linear(palette::ENERGY), 10, delay);
            }
            ("ratio_spent", _, Some(target), _) => {
                self.emitter.sparks(target.pos, linear(palette::GOLD), 10, delay);
            }
            ("status_gained", _, Some(target), _) => self.gain_status(event, target, delay),
            _ => {}
        }
    }

    fn cast(&mut self, event: &Event, actor: &Party, delay: f32) {
        let id = event.subject.as_ref().map(|subject| subject.id);
        let own = self.run.seen.player.abilities.iter().find(|it| Some(it.id.as_str()) == id);
        let colour = linear(own.map_or(palette::ENERGY, |ability| ability.look.colour));
        if let Some(&toward) = event.at.as_ref().or(event.tiles.first()) {
            self.animate(actor, |it| it.face(toward - actor.pos));
        }
        if actor.side == Side::Player {
            self.animate(actor, |it| it.flash(colour, delay));
        }
        for &tile in event.tiles.iter().filter(|&&tile| self.run.seen.map.is_visible(tile)) {
            self.flares.ignite(tile, colour);
            self.emitter.sparks(tile, colour, 4, delay);
        }
    }

    fn hit(&mut self, event: &Event, target: &Party, delay: f32) {
        if let Some(actor) = event.actor.as_ref().filter(|_| event.value("melee") != 0) {
            self.animate(actor, |it| it.lunge(target.pos - actor.pos, delay));
        }
        let colour = if target.side == Side::Enemy { palette::WHITE } else { palette::WOUND };
        let (text, colour) = match event.value("damage") {
            0 if event.value("ignored") != 0 => ("immune".into(), palette::STEEL),
            0 if event.value("blocked") != 0 => ("block".into(), palette::ENERGY),
            damage => (damage.to_string(), colour),
        };
        self.animate(target, |it| it.flash(linear(colour), delay));
        self.emitter.number(self.last_tile(target), &text, colour, delay);
    }

    fn gain_status(&mut self, event: &Event, target: &Party, delay: f32) {
        let id = event.subject.as_ref().map(|subject| subject.id);
        let tile = self.last_tile(target);
        let mut statuses = self.run.seen.unit_at(tile).into_iter().flat_map(|it| &it.statuses);
        if let Some(status) = statuses.find(|status| Some(status.id.as_str()) == id) {
            self.emitter.sparks(tile, linear(status.look.colour), 6, delay);
        }
    }

    /// Where a unit ends the turn. Its numbers rise from there, and not from a tile that it left.
    fn last_tile(&self, unit: &Party) -> Pos {
        let mut living = self.run.seen.units.iter().chain([&self.run.seen.player.unit]);
        living.find(|it| it.id == unit.id).map_or(unit.pos, |it| it.pos)
    }

    fn animate(&mut self, unit: &Party, change: impl FnOnce(&mut Motion)) {
        if let Some((_, mut motion)) = self.figures.iter_mut().find(|(it, _)| it.id() == unit.id) {
            change(&mut motion);
        }
    }
}
