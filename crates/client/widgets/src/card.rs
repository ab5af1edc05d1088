//! A full-width box that can be chosen.

use bevy_egui::egui::{
    Color32, CursorIcon, Direction, Frame, Margin, Response, Sense, Shape, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, WidgetType, vec2,
};

use crate::theme;
use crate::theme::{EDGE, INK, OBSIDIAN};

/// A card, to be given its contents by [`Card::show`].
pub struct Card<'a> {
    /// Its name, for screen readers and tests.
    pub name: &'a str,
    /// The colour that it takes when chosen.
    pub accent: Color32,
    /// Whether it is chosen or in force.
    pub chosen: bool,
    /// Whether it looks available. An unavailable card still reports clicks.
    pub available: bool,
    /// The space around its contents.
    pub padding: Margin,
}

impl<'a> Card<'a> {
    /// An available card with room to breathe.
    pub fn new(name: &'a str, accent: Color32, chosen: bool) -> Self {
        Self { name, accent, chosen, available: true, padding: Margin::same(10) }
    }

    /// Adds the card.
    pub fn show(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> Response {
        let behind = ui.painter().add(Shape::Noop);
        let builder = UiBuilder::new().id_salt(self.name).sense(Sense::CLICK);
        let shown = ui.scope_builder(builder, |ui| {
            Frame::NONE.inner_margin(self.padding).show(ui, |ui| {
                ui.take_available_width();
                if !self.available {
                    ui.multiply_opacity(0.7);
                }
                contents(ui);
            });
        });
        let mut response = shown.response;
        super::focus::reach(&mut response);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, self.available, self.chosen, self.name)
        });

        let hovered = self.available && response.hovered();
        let (glow, edge) = match (self.chosen, hovered) {
            (true, _) => (0.26, self.accent),
            (false, true) => (0.08, theme::mix(EDGE, self.accent, 0.4)),
            (false, false) => (0.0, EDGE),
        };
        let base = if self.available { OBSIDIAN } else { theme::mix(INK, OBSIDIAN, 0.4) };
        let fill = [glow, glow * 0.3].map(|share| theme::mix(base, self.accent, share));
        let mut shapes = vec![
            Shape::gradient_rect(response.rect, Direction::LeftToRight, fill),
            Shape::rect_stroke(response.rect, 0.0, Stroke::new(1.0, edge), StrokeKind::Inside),
        ];
        if self.chosen {
            // A shape as well as a colour tells the chosen card from the one under the pointer.
            let inner = Stroke::new(1.0, theme::mix(base, self.accent, 0.5));
            shapes.push(Shape::rect_stroke(
                response.rect.shrink(2.0),
                0.0,
                inner,
                StrokeKind::Inside,
            ));
            let (gem, side) = (theme::mix(self.accent, theme::WHITE, 0.4), 9.0);
            for (corner, inward) in
                [(response.rect.left_top(), side), (response.rect.right_bottom(), -side)]
            {
                let points = vec![corner, corner + vec2(inward, 0.0), corner + vec2(0.0, inward)];
                shapes.push(Shape::convex_polygon(points, gem, Stroke::NONE));
            }
        }
        ui.painter().set(behind, Shape::Vec(shapes));
        if self.available { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }
}
