//! The signs on the viewer's buttons. They are drawn, because the fonts have none.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

#[derive(Clone, Copy)]
pub(super) enum Sign {
    Play,
    Pause,
    Back,
    On,
    FarBack,
    FarOn,
    Less,
    More,
}

impl Sign {
    pub(super) fn paint(self, painter: &Painter, centre: Pos2, ink: Color32) {
        let way = if matches!(self, Self::Back | Self::FarBack) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| centre + vec2(x * way, y);
        let bar = |x, width, height| {
            painter.rect_filled(Rect::from_center_size(at(x, 0.0), vec2(width, height)), 0.0, ink);
        };
        let arrow = |base, tip, half: f32| {
            // Clockwise either way round, which smooth edges need.
            let corners = vec![at(base, -half * way), at(tip, 0.0), at(base, half * way)];
            painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
        };
        match self {
            Self::Play => arrow(-5.0, 8.0, 8.0),
            Self::Pause => [-4.0, 4.0].into_iter().for_each(|x| bar(x, 4.0, 14.0)),
            Self::Back | Self::On => {
                bar(-4.0, 2.0, 12.0);
                arrow(-1.0, 7.0, 6.0);
            }
            Self::FarBack | Self::FarOn => {
                arrow(-8.0, -1.0, 6.0);
                arrow(-1.0, 6.0, 6.0);
                bar(7.0, 2.0, 12.0);
            }
            Self::Less => bar(0.0, 10.0, 2.0),
            Self::More => {
                bar(0.0, 10.0, 2.0);
                bar(0.0, 2.0, 10.0);
            }
        }
    }
}
