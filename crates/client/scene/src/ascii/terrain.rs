//! The glyph and colours of a tile in plain white light. Much terrain shares `#` or `.`, so the
//! background tells what it is: solid where it blocks sight, and tinted where it is no plain floor.

use bevy::math::IVec2;
use presentation::{Effects, Mood};
use rules::{Direction, MapView, Pos};
use rules::{Look, TerrainView, ThingView};

use super::cell::{Cell, Rgb, brightness, legible, rgb};
use super::noise::grain;

/// Behind what harms whoever stands on it.
const DANGER: Rgb = Rgb::new(0.42, 0.05, 0.07);
/// The colour of the seal on stairs.
pub const SEAL: Rgb = Rgb::new(1.0, 0.48, 0.78);

/// The cell of some terrain at a place.
pub fn ground(terrain: &TerrainView, at: IVec2, mood: &Mood, book: &Effects) -> Cell {
    let style = book.cells.get(&terrain.id).cloned().unwrap_or_default();
    let glyph = match (terrain.look.glyph, style.swap) {
        (own, Some((from, to))) if own == from => to,
        ('.', _) => book.ascii.dot,
        (own, _) => own,
    };
    let plain = by_properties(terrain, mood);
    let back = style.back.map_or(plain.back, rgb);
    let fore = style.fore.map_or(plain.fore, rgb);
    let stray = |at, strength: f32| Rgb::ONE + grain(at) * book.ascii.grain * strength;
    Cell {
        glyph,
        fore: if terrain.feature { fore } else { fore * stray(at + 64, 1.0) },
        back: back * stray(at, if terrain.opaque { 1.0 } else { 1.3 }),
        ..plain
    }
}

/// Whether a wall goes on to the north or the south, and to neither side. A doorway is part of it.
pub fn is_upright(map: &MapView, tile: Pos) -> bool {
    let own = map.terrain(tile).map(|it| &it.id);
    let goes_on = |way| {
        map.terrain(tile + way)
            .is_some_and(|it| Some(&it.id) == own || (it.sprite && it.walkable && !it.trap))
    };
    [Direction::North, Direction::South].into_iter().any(goes_on)
        && ![Direction::East, Direction::West].into_iter().any(goes_on)
}

fn by_properties(terrain: &TerrainView, mood: &Mood) -> Cell {
    let (own, floor) = (rgb(terrain.look.colour), rgb(mood.ascii_floor));
    let on =
        |back: Rgb, bold| Cell { glyph: ' ', fore: legible(own, back), back, bold, matters: true };
    let solid = |back: Rgb| Cell { fore: back * 0.42, ..on(back, false) };
    match terrain {
        TerrainView { feature: true, sealed: true, .. } => {
            Cell { fore: SEAL, ..on(SEAL * 0.28, true) }
        }
        TerrainView { feature: true, .. } => on(floor.lerp(own, 0.2), true),
        TerrainView { danger: 1.., .. } | TerrainView { trap: true, .. } => {
            on(DANGER.lerp(own, 0.12), true)
        }
        TerrainView { opaque: true, walkable: true, .. } => on(floor.lerp(own, 0.4), false),
        TerrainView { opaque: true, sprite: true, .. } => {
            solid(own * (0.5 / brightness(own).max(0.01)).clamp(0.7, 1.6))
        }
        TerrainView { opaque: true, .. } => solid(rgb(mood.ascii_wall).lerp(own, 0.15)),
        TerrainView { walkable: false, .. } => on(floor.lerp(own, 0.24), false),
        TerrainView { sprite: true, .. } => {
            let back = floor.lerp(own, 0.16);
            Cell { fore: own.lerp(legible(own, back), 0.5), matters: false, ..on(back, false) }
        }
        _ => {
            let back = floor.lerp(own, 0.04) * if is_hallway(terrain) { 0.66 } else { 1.0 };
            let fore = own.lerp(rgb(mood.ascii_wall), 0.5) * 1.1;
            Cell { fore, matters: false, ..on(back, false) }
        }
    }
}

fn is_hallway(terrain: &TerrainView) -> bool {
    terrain.id == "corridor" || terrain.look.art == "corridor"
}

/// A wall on which a lamp of this colour hangs.
pub fn with_lamp(wall: Cell, lamp: Rgb) -> Cell {
    let fore = lamp.lerp(Rgb::ONE, 0.65);
    Cell { glyph: '☼', fore, back: wall.back.lerp(lamp, 0.3) * 0.62, ..wall }
}

/// A floor with the mood's prop of this number on it.
pub fn with_litter(floor: Cell, prop: usize) -> Cell {
    // Only dots, which nobody takes for a sign or an item.
    const LITTER: [char; 2] = ['.', '˙'];
    Cell { glyph: LITTER[prop % LITTER.len()], fore: floor.fore * 0.9, ..floor }
}

/// A tile with an item, a sign or a corpse on it. A landmark stays in view under them.
pub fn with_thing(under: Cell, thing: &ThingView, is_landmark: bool) -> Cell {
    let Look { glyph, colour, .. } = thing.look;
    let own = rgb(colour);
    let (back, bold) = match thing {
        ThingView { item: Some(_), .. } | ThingView { portable: true, .. } => {
            (under.back.lerp(Rgb::new(1.0, 0.8, 0.3), 0.13), true)
        }
        ThingView { sign: true, .. } => (under.back, true),
        _ => (under.back.lerp(DANGER, 0.25), false),
    };
    if is_landmark {
        return Cell { back, ..under };
    }
    Cell { glyph, fore: legible(own, back), back, bold, matters: true }
}
