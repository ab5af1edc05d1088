//! Gauges for health, energy and the like.

use bevy_egui::egui::{
    Align2, Color32, Direction, Rect, Response, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2,
    vec2,
};

use crate::theme::{EDGE, GOLD_DARK, INK, WHITE};
use crate::{frame, layout, text, theme};

/// An amount out of a maximum.
#[derive(Clone, Copy)]
pub struct Bar {
    /// The amount.
    pub value: i32,
    /// The maximum.
    pub max: i32,
    /// The part of the amount that is about to be spent, which is hatched.
    pub pending: i32,
    /// The colour of the filled part.
    pub fill: Color32,
}

impl Bar {
    /// A unit's health.
    pub fn health(unit: &rules::UnitView) -> Self {
        Self { value: unit.hp.max(0), max: unit.max_hp, pending: 0, fill: theme::HEALTH_FILL }
    }

    /// A unit's cursed energy.
    pub fn energy(unit: &rules::UnitView) -> Self {
        Self { value: unit.ce, max: unit.max_ce, pending: 0, fill: theme::ENERGY_FILL }
    }

    /// Adds it across the width, with a label and its numbers inside.
    pub fn show(self, ui: &mut Ui, label: &str) -> Response {
        let (rect, response) = layout::strip(ui, 21.0);
        self.paint(ui, rect, GOLD_DARK);
        let inner = rect.shrink2(vec2(8.0, 0.0));
        let numbers = text::bold(format!("{} / {}", self.value, self.max), 14.0, WHITE);
        let numbers = numbers.paint(ui, inner.right_center(), Align2::RIGHT_CENTER);
        let words = text::bold(label, 14.0, WHITE).fitted(ui, numbers.left() - inner.left() - 4.0);
        words.paint(ui, inner.left_center(), Align2::LEFT_CENTER);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, label));
        response
    }

    /// Adds it slim across the width, with a caption in its middle.
    pub fn show_slim(self, ui: &mut Ui, caption: &str) -> Response {
        let (rect, response) = layout::strip(ui, 16.0);
        self.paint(ui, rect, theme::EDGE_LIGHT);
        let caption = text::bold(caption, 12.5, WHITE).fitted(ui, rect.width() - 6.0);
        caption.paint(ui, rect.center(), Align2::CENTER_CENTER);
        response
    }

    /// Paints it thin, with its numbers to the right in `ink`.
    pub fn paint_small(self, ui: &Ui, rect: Rect, ink: Color32) {
        const NUMBERS: f32 = 50.0;
        let gauge = Rect::from_center_size(rect.center(), vec2(rect.width(), 9.0));
        let gauge = gauge.with_max_x(rect.right() - NUMBERS);
        self.paint(ui, gauge, EDGE);
        // With no label, energy is told from health by its notches, as it is on the map.
        for notch in (1..4).filter(|_| self.fill == theme::ENERGY_FILL) {
            let x = gauge.left() + gauge.width() * notch as f32 / 4.0;
            ui.painter().vline(x.round(), gauge.y_range(), Stroke::new(2.0, INK));
        }
        let numbers = text::body(format!("{}/{}", self.value, self.max), 13.0, ink);
        let start = gauge.right_center() + vec2(4.0, 0.0);
        numbers.fitted(ui, NUMBERS - 4.0).paint(ui, start, Align2::LEFT_CENTER);
    }

    /// Paints it bare.
    pub fn paint(self, ui: &Ui, rect: Rect, edge: Color32) {
        let painter = ui.painter();
        painter.add(frame::well(rect, theme::mix(INK, self.fill, 0.16), edge));
        if self.value <= 0 {
            return;
        }
        let inner = rect.shrink(1.0);
        let x_of = |amount: i32| {
            let share = (amount as f32 / self.max.max(1) as f32).clamp(0.0, 1.0);
            inner.left() + (inner.width() * share).ceil().min(inner.width())
        };
        let filled = inner.with_max_x(x_of(self.value));
        let (upper, lower) = filled.split_top_bottom_at_fraction(0.3);
        let (light, dark) = (theme::mix(self.fill, WHITE, 0.4), theme::mix(self.fill, INK, 0.35));
        painter.add(Shape::gradient_rect(upper, Direction::TopDown, [light, self.fill]));
        painter.add(Shape::gradient_rect(lower, Direction::TopDown, [self.fill, dark]));

        if self.pending > 0 {
            let spent = filled.with_min_x(x_of(self.value - self.pending));
            let painter = painter.with_clip_rect(spent);
            painter.rect_filled(spent, 0.0, dark);
            let slant = spent.height() / 2.0;
            for step in 0..=((spent.width() + slant) / 5.0) as i32 {
                let x = spent.left() + step as f32 * 5.0;
                let ends = [pos2(x, spent.top()), pos2(x - slant, spent.bottom())];
                painter.line_segment(ends, Stroke::new(1.0, theme::mix(self.fill, light, 0.5)));
            }
        }
    }
}
