//! Styled runs of text. Nothing in a string is ever read as markup.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Label, Pos2, Rect, Response, TextFormat, Ui, vec2,
};
use rules::Look;

use crate::fonts::Face;
use crate::theme::{VOID, WHITE};
use crate::{fonts, theme};

/// One or more runs of text, each with its own face, size and colour.
#[derive(Clone, Default)]
#[must_use]
pub struct Text(LayoutJob);

/// Running text.
pub fn body(text: impl Into<String>, size: f32, colour: Color32) -> Text {
    Text::new(text.into(), Face::Body, size, colour)
}

/// A name or a number.
pub fn bold(text: impl Into<String>, size: f32, colour: Color32) -> Text {
    Text::new(text.into(), Face::Bold, size, colour)
}

/// A title.
pub fn heading(text: impl Into<String>, size: f32, colour: Color32) -> Text {
    Text::new(text.into(), Face::Heading, size, colour)
}

/// An aside.
pub fn italic(text: impl Into<String>, size: f32, colour: Color32) -> Text {
    Text::new(text.into(), Face::Italic, size, colour)
}

/// A label in spaced capitals.
pub fn capitals(text: &str, size: f32, colour: Color32) -> Text {
    let mut text = heading(text.to_uppercase(), size, colour);
    text.0.sections.iter_mut().for_each(|run| run.format.extra_letter_spacing = size / 10.0);
    text
}

/// A given name, followed by the clan's name in the clan's colour.
pub fn full_name(given: &str, clan: &str, look: &Look, size: f32) -> Text {
    heading(format!("{given} "), size, WHITE).then(heading(clan, size, theme::of(look)))
}

/// A long name without the family that it begins with, up to a colon.
pub fn short_name(name: &str) -> &str {
    const LONG: usize = 24;
    name.rsplit_once(": ").filter(|_| name.len() > LONG).map_or(name, |(_, short)| short)
}

impl Text {
    fn new(text: String, face: Face, size: f32, colour: Color32) -> Self {
        Self(LayoutJob::single_section(text, TextFormat::simple(face.sized(size), colour)))
    }

    /// Continues with another run.
    pub fn then(mut self, next: Self) -> Self {
        let mut runs = next.0.sections;
        for run in &mut runs {
            run.byte_range.start += self.0.text.len();
            run.byte_range.end += self.0.text.len();
        }
        self.0.text.push_str(&next.0.text);
        self.0.sections.append(&mut runs);
        self
    }

    /// Wraps at a width.
    pub fn wrapped(mut self, width: f32) -> Self {
        self.0.wrap.max_width = width.max(1.0);
        self
    }

    /// Sets the distance from one line to the next.
    pub fn leading(mut self, pitch: f32) -> Self {
        self.0.sections.iter_mut().for_each(|run| run.format.line_height = Some(pitch));
        self
    }

    /// Makes it smaller by a factor.
    pub fn scaled(mut self, scale: f32) -> Self {
        for run in &mut self.0.sections {
            run.format.font_id.size = (run.format.font_id.size * scale).floor();
        }
        self
    }

    /// Keeps to one line of a width, and ends in an ellipsis if it must.
    pub fn truncated(mut self, width: f32) -> Self {
        self.0.wrap = TextWrapping::truncate_at_width(width.max(1.0));
        self
    }

    /// Ends it with an ellipsis if it would wrap to more than this many rows.
    pub fn cut_after(mut self, rows: usize) -> Self {
        self.0.wrap.max_rows = rows;
        self
    }

    /// Keeps to one line of a width: shrinks by up to a third, then ends in an ellipsis.
    pub fn fitted(mut self, ui: &Ui, width: f32) -> Self {
        let natural = self.clone().layout(ui).size().x;
        if natural > width {
            self = self.scaled(((width - 2.0) / natural).max(0.66)).truncated(width);
        }
        self
    }

    /// Measures and shapes it.
    pub fn layout(self, ui: &Ui) -> Arc<Galley> {
        fonts::want(ui.ctx(), &self.0.text);
        super::focus::scroll_around(ui);
        ui.painter().layout_job(self.0)
    }

    /// Adds it as a paragraph that wraps.
    pub fn show(self, ui: &mut Ui) -> Response {
        fonts::want(ui.ctx(), &self.0.text);
        super::focus::scroll_around(ui);
        ui.add(Label::new(self.0).wrap())
    }

    /// Adds it as one line, however long.
    pub fn show_line(self, ui: &mut Ui) -> Response {
        ui.add(Label::new(self.layout(ui)))
    }

    /// Adds it as a paragraph in the middle of the width.
    pub fn show_centred(mut self, ui: &mut Ui) -> Response {
        self.0.halign = Align::Center;
        ui.vertical_centered(|ui| self.show(ui)).inner
    }

    /// Paints it over a shadow, so that it reads on bars and pictures, and says where it went.
    pub fn paint(self, ui: &Ui, pos: Pos2, anchor: Align2) -> Rect {
        let galley = self.layout(ui);
        let rect = anchor.anchor_size(pos, galley.size());
        let painter = ui.painter();
        painter.galley_with_override_text_color(rect.min + vec2(0.0, 1.0), galley.clone(), VOID);
        painter.galley(rect.min, galley, VOID);
        rect
    }
}
