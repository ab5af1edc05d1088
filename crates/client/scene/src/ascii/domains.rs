//! Domains as patterns of glyphs, with the front of one that spreads and the seam of a clash.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use bevy::prelude::*;
use presentation::Pattern;
use rules::Pos;
use session::Run;

use super::cell::{Cell, Rgb, legible, rgb};
use super::noise::{chance, clouds, waver};
use super::page::{Page, middle, whole};
use crate::effects::ConfigFile;
use crate::map::{Coverage, Drawn, Light};
use crate::pulse::Pulse;

const SEAM: Rgb = Rgb::new(1.0, 0.92, 0.65);

pub fn write(
    (run, book, light): (Res<Run>, Res<ConfigFile>, Res<Light>),
    coverage: Res<Coverage>,
    pulse: Pulse,
    mut page: ResMut<Page>,
) {
    let (seconds, domains) = (pulse.glance(), Vec::from_iter(coverage.drawn()));
    let is_open = |tile| run.seen.map.terrain(tile).is_some_and(|it| !it.opaque);
    // Where open domains overlap, a tile goes to the nearer owner.
    let mut claims = BTreeMap::<Pos, (usize, f32)>::new();
    for (number, domain) in domains.iter().enumerate().filter(|(_, it)| !it.view.announced) {
        for (tile, distance) in covered(domain) {
            let claim = claims.entry(tile).or_insert((number, distance));
            if distance < claim.1 {
                *claim = (number, distance);
            }
        }
    }
    let reaches: Vec<_> = domains.iter().map(|domain| domain.reach()).collect();
    for (&tile, &(number, distance)) in &claims {
        let (domain, strength) = (domains[number], 1.0 - 0.65 * light.memory(tile));
        let colour = rgb(domain.view.look.colour);
        let Some(cell) = page.at(tile) else { continue };
        let pattern = book.patterns.get(&domain.view.look.art).copied().unwrap_or_default();
        if !is_open(tile) {
            *cell = cell.aglow(colour * 0.45 * strength);
            continue;
        }
        weave(cell, &book, pattern, (tile, domain.view.centre), seconds, strength);
        let near = |front: f32| (1.0 - (distance - front).abs()).max(0.0);
        *cell = cell.aglow(colour * (near(reaches[number] - 0.4) + near(domain.wave)) * strength);

        let owner = |tile| claims.get(&tile).map(|claim| claim.0);
        let is_rival = |beside| is_open(beside) && owner(beside).is_some_and(|it| it != number);
        page.border(tile, colour.extend(0.8 * strength), |it| owner(it).is_some() || !is_open(it));
        let crackle = 0.8 + 0.2 * waver(whole(tile), seconds * 9.0);
        page.border(tile, SEAM.extend(crackle), |it| !is_rival(it));
    }
    for domain in domains.iter().filter(|it| it.view.announced) {
        warn(&mut page, domain, seconds, is_open);
    }
}

/// The tiles that a domain has spread to, each with its distance from the owner.
fn covered(domain: &Drawn) -> impl Iterator<Item = (Pos, f32)> {
    let (centre, reach) = (middle(domain.view.centre), domain.reach());
    let tiles = domain.view.tiles.iter().map(move |&tile| (tile, middle(tile).distance(centre)));
    tiles.filter(move |&(_, distance)| distance < reach)
}

/// Rings close in on the owner of a domain that is about to open.
fn warn(page: &mut Page, domain: &Drawn, seconds: f32, is_open: impl Fn(Pos) -> bool) {
    let colour = rgb(domain.view.look.colour);
    for (tile, distance) in covered(domain).filter(|&(tile, _)| is_open(tile)) {
        let Some(cell) = page.at(tile) else { continue };
        let ring = (distance * 2.0 + seconds * 5.0).sin() * 0.5 + 0.5;
        cell.wash(colour * 0.5, 0.2 + 0.3 * ring);
        cell.offer(':', legible(colour, cell.back));
        page.border(tile, colour.extend(0.9), |it| domain.view.tiles.contains(&it));
    }
}

fn weave(
    cell: &mut Cell,
    book: &ConfigFile,
    pattern: Pattern,
    (tile, centre): (Pos, Pos),
    seconds: f32,
    strength: f32,
) {
    let weave = book.ascii.weave(pattern);
    let (depth, level) = levels(pattern, tile, middle(tile) - middle(centre), seconds);
    let back = rgb(weave.back.0).lerp(rgb(weave.back.1), depth.clamp(0.0, 1.0));
    cell.wash(back, strength * if cell.matters { 0.7 } else { 1.0 });
    let last = weave.glyphs.chars().count().saturating_sub(1);
    let glyph = weave.glyphs.chars().nth((((last + 1) as f32 * level) as usize).min(last));
    let fore = back.lerp(rgb(weave.fore), 0.25 + 0.55 * level);
    cell.offer(glyph.unwrap_or(' '), cell.fore.lerp(fore, strength));
}

/// How strong a pattern's background and its glyph are on a tile, each from 0 to 1.
fn levels(pattern: Pattern, tile: Pos, offset: Vec2, seconds: f32) -> (f32, f32) {
    let place = middle(tile);
    match pattern {
        Pattern::Cosmos => {
            let nebula = clouds(Vec2::from_angle(seconds * 0.06).rotate(offset) * 0.3 + 7.0);
            let star = chance(whole(tile), 6).powi(2) + 0.12 * waver(whole(tile), seconds * 2.0);
            (nebula * nebula * 1.3, star.clamp(0.0, 1.0))
        }
        Pattern::Ink => {
            let swell = clouds(place * 0.45 + Vec2::new(0.5, -0.3) * seconds);
            let ripple = (offset.length() * 1.4 - seconds * 2.5).sin() * 0.5 + 0.5;
            let level = swell * 0.65 + ripple * 0.35;
            (level * level * 1.4, level)
        }
        Pattern::Magma => {
            let crack = 1.0 - (clouds(place * 0.42 + seconds * 0.07) * 2.0 - 1.0).abs();
            let heat = crack.powi(5) * (0.85 + 0.15 * waver(whole(tile), seconds * 4.0));
            (heat, heat)
        }
        Pattern::Dial => {
            let hand = |turns: f32, length: f32| {
                let along = Vec2::from_angle(-(turns - 0.25) * TAU).rotate(offset);
                f32::from((0.0..length).contains(&along.x)) * (1.0 - along.y.abs()).max(0.0)
            };
            let ring = (offset.length() * TAU / 3.0).cos().max(0.0).powi(2) * 0.55;
            let level = ring.max(hand(seconds / 12.0 + 0.15, 99.0)).max(hand(0.75, 3.5));
            (level, 0.26 + level * 0.74)
        }
    }
}
