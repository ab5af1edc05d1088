//! What the player can read off the screen.

use bevy::prelude::*;
use bevy_egui::egui;
use egui_kittest::kittest::{NodeT, Queryable};

use super::Player;

impl Player {
    /// Where the last button whose name holds these words is. A modal's come last.
    pub fn place_of(&self, words: &str) -> egui::Rect {
        self.find(words).unwrap_or_else(|| panic!("no button says {words:?}"))
    }

    pub fn find(&self, words: &str) -> Option<egui::Rect> {
        let is_wanted = |node: &egui_kittest::kittest::AccessKitNode| {
            node.role() == egui::accesskit::Role::Button
                && node.label().is_some_and(|label| label.contains(words))
        };
        self.harness.query_all_by(is_wanted).last().map(|found| found.rect())
    }

    /// The name and the place of everything that has this role, in points.
    pub fn all(&self, role: egui::accesskit::Role) -> Vec<(String, egui::Rect)> {
        let place = |node: egui_kittest::Node| {
            let node = node.accesskit_node();
            let at = node.raw_bounds()?;
            let rect = egui::Rect::from_x_y_ranges(
                at.x0 as f32..=at.x1 as f32,
                at.y0 as f32..=at.y1 as f32,
            );
            (!node.is_disabled()).then(|| (node.label().or(node.value()).unwrap_or_default(), rect))
        };
        self.harness.query_all_by(move |node| node.role() == role).filter_map(place).collect()
    }

    /// Whether the card of what is said is on the screen. Nothing else beside the map is a picture that wide.
    pub fn is_spoken(&self) -> bool {
        let edge = self.ctx().viewport_rect().right() - 322.0;
        self.all(egui::accesskit::Role::Image)
            .iter()
            .any(|(_, rect)| rect.width() > 250.0 && rect.right() < edge)
    }

    pub fn ctx(&self) -> &egui::Context {
        &self.harness.ctx
    }

    /// The triangles of the last frame that can be seen, each within its clip and with its colour.
    pub fn paint(&self) -> Vec<([egui::Pos2; 3], egui::Rect, egui::Color32)> {
        let jobs = self
            .ctx()
            .tessellate(self.harness.output().shapes.clone(), self.ctx().pixels_per_point());
        let mut all = Vec::new();
        for job in jobs {
            let egui::epaint::Primitive::Mesh(mesh) = job.primitive else { continue };
            for corners in mesh.triangles().map(|it| it.map(|index| mesh.vertices[index as usize]))
            {
                let strongest = corners
                    .iter()
                    .map(|it| it.color)
                    .max_by_key(egui::Color32::a)
                    .unwrap_or_default();
                all.extend((strongest.a() > 0).then_some((
                    corners.map(|it| it.pos),
                    job.clip_rect,
                    strongest,
                )));
            }
        }
        all
    }

    /// The red button in front, of which there may be only one.
    pub fn default_button(&self) -> Option<egui::Rect> {
        let red = widgets::theme::mix(widgets::theme::INK, widgets::theme::RUBY, 0.4);
        let paint = self.paint();
        let front = paint.iter().rposition(|it| it.2 == widgets::theme::shade(215)).unwrap_or(0);
        let is_red = |rect: &egui::Rect| {
            paint[front..]
                .iter()
                .any(|it| it.2 == red && rect.contains_rect(egui::Rect::from_points(&it.0)))
        };
        let buttons = self.all(egui::accesskit::Role::Button).into_iter().map(|it| it.1);
        let red = Vec::from_iter(
            buttons.filter(|it| it.height() == widgets::button::HEIGHT).filter(is_red),
        );
        assert!(red.len() <= 1, "two buttons are red");
        red.first().copied()
    }

    pub fn map(&self) -> egui::Rect {
        widgets::layout::in_points(self.ctx(), self.get::<session::MapProjection>().area)
    }

    pub fn tile(&self, tile: rules::Pos) -> egui::Rect {
        let seen = self.get::<session::MapProjection>();
        let corner = seen.origin + Vec2::new(tile.x as f32, tile.y as f32) * seen.tile;
        widgets::layout::in_points(self.ctx(), Rect::from_corners(corner, corner + seen.tile))
    }
}
