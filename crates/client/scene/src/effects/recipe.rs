//! Carries out an event's recipe: finds the places and colours that it names, and draws there.

use bevy::prelude::*;
use presentation::{Drawing, Part, Place};
use rules::{Colour, Event, Pos};

use super::fleeting::{Fleeting, Sparks};
use super::{Stage, colours};
use crate::map::Source;
use crate::shape::Shape;
use crate::space::{Layer, TILE, centre, palette};
use crate::units::{Death, Motion};

/// How far above its victim a bolt from the sky begins.
const SKY: Pos = Pos::new(1, -6);

impl Stage<'_, '_> {
    /// Draws one part of a recipe, after a delay in seconds.
    pub(super) fn perform(&mut self, part: &Part, event: &Event, delay: f32) {
        let source = event.actor.as_ref().map(|actor| actor.pos).or(event.at);
        let colour = part.colour.unwrap_or_else(|| self.own_colour(event));
        for tile in self.tiles(part.at, event) {
            let distance = source.map_or(0.0, |source| span(source, tile));
            if self.emitter.roll() < part.share {
                self.draw(part, event, tile, colour, delay + part.after + part.ripple * distance);
            }
        }
    }

    fn draw(&mut self, part: &Part, event: &Event, tile: Pos, colour: Colour, delay: f32) {
        let (shades, timing) = (colours(colour, part.accent), Fleeting::new(delay, part.seconds));
        let unit = TILE * if part.at == Place::Area { radius(event, tile) } else { 1.0 };
        match part.draw {
            Drawing::Flare | Drawing::Light(_) if self.settings.reduced_flashes => {}
            Drawing::Shake(_) | Drawing::Sparks { .. } | Drawing::Fall | Drawing::Unravel
                if self.settings.reduced_motion => {}
            Drawing::Flare => self.flares.ignite(tile, shades.0),
            Drawing::Light(reach) => {
                let source = Source { tile, colour: shades.0, reach: reach * unit / TILE };
                self.emitter.light(source, timing);
            }
            Drawing::Flash => self.animate_at(tile, event, |it| it.flash(shades.0, delay)),
            Drawing::Fall => self.animate_at(tile, event, |it| it.die(Death::Fall, timing)),
            Drawing::Unravel => self.animate_at(tile, event, |it| it.die(Death::Unravel, timing)),
            Drawing::Shake(units) => self.tremor.0 = self.tremor.0.max(units.into()),
            Drawing::Word(ref text) => self.emitter.number(tile, text, colour, delay),
            Drawing::Title(ref text) => {
                let name = event.subject.as_ref().map_or("", |subject| &subject.name);
                self.emitter.title(centre(tile), &text.replace("{name}", name), colour, timing);
            }
            Drawing::Sparks { count, size, radius, rise, swirl } => {
                let sparks = Sparks { count, size: size.into(), radius, rise, swirl };
                self.emitter.sparks(&sparks, (centre(tile), unit), shades, timing);
            }
            Drawing::Shape { form, size, degrees, lift, behind } => {
                let shape = Shape::new(form, shades, Vec2::from(size) * unit, degrees.to_radians());
                let shape = self.softened(shape);
                let layer = if behind { Layer::Underfoot } else { Layer::Sparks };
                let transform = shape.placed(centre(tile) + Vec2::Y * lift * TILE, layer.z());
                self.emitter.shape(shape, transform, timing);
            }
            Drawing::Link { form, from, width } => {
                let Some(&start) = self.tiles(from, event).first() else { return };
                let line = centre(tile) - centre(start);
                let size = Vec2::new(line.length(), width * TILE);
                let shape = self.softened(Shape::new(form, shades, size, line.to_angle()));
                let transform = shape.placed(centre(tile) - line / 2.0, Layer::Sparks.z());
                self.emitter.shape(shape, transform, timing);
            }
        }
    }

    fn softened(&self, shape: Shape) -> Shape {
        if self.settings.reduced_flashes { shape.faint() } else { shape }
    }

    /// Changes the motion of the event's party on a tile.
    fn animate_at(&mut self, tile: Pos, event: &Event, change: impl FnOnce(&mut Motion)) {
        let mut parties = event.actor.iter().chain(&event.target);
        if let Some(party) = parties.find(|party| self.last_tile(party) == tile) {
            self.animate(party, change);
        }
    }

    /// None if the event has no such place, or the player did not see who was there.
    fn tiles(&self, place: Place, event: &Event) -> Vec<Pos> {
        let seen = &self.run.seen;
        let actor = event.actor.as_ref().map(|actor| actor.pos);
        let target = event.target.as_ref().map(|target| self.last_tile(target));
        let in_view = event.tiles.iter().copied().filter(|&tile| {
            seen.map.is_visible(tile) && seen.map.terrain(tile).is_some_and(|known| !known.opaque)
        });
        let tile = match place {
            Place::Tiles => return in_view.collect(),
            Place::Actor => actor,
            Place::Target => target,
            Place::Player => Some(seen.player.unit.pos),
            Place::Spot | Place::Area => event.at.or(actor),
            Place::End => actor.and_then(|from| in_view.max_by_key(|it| it.distance_squared(from))),
            Place::Sky => target.or(event.at).map(|below| below + SKY),
        };
        tile.into_iter().collect()
    }

    /// The colour of the status concerned, or else of the unit that acts or is acted on.
    fn own_colour(&self, event: &Event) -> Colour {
        let id = event.subject.as_ref().map_or("", |subject| subject.id);
        let party = event.actor.as_ref().or(event.target.as_ref());
        let unit =
            party.map_or_else(|| self.run.seen.unit_at(event.at?), |party| self.living(party));
        let bearer = event.target.as_ref().and_then(|target| self.living(target));
        let status = bearer.and_then(|it| it.statuses.iter().find(|status| status.id == id));
        let look = status.map(|status| &status.look).or(unit.map(|unit| &unit.look));
        look.map_or(palette::ENERGY, |look| look.colour)
    }
}

/// From the middle of an event's area to its rim, in tiles.
fn radius(event: &Event, middle: Pos) -> f32 {
    let reach = |&tile: &Pos| (tile.x - middle.x).abs().max((tile.y - middle.y).abs());
    event.tiles.iter().map(reach).max().unwrap_or(0) as f32 + 0.5
}

fn span(from: Pos, to: Pos) -> f32 {
    (from.distance_squared(to) as f32).sqrt()
}
