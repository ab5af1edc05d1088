//! The step that asks for a given name.

use bevy_egui::egui::{Align, Frame, Margin, Stroke, TextEdit, Ui};
use rules::{label, text};
use widgets::fonts::Face;
use widgets::theme::{FAINT, GOLD, GOLD_LIGHT, MUTED, VOID, WHITE};
use widgets::{frame, text};

use super::draft::Draft;

/// `focused` keeps the keyboard in the field, so that typing needs no click.
pub fn show(ui: &mut Ui, draft: &mut Draft, focused: bool) {
    ui.add_space((ui.available_height() * 0.24).round());
    ui.vertical_centered(|ui| {
        ui.set_max_width(460.0);
        text::heading(label!("name-what-called"), 34.0, GOLD_LIGHT).show_centred(ui);
        frame::flourish(ui);
        ui.add_space(18.0);

        let well = Frame::NONE.fill(VOID).stroke(Stroke::new(1.0, GOLD));
        let field = TextEdit::singleline(&mut draft.name)
            .id_salt("given name")
            .font(Face::Heading.sized(28.0))
            .text_color(WHITE)
            .horizontal_align(Align::Center)
            .char_limit(draft.catalog.name_limit)
            .return_key(None)
            .desired_width(f32::INFINITY)
            .frame(well.inner_margin(Margin::symmetric(14, 10)));
        let response = ui.add(field);
        if focused && !response.has_focus() {
            response.request_focus();
        }

        ui.add_space(12.0);
        if !draft.catalog.clans.is_empty() {
            text::body(label!("name-type-given-name"), 16.0, MUTED).show_centred(ui);
        }
        let note = match draft.name.chars().count() {
            0 => text!("name-leave-empty", default_name = &draft.catalog.default_name),
            typed => text!("name-characters", typed = typed, name_limit = draft.catalog.name_limit),
        };
        text::italic(note, 16.0, FAINT).show_centred(ui);
    });
}
