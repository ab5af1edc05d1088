//! The light over the victory picture: rays that open out, and sparks that rise.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Id, Mesh, Pos2, Rect, Ui, Vec2, pos2};
use widgets::theme::{GOLD, WHITE};
use widgets::{frame, theme};

/// The seconds after which it has come to rest, so that the window can sleep.
pub const DURATION: f32 = 24.0;
const RAYS: usize = 18;
const SPARKS: usize = 110;

/// Lights `sky` as it is `age` seconds after the sun appeared at `sun`.
pub fn paint(ui: &Ui, sky: Rect, sun: Pos2, age: f32) {
    let painter = ui.painter().with_clip_rect(sky);
    let age = age.min(DURATION);
    // This clock slows evenly to a stop.
    let clock = age - age * age / (2.0 * DURATION);
    let risen = 1.0 - (-age * 1.3).exp();
    let reach = sky.size().length() * 0.62 * risen;
    let pitch = TAU / RAYS as f32;
    for ray in 0..RAYS {
        let (width, strength) = if ray % 2 == 0 { (0.5, 0.3) } else { (0.22, 0.2) };
        let start = (ray as f32 - width / 2.0) * pitch + clock * 0.05;
        painter.add(glow(sun, reach, start, pitch * width, light(strength)));
    }
    // The glare of the open gate, to which the eye slowly adjusts.
    painter.add(glow(sun, sky.width(), 0.0, TAU, WHITE.gamma_multiply(1.0 - risen).additive()));

    for spark in 0..SPARKS {
        let [across, phase, size] = [0, 1, 2].map(|part| scatter(spark, part));
        let height = (phase + clock * (0.04 + 0.07 * size)).fract();
        let sway = (clock * 0.9 + phase * TAU).sin() * 14.0;
        let at = sky.lerp_inside([across, 1.0 - height]);
        let brightness = (height * TAU / 2.0).sin() * risen;
        let colour = theme::mix(GOLD, WHITE, size).gamma_multiply(brightness.clamp(0.0, 1.0));
        painter.add(frame::diamond(pos2(at.x + sway, at.y), 1.5 + 3.0 * size, colour));
    }
}

/// Gold that adds to what is beneath it.
fn light(strength: f32) -> Color32 {
    GOLD.gamma_multiply(strength).additive()
}

/// A number from 0 to 1 that looks random, and is the same in every frame.
fn scatter(spark: usize, part: usize) -> f32 {
    f32::from(Id::new((spark, part)).value() as u16) / f32::from(u16::MAX)
}

/// A slice of a disc that fades from `colour` in its centre to nothing at its rim.
fn glow(centre: Pos2, radius: f32, start: f32, sweep: f32, colour: Color32) -> Mesh {
    let steps = (sweep * 8.0).ceil() as u32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for step in 0..=steps {
        let angle = start + sweep * step as f32 / steps as f32;
        mesh.colored_vertex(centre + Vec2::angled(angle) * radius, Color32::TRANSPARENT);
    }
    (1..=steps).for_each(|step| mesh.add_triangle(0, step, step + 1));
    mesh
}
