//! The module is compiled by itself, which spares opening a window.

#[path = "../src/camera/shot.rs"]
mod shot;

use bevy::math::{Rect, Vec2};
use rules::Pos;
use shot::Shot;

const ZOOMS: [f32; 5] = [0.5, 0.75, 1.0, 1.25, 1.5];
const TILE: f32 = 32.0;

/// A map of 940 by 510 pixels, less 70 at the top and 30 at the foot.
fn room(zoom: usize) -> Rect {
    let scaled = |x, y| Vec2::new(x, y) / ZOOMS[zoom];
    Rect::from_corners(scaled(-470.0, -225.0), scaled(470.0, 185.0))
}

/// The player's tile and these, which are counted from it.
fn subjects(tiles: &[Pos]) -> Rect {
    let place = |tile: &Pos| Vec2::new(tile.x as f32, tile.y as f32) * TILE;
    tiles.iter().map(place).fold(Rect::default(), |all, it| all.union_point(it)).inflate(TILE / 2.0)
}

fn next(shot: Shot, rows: &[i32]) -> Shot {
    shot.next(subjects(&Vec::from_iter(rows.iter().map(|&y| Pos::new(0, y)))), 0..=4, room)
}

#[test]
fn any_two_enemies_within_sight_are_in_view_with_the_player() {
    let in_sight = Vec::from_iter(Pos::default().disc(8));
    let mut shot = Shot::centred(4);
    for &one in &in_sight {
        for &other in &in_sight {
            let wanted = subjects(&[one, other]);
            shot = shot.next(wanted, 0..=4, room);
            let view = room(shot.zoom).inflate(0.01);
            let shows = |corner: Vec2| view.contains(corner - shot.shift);
            assert!(shows(wanted.min) && shows(wanted.max), "{one} and {other}: {shot:?}");
        }
    }
}

#[test]
fn the_view_stays_if_it_can_then_shifts_and_only_then_eases_out() {
    let start = Shot::centred(4);
    assert_eq!(next(start, &[3, -4]), start);
    let shifted = next(start, &[6]);
    assert_eq!((shifted.zoom, shifted.shift), (4, Vec2::new(0.0, 6.5 * TILE - 185.0 / 1.5)));
    let far = subjects(&[Pos::new(0, 6)]);
    assert!(shifted.shows(far, room(4)) && !start.shows(far, room(4)));
    assert_eq!(next(start, &[8]).zoom, 3);
    assert_eq!(next(start, &[8, -8]).zoom, 1);
}

#[test]
fn one_step_does_not_bring_the_view_back_in() {
    let out = next(Shot::centred(4), &[8]);
    assert_eq!([7, 6, 5].map(|row| next(out, &[row]).zoom), [3, 3, 4]);
}

#[test]
fn a_zoom_that_the_player_insists_on_keeps_them_in_the_middle_if_the_fight_does_not_fit() {
    let wanted = subjects(&[Pos::new(0, 8), Pos::new(0, -8)]);
    assert_eq!(Shot::centred(4).next(wanted, 4..=4, room), Shot::centred(4));
}
