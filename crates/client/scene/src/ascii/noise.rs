//! Variety from nothing but a place and a time. None of it draws on the run's own chance.

use bevy::math::{FloatExt, IVec2, Vec2, Vec3};

/// From 0 up to 1. Each question has a number of its own, so that the answers are unrelated.
pub fn chance(at: IVec2, question: u32) -> f32 {
    let stir = |state: u32, part: u32| {
        let mixed = (state ^ part).wrapping_mul(0x9e37_79b9);
        (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).rotate_left(13)
    };
    let mixed = stir(stir(stir(question, 0x5bd1_e995), at.x as u32), at.y as u32);
    (stir(mixed, question) >> 8 & 0xffff) as f32 / 65_536.0
}

/// Smooth from place to place, from 0 to 1, with about one feature in each unit.
pub fn clouds(at: Vec2) -> f32 {
    let (corner, part) = (at.floor().as_ivec2(), at - at.floor());
    let ease = part * part * (3.0 - 2.0 * part);
    let row =
        |y| chance(corner + IVec2::new(0, y), 0).lerp(chance(corner + IVec2::new(1, y), 0), ease.x);
    row(0).lerp(row(1), ease.y)
}

/// Smooth in time, from -1 to 1, and unrelated from one place to the next.
pub fn waver(at: IVec2, beats: f32) -> f32 {
    let beats = beats + chance(at, 1);
    let (beat, part) = (beats as u32, beats.fract());
    let ease = part * part * (3.0 - 2.0 * part);
    chance(at, beat.wrapping_add(8)).lerp(chance(at, beat.wrapping_add(9)), ease) * 2.0 - 1.0
}

/// How a cell's colour strays, from -1 to 1: mostly in brightness, and a little in hue.
pub fn grain(at: IVec2) -> Vec3 {
    let stray = |question| chance(at, question) * 2.0 - 1.0;
    Vec3::splat(stray(2) * 0.6) + Vec3::new(stray(3), stray(4) * 0.4, stray(5)) * 0.4
}
