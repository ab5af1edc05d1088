//! Leaves unchanged panels unpainted. While the map shows, nothing clears the picture, so a panel
//! stays there from frame to frame. In software rendering the panels cost more than the map.

use std::hash::{BuildHasher, Hash, Hasher};

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::epaint::{ClippedPrimitive, Mesh, Primitive};
use bevy_egui::egui::{Rect, pos2};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiRenderOutput, PrimaryEguiContext};
use session::MapProjection;

use crate::resting::{self, Rest, is_resting};

pub fn plugin(app: &mut App) {
    let skipping = skip_unchanged_panels
        .run_if(not(is_resting))
        .after(EguiPostUpdateSet::ProcessOutput)
        .before(EguiPostUpdateSet::PostProcessOutput);
    app.add_plugins(resting::plugin).add_systems(PostUpdate, skipping);
}

/// The renderer drops its picture while the window is hidden, and does not say so.
const TRUSTED_SECONDS: f64 = 2.0;

/// What the picture holds around the map.
#[derive(Default)]
struct Painted {
    zones: [(Option<Rect>, u64); 4],
    trusted_until: f64,
}

fn skip_unchanged_panels(
    egui: Single<(&mut EguiRenderOutput, &EguiOutput), With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    projection: Res<MapProjection>,
    time: Res<Time<Real>>,
    (mut painted, mut last_over_map): (Local<Painted>, Local<u64>),
    mut rest: ResMut<Rest>,
) {
    let (mut output, scale) = egui.into_inner();
    let now = time.elapsed_secs_f64();
    if projection.area.is_empty() || now > painted.trusted_until {
        *painted = Painted { trusted_until: now + TRUSTED_SECONDS, ..default() };
    }
    if projection.area.is_empty() {
        return;
    }
    // Whole pixels, so that no pixel is in two zones.
    let point = |logical: Vec2| {
        let at = (logical * window.scale_factor()).round() / scale.pixels_per_point;
        pos2(at.x, at.y)
    };
    let whole = Rect::from_min_max(point(Vec2::ZERO), point(window.size()));
    let map = Rect::from_min_max(point(projection.area.min), point(projection.area.max));

    let mut jobs = within(&output.paint_jobs, map);
    let (over_map, print) = (jobs.clone(), fingerprint(&jobs));
    for (zone, last) in around(map, whole).into_iter().zip(&mut painted.zones) {
        let panel = within(&output.paint_jobs, zone);
        let present = (Some(zone), fingerprint(&panel));
        if std::mem::replace(last, present) != present {
            jobs.extend(panel);
        }
    }
    let changed =
        std::mem::replace(&mut *last_over_map, print) != print || jobs.len() > over_map.len();
    rest.after_pass(over_map, changed);
    output.paint_jobs = jobs;
}

/// The four rectangles that, with `hole`, make up `whole`.
fn around(hole: Rect, whole: Rect) -> [Rect; 4] {
    let column = whole.with_min_x(hole.left()).with_max_x(hole.right());
    [
        whole.with_max_x(hole.left()),
        whole.with_min_x(hole.right()),
        column.with_max_y(hole.top()),
        column.with_min_y(hole.bottom()),
    ]
}

/// The triangles that touch a zone, clipped to it.
fn within(jobs: &[ClippedPrimitive], zone: Rect) -> Vec<ClippedPrimitive> {
    let cut = |job: &ClippedPrimitive| {
        let clip_rect = job.clip_rect.intersect(zone);
        let Primitive::Mesh(mesh) = &job.primitive else { return None };
        let part = clip_rect.is_positive().then(|| touching(mesh, clip_rect))?;
        (!part.is_empty())
            .then_some(ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(part) })
    };
    jobs.iter().filter_map(cut).collect()
}

fn touching(mesh: &Mesh, zone: Rect) -> Mesh {
    // A triangle misses the zone if all of its corners are beyond the same side.
    let beyond: Vec<u8> = (mesh.vertices.iter().map(|vertex| vertex.pos))
        .map(|at| {
            u8::from(at.x <= zone.min.x)
                | u8::from(at.x >= zone.max.x) << 1
                | u8::from(at.y <= zone.min.y) << 2
                | u8::from(at.y >= zone.max.y) << 3
        })
        .collect();
    let mut part = Mesh::with_texture(mesh.texture_id);
    let mut renumbered = vec![None; mesh.vertices.len()];
    for corners in mesh.indices.as_chunks::<3>().0 {
        let [a, b, c] = corners.map(|index| index as usize);
        if beyond[a] & beyond[b] & beyond[c] != 0 {
            continue;
        }
        for index in [a, b, c] {
            part.indices.push(*renumbered[index].get_or_insert_with(|| {
                part.vertices.push(mesh.vertices[index]);
                part.vertices.len() as u32 - 1
            }));
        }
    }
    part
}

fn fingerprint(jobs: &[ClippedPrimitive]) -> u64 {
    let mut hasher = FixedHasher.build_hasher();
    for ClippedPrimitive { clip_rect: clip, primitive } in jobs {
        let Primitive::Mesh(mesh) = primitive else { continue };
        [clip.min.x, clip.min.y, clip.max.x, clip.max.y].map(f32::to_bits).hash(&mut hasher);
        (mesh.texture_id, &mesh.indices).hash(&mut hasher);
        for vertex in &mesh.vertices {
            for number in [vertex.pos.x, vertex.pos.y, vertex.uv.x, vertex.uv.y] {
                hasher.write_u32(number.to_bits());
            }
            hasher.write_u32(u32::from_le_bytes(vertex.color.to_array()));
        }
    }
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, vec2};

    use super::*;

    fn squares(squares: &[(f32, Color32)]) -> Vec<ClippedPrimitive> {
        let mut mesh = Mesh::default();
        for &(x, colour) in squares {
            mesh.add_colored_rect(Rect::from_min_size(pos2(x, 0.0), vec2(10.0, 10.0)), colour);
        }
        vec![ClippedPrimitive { clip_rect: Rect::EVERYTHING, primitive: Primitive::Mesh(mesh) }]
    }

    #[test]
    fn a_zone_changes_only_with_what_touches_it() {
        let zone = Rect::from_min_size(pos2(15.0, 0.0), vec2(20.0, 20.0));
        let print = |outside, straddling| {
            fingerprint(&within(&squares(&[(0.0, outside), (10.0, straddling)]), zone))
        };
        assert_eq!(print(Color32::RED, Color32::RED), print(Color32::BLUE, Color32::RED));
        assert_ne!(print(Color32::RED, Color32::RED), print(Color32::RED, Color32::BLUE));
    }

    #[test]
    fn the_zones_cover_the_window_once() {
        let whole = Rect::from_min_size(pos2(0.0, 0.0), vec2(100.0, 80.0));
        let hole = Rect::from_min_size(pos2(10.0, 20.0), vec2(50.0, 30.0));
        let zones = around(hole, whole);
        assert_eq!(zones.iter().map(Rect::area).sum::<f32>() + hole.area(), whole.area());
        assert!(zones.iter().all(|zone| !zone.intersect(hole).is_positive()));
    }
}
