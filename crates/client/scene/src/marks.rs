//! Marks on tiles: the hover and its path, the pinned inspection, and the outline and brackets of an aim.

use std::f32::consts::FRAC_PI_2;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use orders::Aiming;
use rules::{Aim, AimKind, Direction, Pos};
use session::{Inspection, MapProjection, MapViewport, Run};

use crate::pictures::Shapes;
use crate::space::{Layer, linear, palette, room_of};
use crate::sprite_material::SpriteMaterial;
use crate::trail::Trail;
use crate::{Draw, ascii};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_marks.run_if(not(ascii::is_on)).in_set(Draw::Animate));
}

/// The sides of a tile, each a quarter turn further than the one before.
const SIDES: [Direction; 4] =
    [Direction::North, Direction::West, Direction::South, Direction::East];

/// What the present aim would cover.
#[derive(SystemParam)]
pub struct Preview<'w> {
    aiming: Option<Res<'w, Aiming>>,
    run: Res<'w, Run>,
}

impl Preview<'_> {
    /// The open tiles that it would cover. A line that covers none shows the tile that stops it.
    pub fn tiles(&self) -> Vec<Pos> {
        let Some(aiming) = &self.aiming else { return Vec::new() };
        let is_open =
            |&tile: &Pos| self.run.seen.map.terrain(tile).is_some_and(|known| !known.opaque);
        let covered = aiming.quote.iter().flat_map(|quote| &quote.tiles);
        let tiles: Vec<_> = covered.copied().filter(is_open).collect();
        match aiming.aim {
            Aim::Direction(way) if tiles.is_empty() => vec![self.run.seen.player.unit.pos + way],
            _ => tiles,
        }
    }

    /// The ability's colour, deepened to suit a floor; grey if the aim would be refused.
    pub fn colour(&self) -> LinearRgba {
        let accepted = self.aiming.as_ref().filter(|aiming| aiming.quote.is_ok());
        let look = accepted.and_then(|aiming| aiming.what.look(&self.run));
        let Some(look) = look else { return linear(palette::STEEL) };
        let ability = accepted.and_then(|aiming| self.run.ability(aiming.ability()?));
        // A domain takes the colour of its owner's clan.
        let owner = &self.run.seen.player.unit.look;
        let look = if ability.is_some_and(|it| it.aim == AimKind::Around) { owner } else { look };
        let colour = Hsva::from(linear(look.colour));
        Hsva { saturation: colour.saturation.sqrt(), value: 1.0, ..colour }.into()
    }

    /// The chosen enemy, or else every unit in the way.
    pub fn targets(&self) -> Vec<Pos> {
        match self.aiming.as_deref() {
            Some(Aiming { aim: Aim::Tile(tile), .. }) => vec![*tile],
            Some(Aiming { quote: Ok(quote), .. }) => {
                let struck =
                    self.run.seen.units.iter().filter(|unit| quote.units.contains(&unit.id));
                struck.map(|unit| unit.pos).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Follows the mouse.
#[derive(SystemParam)]
pub struct Hover<'w, 's> {
    events: MessageReader<'w, 's, WindowEvent>,
    viewport: Res<'w, MapViewport>,
    projection: Res<'w, MapProjection>,
    point: Local<'s, Option<Vec2>>,
}

impl Hover<'_, '_> {
    /// The tile under the mouse. A key puts the outline away until the mouse moves again.
    pub fn tile(&mut self) -> Option<Pos> {
        for event in self.events.read() {
            match event {
                WindowEvent::CursorMoved(motion) => *self.point = Some(motion.position),
                WindowEvent::CursorLeft(_) | WindowEvent::KeyboardInput(_) => *self.point = None,
                _ => {}
            }
        }
        self.projection.tile_at(self.point.filter(|_| !self.viewport.pointer_taken)?)
    }
}

/// Where a line along a tile's top goes, for each side on which an area ends.
pub fn borders(tile: Pos, is_inside: impl Fn(Pos) -> bool) -> impl Iterator<Item = Transform> {
    let open = SIDES.into_iter().enumerate().filter(move |&(_, side)| !is_inside(tile + side));
    open.map(move |(turns, _)| {
        Layer::FloorMarks.at(tile).with_rotation(Quat::from_rotation_z(turns as f32 * FRAC_PI_2))
    })
}

/// Places a mark around the whole of the unit on a tile, or else around the tile.
fn around(tile: Pos, layer: Layer, run: &Run) -> Transform {
    let Some(unit) = run.seen.unit_at(tile) else { return layer.at(tile) };
    let (middle, span) = room_of(unit);
    Transform::from_translation(middle.extend(layer.z())).with_scale(span.extend(1.0))
}

#[derive(Component)]
struct Mark;

fn place_marks(
    mut commands: Commands,
    shapes: Res<Shapes>,
    preview: Preview,
    inspection: Res<Inspection>,
    mut hover: Hover,
    mut trail: Trail,
    mut placed: Query<(Entity, &mut SpriteMaterial, &mut Transform), With<Mark>>,
) {
    let mut marks = Vec::new();
    let brackets = |tile, colour| {
        let surface = SpriteMaterial::tinted(shapes.brackets.clone(), linear(colour));
        (
            SpriteMaterial { outline: linear(palette::OUTLINE), ..surface },
            around(tile, Layer::Brackets, &preview.run),
        )
    };
    marks.extend(preview.targets().into_iter().map(|tile| brackets(tile, palette::WHITE)));
    marks.extend(inspection.0.map(|tile| brackets(tile, palette::GOLD)));

    let hovered = hover.tile();
    marks.extend(trail.dots(hovered).into_iter().map(|(tile, tint)| {
        let outline = linear(palette::OUTLINE).with_alpha(tint.alpha);
        (
            SpriteMaterial { outline, ..SpriteMaterial::tinted(shapes.dot.clone(), tint) },
            Layer::FloorMarks.at(tile),
        )
    }));
    if let Some(tile) = hovered {
        let strength = if preview.run.seen.map.terrain(tile).is_some() { 0.6 } else { 0.03 };
        let tint = linear(palette::WHITE).with_alpha(strength);
        marks.push((
            SpriteMaterial::tinted(shapes.frame.clone(), tint),
            around(tile, Layer::FloorMarks, &preview.run),
        ));
    }

    let area = preview.tiles();
    let border =
        SpriteMaterial::tinted(shapes.edge.clone(), preview.colour().mix(&LinearRgba::WHITE, 0.3));
    for &tile in &area {
        marks.extend(borders(tile, |it| area.contains(&it)).map(|side| (border.clone(), side)));
    }

    // The last frame's entities are used again, since the marks seldom change.
    let mut marks = marks.into_iter();
    for (entity, mut surface, mut transform) in &mut placed {
        if let Some(mark) = marks.next() {
            surface.set_if_neq(mark.0);
            transform.set_if_neq(mark.1);
        } else {
            commands.entity(entity).despawn();
        }
    }
    for mark in marks {
        commands.spawn((Mark, mark));
    }
}
