//! Tooltips.

use bevy_egui::egui::{Color32, Context, Id, Rect, RectAlign, Response, Tooltip, Ui};
use rules::Look;

use crate::theme::{MUTED, TEXT};
use crate::{focus, text, theme};

/// For this pass, opens the tooltips of a panel beside it, so that they hide none of it.
pub fn keep_left_of(ctx: &Context, panel: Rect) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(Id::NULL, KeptClear { panel, pass }));
}

#[derive(Clone)]
struct KeptClear {
    panel: Rect,
    pass: u64,
}

/// A tooltip with any contents, shown under the pointer or the focus ring.
pub fn custom(response: &Response, contents: impl FnOnce(&mut Ui)) {
    let focused = focus::explains(response);
    if !focused && !response.contains_pointer() {
        return;
    }
    let mut tooltip =
        if focused { Tooltip::for_widget(response) } else { Tooltip::for_enabled(response) };
    if let Some(kept) = response.ctx.data(|data| data.get_temp::<KeptClear>(Id::NULL))
        && kept.pass == response.ctx.cumulative_pass_nr()
        && kept.panel.contains(response.rect.center())
    {
        let beside = response.rect.with_min_x(kept.panel.left() - 12.0);
        let shown = tooltip.popup.is_open();
        tooltip =
            Tooltip::always_open(response.ctx.clone(), response.layer_id, response.id, beside);
        tooltip.popup = tooltip.popup.open(shown).align(RectAlign::LEFT_START);
    }
    tooltip.show(|ui| {
        // An area remembers its last size, which would otherwise bind the next text shown in it.
        ui.set_max_width(ui.spacing().tooltip_width);
        contents(ui);
    });
}

/// A tooltip of one remark.
pub fn note(response: &Response, remark: &str) {
    custom(response, |ui| {
        text::body(remark, 15.0, TEXT).show(ui);
    });
}

/// A tooltip with a title and paragraphs, of which the empty ones are left out.
pub fn titled(response: &Response, title: &str, colour: Color32, paragraphs: &[&str]) {
    custom(response, |ui| {
        text::heading(title, 17.0, colour).show(ui);
        for (index, &paragraph) in paragraphs.iter().filter(|text| !text.is_empty()).enumerate() {
            text::body(paragraph, 15.0, if index == 0 { TEXT } else { MUTED }).show(ui);
        }
    });
}

/// A tooltip about a piece of content: its name, its present numbers and its description.
pub fn about(response: &Response, look: &Look, numbers: &str) {
    titled(response, &look.name, theme::of(look), &[numbers, &look.description]);
}
