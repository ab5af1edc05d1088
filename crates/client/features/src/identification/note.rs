//! Writing a guess on an unknown item.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Frame, Margin, Stroke, TextEdit, Ui};
use controls::Device;
use identification::Guess;
use rules::label;
use session::{Intent, Run};
use widgets::fonts::Face;
use widgets::picture::Pictures;
use widgets::theme::{GOLD, MUTED, ORANGE, VOID, WHITE};
use widgets::{button, frame, layout, text};

use super::Noted;

/// Far more than the rules take, so that they can say what is wrong with a long one.
const MOST_TYPED: usize = 80;

/// What has been typed, and the kinds that the item could be.
#[derive(Default)]
pub(super) struct Draft {
    guess: String,
    candidates: Vec<String>,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    pictures: Pictures,
    run: Res<Run>,
    noting: If<Res<Noted>>,
    device: Res<Device>,
    mut draft: Local<Draft>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let unknown = session::fitting(&run.seen, identification::NOTE);
    let Some(item) = unknown.into_iter().find(|item| item.id == noting.0.0) else {
        intents.write(Intent::Back);
        return Ok(());
    };
    if noting.is_changed() {
        let open = super::all_kinds(&run).into_iter().filter(|it| it.disguise.is_none());
        let alike = open.filter(|it| it.item.sort == item.sort);
        let candidates = alike.map(|it| it.short_name.to_string()).collect();
        *draft = Draft {
            guess: item
                .get::<identification::Guess>()
                .map(|it| it.0.to_string())
                .unwrap_or_default(),
            candidates,
        };
    }
    layout::modal(contexts.ctx_mut()?, label!("note-note-guess"), 560.0, |ui| {
        ui.vertical_centered(|ui| pictures.icon(ui, &item.look, 2.0));
        text::heading(&item.look.name, 20.0, WHITE).show_centred(ui);
        field(ui, &mut draft.guess, *device == Device::Keyboard);
        let refusal = run.quote(&Guess::write(&item.id, &draft.guess)).err();
        let help = label!("note-every-one-its");
        let remark =
            refusal.map_or(text::italic(help, 14.5, MUTED), |it| text::body(it, 14.5, ORANGE));
        // One line either way, so that no button moves.
        let (line, _) = layout::strip(ui, 20.0);
        remark.fitted(ui, line.width()).show_centred(&mut layout::region(ui, "remark", line));
        frame::section(ui, label!("note-could"));
        layout::modal_body(ui, |ui| {
            let width = ((ui.available_width() - 3.0 * ui.spacing().item_spacing.x) / 4.0).floor();
            for row in draft.candidates.chunks(4) {
                ui.horizontal(|ui| {
                    let chosen =
                        row.iter().filter(|it| button::small(ui, it, width, true).clicked());
                    intents.write_batch(chosen.map(|name| super::write_guess(format!("{name}?"))));
                });
            }
        });
        ui.add_space(6.0);
        ui.columns_const(|[left, right]| {
            let width = left.available_width();
            if button::plain(left, label!("note-cancel"), width).clicked() {
                intents.write(Intent::Back);
            }
            if button::default(right, label!("note-write"), width).clicked() {
                intents.write(super::write_guess(draft.guess.clone()));
            }
        });
    });
    Ok(())
}

fn field(ui: &mut Ui, guess: &mut String, focused: bool) {
    let well = Frame::NONE.fill(VOID).stroke(Stroke::new(1.0, GOLD));
    let field = TextEdit::singleline(guess)
        .id_salt("guess")
        .font(Face::Body.sized(20.0))
        .text_color(WHITE)
        .horizontal_align(Align::Center)
        .char_limit(MOST_TYPED)
        .return_key(None)
        .desired_width(f32::INFINITY)
        .frame(well.inner_margin(Margin::symmetric(12, 6)));
    let response = ui.add(field);
    if focused && !response.has_focus() {
        response.request_focus();
    }
}
