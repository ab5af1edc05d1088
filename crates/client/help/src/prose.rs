//! Sets marked-up text, with its keys, its links and the matches of a search.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Color32, CursorIcon, Label, Sense, Stroke, TextFormat, Ui};
use guide::{Span, Style};
use rules::text;
use session::KeyNames;
use widgets::fonts::Face;
use widgets::theme::{BLUE, EDGE, GOLD_LIGHT, VOID, WHITE, YELLOW};

/// How to set some text.
#[derive(Clone, Copy)]
pub struct Prose<'a> {
    pub face: Face,
    pub size: f32,
    pub colour: Color32,
    /// The words to highlight.
    pub query: &'a str,
    pub keys: &'a KeyNames,
}

impl Prose<'_> {
    /// The width that it would take on one line.
    pub fn width(self, ui: &Ui, spans: &[Span]) -> f32 {
        ui.painter().layout_job(self.job(spans)).size().x
    }

    /// Adds it as a paragraph, and gives the anchor of a link that was clicked.
    pub fn show(self, ui: &mut Ui, spans: &[Span]) -> Option<String> {
        let mut job = self.job(spans);
        job.wrap.max_width = ui.available_width();
        let galley = ui.painter().layout_job(job);
        let has_link = spans.iter().any(|span| matches!(span.style, Style::Link(_)));
        let sense = if has_link { Sense::CLICK } else { Sense::hover() };
        let response = ui.add(Label::new(galley.clone()).sense(sense));

        let pointer = response.hover_pos().or(response.interact_pointer_pos())?;
        let pointed: usize = galley.cursor_from_pos(pointer - response.rect.min).index.into();
        let mut letters = spans
            .iter()
            .flat_map(|span| std::iter::repeat_n(&span.style, self.words(span).chars().count()));
        let Style::Link(anchor) = letters.nth(pointed)? else { return None };
        response.on_hover_cursor(CursorIcon::PointingHand).clicked().then(|| anchor.clone())
    }

    fn job(self, spans: &[Span]) -> LayoutJob {
        let mut job = LayoutJob::default();
        for span in spans {
            let (words, format) = (self.words(span), self.format(&span.style));
            let lit = TextFormat { color: VOID, background: YELLOW, ..format.clone() };
            let mut done = 0;
            for found in guide::matches(&words, self.query) {
                job.append(&words[done..found.start], 0.0, format.clone());
                done = found.end;
                job.append(&words[found], 0.0, lit.clone());
            }
            job.append(&words[done..], 0.0, format);
        }
        job
    }

    fn words(self, span: &Span) -> String {
        let capped = |key: &str| format!(" {key} ").replace(' ', "\u{a0}");
        match span.style {
            Style::Key if self.keys.of(&span.text).is_empty() => {
                text!("prose-key-see-controls", action = span.text.replace('_', " ")).into()
            }
            Style::Key => capped(self.keys.of(&span.text)),
            Style::Code => capped(&span.text),
            _ => span.text.clone(),
        }
    }

    fn format(self, style: &Style) -> TextFormat {
        let set = |face: Face, colour| TextFormat {
            valign: Align::Center,
            ..TextFormat::simple(face.sized(self.size), colour)
        };
        match style {
            Style::Plain => set(self.face, self.colour),
            Style::Bold => set(Face::Bold, WHITE),
            Style::Italic => set(Face::Italic, WHITE),
            Style::Code | Style::Key => {
                TextFormat { background: EDGE, expand_bg: 0.0, ..set(Face::Bold, GOLD_LIGHT) }
            }
            Style::Link(_) => {
                TextFormat { underline: Stroke::new(1.0, BLUE), ..set(self.face, BLUE) }
            }
        }
    }
}
