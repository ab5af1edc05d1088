//! The glass that the board lies behind: its scale, and the light drawn on it.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Vec2};
use pachinko::Board;

/// The machine's lacquer, at its darkest.
pub const NIGHT: Color32 = Color32::from_rgb(0x14, 0x08, 0x26);
/// Its lacquer where the light falls.
pub const VIOLET: Color32 = Color32::from_rgb(0x55, 0x24, 0x94);

/// Paints in a board's own units.
pub struct Glass {
    /// It is clipped to the board.
    pub painter: Painter,
    /// Where the board is on the screen.
    pub rect: Rect,
    /// Points for each of the board's units.
    pub scale: f32,
}

impl Glass {
    /// The glass over a board that fills `rect`.
    pub fn new(painter: &Painter, rect: Rect, board: &Board) -> Self {
        Self { painter: painter.with_clip_rect(rect), rect, scale: rect.width() / board.width }
    }

    /// Where a point of the board is on the screen.
    pub fn place(&self, [x, y]: [f32; 2]) -> Pos2 {
        Pos2::new(self.rect.min.x + x * self.scale, self.rect.min.y + y * self.scale)
    }
}

/// A colour that brightens what is under it.
pub fn light(colour: Color32, strength: f32) -> Color32 {
    colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

/// A round glow that fades to nothing at its edge.
pub fn halo(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    let sides = (radius as u32 / 2).clamp(10, 48);
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for side in 0..sides {
        let way = Vec2::angled(TAU * side as f32 / sides as f32);
        mesh.colored_vertex(centre + way * radius, Color32::TRANSPARENT);
        mesh.add_triangle(0, 1 + side, 1 + (side + 1) % sides);
    }
    mesh.into()
}
