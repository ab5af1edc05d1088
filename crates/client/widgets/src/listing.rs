//! A row of a list: something described on the left, and what can be done with it on the right.

use bevy_egui::egui::{Align, Color32, Frame, Layout, Margin, Rect, Response, Stroke, Ui, vec2};

use crate::theme::{EDGE, INK, OBSIDIAN, ORANGE};
use crate::{button, layout, text, theme};

/// A row, to be filled by [`Listing::show`].
pub struct Listing {
    /// The colour that it takes while it is equipped, learned or in force.
    pub lit: Option<Color32>,
    /// The width of the right part.
    pub action_width: f32,
    /// The space around its contents.
    pub padding: Margin,
}

impl Listing {
    /// A row with room to breathe.
    pub fn new(lit: Option<Color32>, action_width: f32) -> Self {
        Self { lit, action_width, padding: Margin::symmetric(10, 7) }
    }

    /// Adds the row, and gives the response of its left part. The right part never changes the
    /// row's height, so a list keeps still under the pointer while it is being clicked.
    pub fn show(
        self,
        ui: &mut Ui,
        about: impl FnOnce(&mut Ui),
        action: impl FnOnce(&mut Ui),
    ) -> Response {
        let tint = |base, share| self.lit.map_or(base, |lit| theme::mix(base, lit, share));
        let frame = Frame::NONE
            .fill(tint(OBSIDIAN, 0.13))
            .stroke(Stroke::new(1.0, tint(EDGE, 0.65)))
            .inner_margin(self.padding);
        let shown = frame.show(ui, |ui| {
            ui.take_available_width();
            let right = ui.max_rect().right();
            let left = ui.vertical(|ui| {
                ui.set_width(ui.available_width() - self.action_width - 10.0);
                ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
                about(ui);
            });
            let rows = left.response.rect.y_range();
            let column = Rect::from_x_y_ranges(right - self.action_width..=right, rows);
            let spare = column.height() - button::SMALL_HEIGHT;
            let mut column = layout::region(ui, "action", column);
            column.with_layout(Layout::top_down(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                // A low row centres its button; a tall one keeps room for a remark below it.
                ui.add_space(if spare < 28.0 { (spare / 2.0).floor().max(0.0) } else { 1.0 });
                action(ui);
            });
            left.response
        });
        shown.inner
    }
}

/// Says under a button why it is disabled.
pub fn reason(ui: &mut Ui, refusal: &str) {
    text::body(refusal, 13.5, ORANGE).leading(15.0).show_centred(ui);
}

/// A tinted remark across the width.
pub fn banner(ui: &mut Ui, colour: Color32, words: text::Text) -> Response {
    let [fill, edge] = [0.12, 0.55].map(|share| theme::mix(INK, colour, share));
    let frame = Frame::NONE.fill(fill).stroke(Stroke::new(1.0, edge));
    frame.inner_margin(Margin::symmetric(10, 4)).show(ui, |ui| words.show_centred(ui)).response
}
