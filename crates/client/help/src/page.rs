//! Lays out one section of the manual.

use bevy_egui::egui::{Align, Align2, Frame, Margin, Rect, Sense, Ui, vec2};
use guide::{Block, Section, Span};
use widgets::fonts::Face;
use widgets::theme::{EDGE, GOLD, GOLD_LIGHT, INK, OBSIDIAN};
use widgets::{frame, text};

use crate::prose::Prose;

const CELL_GAP: f32 = 14.0;
const ROW_PADDING: Margin = Margin::symmetric(8, 4);

/// A section being set.
pub struct Page<'a> {
    pub prose: Prose<'a>,
    /// Whether the first match of the search is still to be scrolled to.
    pub seeking: bool,
    /// The anchor of a link that was clicked.
    pub followed: Option<String>,
}

impl Page<'_> {
    /// Adds all that stands under a section's heading.
    pub fn show(&mut self, ui: &mut Ui, section: &Section) {
        ui.spacing_mut().item_spacing.y = 9.0;
        for block in &section.blocks {
            match block {
                Block::Paragraph(spans) => self.text(ui, self.prose, spans),
                Block::Item(number, spans) => self.item(ui, *number, spans),
                Block::Table(rows) => _ = ui.scope(|ui| self.table(ui, rows)),
            }
        }
    }

    fn text(&mut self, ui: &mut Ui, prose: Prose, spans: &[Span]) {
        let is_match = |span: &Span| !guide::matches(&span.text, prose.query).is_empty();
        if self.seeking && spans.iter().any(is_match) {
            self.seeking = false;
            ui.scroll_to_rect(
                Rect::from_min_size(ui.cursor().min, vec2(1.0, 60.0)),
                Some(Align::Center),
            );
        }
        self.followed = prose.show(ui, spans).or(self.followed.take());
    }

    fn item(&mut self, ui: &mut Ui, number: Option<u32>, spans: &[Span]) {
        ui.horizontal_top(|ui| {
            let (mark, _) =
                ui.allocate_exact_size(vec2(20.0, self.prose.size + 3.0), Sense::hover());
            match number {
                Some(number) => {
                    let number = text::bold(format!("{number}."), self.prose.size, GOLD);
                    number.paint(ui, mark.right_top(), Align2::RIGHT_TOP);
                }
                None => _ = ui.painter().add(frame::diamond(mark.center(), 3.5, GOLD)),
            }
            ui.vertical(|ui| self.text(ui, self.prose, spans));
        });
    }

    fn table(&mut self, ui: &mut Ui, rows: &[Vec<Vec<Span>>]) {
        let body = Prose { size: 15.0, ..self.prose };
        let head = Prose { face: Face::Bold, colour: GOLD_LIGHT, ..body };
        let prose_of = |row| if row == 0 { head } else { body };
        let mut wanted = vec![0.0_f32; rows.first().map_or(0, Vec::len)];
        for (index, row) in rows.iter().enumerate() {
            for (widest, cell) in wanted.iter_mut().zip(row) {
                *widest = widest.max(prose_of(index).width(ui, cell).ceil() + 1.0);
            }
        }
        let gaps = CELL_GAP * wanted.len().saturating_sub(1) as f32 + ROW_PADDING.sum().x;
        let limit = widest_column(&wanted, ui.available_width() - gaps);

        ui.spacing_mut().item_spacing = vec2(CELL_GAP, 0.0);
        for (index, row) in rows.iter().enumerate() {
            let fill = if index == 0 { EDGE } else { [OBSIDIAN, INK][index % 2] };
            Frame::NONE.fill(fill).inner_margin(ROW_PADDING).show(ui, |ui| {
                ui.take_available_width();
                ui.horizontal_top(|ui| {
                    for (cell, width) in row.iter().zip(&wanted) {
                        ui.vertical(|ui| {
                            ui.set_width(width.min(limit));
                            self.text(ui, prose_of(index), cell);
                        });
                    }
                });
            });
        }
    }
}

/// Narrow columns get all that they want, and the others share what is left.
fn widest_column(wanted: &[f32], mut room: f32) -> f32 {
    let mut wanted = wanted.to_vec();
    wanted.sort_by(f32::total_cmp);
    for (index, width) in wanted.iter().enumerate() {
        let share = room / (wanted.len() - index) as f32;
        if *width > share {
            return share.floor().max(1.0);
        }
        room -= width;
    }
    f32::INFINITY
}
