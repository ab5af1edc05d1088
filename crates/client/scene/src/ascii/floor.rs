//! The terrain and what lies on it, under the player's light and the lamps', or in memory.

use bevy::prelude::*;
use rules::{Direction, Observation, Pos};
use session::{Run, Settings};

use super::cell::{Cell, Rgb, deepened, rgb};
use super::lamps::{Lamp, gather};
use super::noise::{clouds, waver};
use super::page::{Page, Style, from_world, middle, room, whole};
use super::terrain::{self, SEAL};
use crate::effects::ConfigFile;
use crate::map::{Light, Mood, surface};
use crate::pulse::Pulse;
use crate::units::Figure;

const LAMP_REACH: f32 = 4.0;
const LANDMARK_REACH: f32 = 1.6;
/// How much of the mood's tint of memory is mixed into the display's.
const MOODS_MEMORY: f32 = 0.25;
/// How bright the memory of a dark tile is, beside that of a lit one.
const DARK_MEMORY: f32 = 0.66;
/// How much of the player's light hangs in the air close by, so that it shows on a dark floor.
const HALO: f32 = 0.07;

/// What is known of the floor. It changes only with the run.
#[derive(Resource, Default)]
pub struct Floor {
    width: i32,
    tiles: Vec<Option<Dressed>>,
    lamps: Vec<Lamp>,
}

#[derive(Clone, Copy)]
struct Dressed {
    cell: Cell,
    shimmer: f32,
    /// Whether it gives light, and so needs none.
    shines: bool,
    sealed: bool,
    dark: bool,
    /// The items that lie on it.
    pile: u8,
}

impl Floor {
    fn index(&self, Pos { x, y }: Pos) -> Option<usize> {
        let index = ((0..self.width).contains(&x) && y >= 0).then(|| (y * self.width + x) as usize);
        index.filter(|&index| index < self.tiles.len())
    }
}

pub fn survey(run: Res<Run>, mood: Res<Mood>, book: Res<ConfigFile>, mut floor: ResMut<Floor>) {
    if !(run.is_changed() || mood.is_changed() || book.is_changed()) {
        return;
    }
    let (seen, mut lamps) = (&run.seen, Vec::new());
    let tiles = seen.map.positions().map(|tile| dress(seen, tile, &mood, &book, &mut lamps));
    *floor = Floor { width: seen.map.width(), tiles: tiles.collect(), lamps };

    // Of several things on a tile, the last is seen.
    let mut things: Vec<_> = seen.things.iter().collect();
    things.sort_by_key(|thing| (thing.item.is_some(), thing.sign));
    for thing in things {
        let is_landmark = seen.map.terrain(thing.pos).is_some_and(|it| it.feature);
        if let Some(Some(under)) = floor.index(thing.pos).map(|index| &mut floor.tiles[index]) {
            under.cell = terrain::with_thing(under.cell, thing, is_landmark);
            // One that a landmark hides is told of as a pile is.
            let count = u8::from(thing.item.is_some()) << u8::from(is_landmark);
            under.pile = under.pile.saturating_add(count);
        }
    }
}

fn dress(
    seen: &Observation,
    tile: Pos,
    mood: &Mood,
    book: &ConfigFile,
    lamps: &mut Vec<Lamp>,
) -> Option<Dressed> {
    let (map, known) = (&seen.map, seen.map.terrain(tile)?);
    let mut cell = terrain::ground(known, whole(tile), mood, book);
    let upright = book.cells.get(&known.id).and_then(|style| style.upright);
    cell.glyph = upright.filter(|_| terrain::is_upright(map, tile)).unwrap_or(cell.glyph);
    let mut shines = false;
    if surface::has_lit_lamp(seen, mood, tile) {
        let colour = rgb(mood.lamp_light);
        (cell, shines) = (terrain::with_lamp(cell, colour), true);
        // It hangs before the wall, and so lights its neighbours in the wall too.
        let strength = book.ascii.lamps * 0.55;
        lamps.push(Lamp::new(map, tile + Direction::South, colour * strength, LAMP_REACH, 0.1));
    } else if let Some(light) = book.lights.get(&known.id).filter(|_| map.is_visible(tile)) {
        shines = true;
        let (colour, flicker) = (rgb(light.colour), if light.flickers { 0.35 } else { 0.12 });
        lamps.push(Lamp::new(
            map,
            tile,
            colour * book.ascii.lamps * 0.7,
            light.reach + 1.0,
            flicker,
        ));
    } else if known.feature && map.is_visible(tile) {
        lamps.push(Lamp::new(map, tile, cell.fore * book.ascii.lamps * 0.5, LANDMARK_REACH, 0.0));
    } else if let Some(prop) = surface::floor_prop(seen, mood, tile).filter(|_| !cell.matters) {
        cell = terrain::with_litter(cell, prop);
    }
    let shimmer = book.cells.get(&known.id).map_or(0.0, |style| style.shimmer);
    Some(Dressed { cell, shimmer, shines, sealed: known.sealed, dark: map.is_dark(tile), pile: 0 })
}

pub fn write(
    (floor, light, mood, book): (Res<Floor>, Res<Light>, Res<Mood>, Res<ConfigFile>),
    settings: Res<Settings>,
    figures: Query<&Figure>,
    mut pulse: Pulse,
    mut page: ResMut<Page>,
    mut glows: Local<Vec<Rgb>>,
) {
    let Some(player) = figures.iter().find(|figure| figure.is_player()) else { return };
    let (player, ascii) = (from_world(player.place), &book.ascii);
    // Lamps are everywhere, so they flicker only in frames that something else has asked for.
    let seconds = if settings.reduced_flashes { 0.0 } else { pulse.glance() };
    glows.clear();
    glows.resize(floor.tiles.len(), Rgb::ZERO);
    for (tile, glow) in floor.lamps.iter().flat_map(|lamp| lamp.shine(seconds)) {
        floor.index(tile).into_iter().for_each(|index| gather(&mut glows[index], glow));
    }

    let near = deepened(rgb(mood.light)) * ascii.light.0;
    let shade = rgb(mood.shadow) * rgb(ascii.shade);
    let tint = rgb(ascii.memory).lerp(rgb(mood.memory), MOODS_MEMORY);
    let mut shimmers = false;
    for tile in page.tiles() {
        let Some(index) = floor.index(tile) else { continue };
        let Some(dressed) = &floor.tiles[index] else { continue };
        let memory = light.memory(tile);
        let (far, reach, kept) = match dressed.dark {
            true => (ascii.dark.0, ascii.dark.1.max(0.1), DARK_MEMORY),
            false => (ascii.light.1, ascii.reach, 1.0),
        };
        let mut cell = dressed.cell.remembered(tint).dimmed(kept);
        if memory < 1.0 {
            shimmers |= dressed.shimmer > 0.0;
            let nearness = (-middle(tile).distance_squared(player) / reach.powi(2)).exp();
            let own = shimmering(dressed, tile, seconds);
            let lit = match dressed.shines {
                true => own.aglow(glows[index] * 0.2),
                false => {
                    let halo = near * nearness * nearness * HALO;
                    own.lit((shade * far).lerp(near, nearness), glows[index] + halo)
                }
            };
            cell = lit.toward(cell, memory);
        }
        page.at(tile).into_iter().for_each(|place| *place = cell);
        if dressed.sealed {
            page.frame(room(tile), SEAL.extend(1.0 - 0.5 * memory));
            page.text(
                middle(tile) + Vec2::new(0.42, -0.34),
                '×',
                0.6,
                SEAL.extend(1.0),
                Style::Outlined,
            );
        }
        if dressed.pile > 1 {
            let colour = cell.fore.extend(1.0);
            page.text(middle(tile) + Vec2::new(0.38, 0.32), '+', 0.5, colour, Style::Outlined);
        }
    }
    if shimmers && !settings.reduced_flashes {
        pulse.seconds();
    }
}

/// Water rolls in slow waves that cross many tiles, and each flame leaps in its own time.
fn shimmering(dressed: &Dressed, tile: Pos, seconds: f32) -> Cell {
    let Dressed { cell, shimmer, shines, .. } = *dressed;
    if shimmer == 0.0 {
        return cell;
    }
    let (sway, hue) = if shines {
        (waver(whole(tile), seconds * 8.0), Rgb::new(0.4, 1.3, 0.6))
    } else {
        let wave = clouds(middle(tile) * 0.55 + Vec2::new(0.9, 0.4) * seconds) * 2.0 - 1.0;
        (wave * 0.7 + waver(whole(tile), seconds * 2.5) * 0.5, Rgb::new(0.9, 1.1, 0.8))
    };
    let factor = |strength: f32| Rgb::ONE + hue * sway * shimmer * strength;
    Cell { fore: cell.fore * factor(0.6), back: cell.back * factor(1.0), ..cell }
}
