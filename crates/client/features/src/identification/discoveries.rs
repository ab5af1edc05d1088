//! Every kind that is disguised: those that are known, and those that an unknown thing could be.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Margin, Ui};
use identification::Discovery;
use rules::label;
use session::{Intent, Run};
use widgets::listing::Listing;
use widgets::picture::Pictures;
use widgets::theme::{FAINT, GOLD, GOLD_LIGHT, MUTED, TEXT, WHITE};
use widgets::{button, item, layout, text};

pub(super) fn show(
    mut contexts: EguiContexts,
    pictures: Pictures,
    run: Res<Run>,
    mut kinds: Local<Vec<Discovery>>,
    mut open: Local<usize>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    if run.is_changed() {
        *kinds = super::all_kinds(&run);
        kinds.sort_by(|a, b| a.item.sort.cmp(&b.item.sort));
    }
    let sorts: Vec<_> = kinds.chunk_by(|a, b| a.item.sort == b.item.sort).collect();
    let label = |sort: &&[Discovery]| {
        let known = sort.iter().filter(|it| it.disguise.is_some()).count();
        format!("{}  {known}/{}", sort[0].item.sort, sort.len())
    };
    let labels: Vec<_> = sorts.iter().map(label).collect();
    layout::modal(contexts.ctx_mut()?, label!("discoveries"), 780.0, |ui| {
        button::tabs(
            ui,
            &Vec::from_iter(labels.iter().map(|it| (it.as_str(), GOLD_LIGHT))),
            &mut open,
        );
        let (body, _) = layout::strip(ui, layout::modal_room(ui).min(520.0));
        layout::scroll("kinds").id_salt(*open).show(&mut layout::region(ui, "kinds", body), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for kind in sorts.get(*open).copied().unwrap_or_default() {
                ui.push_id(&kind.item.id, |ui| row(ui, kind, &pictures));
            }
        });
        ui.add_space(6.0);
        if ui
            .vertical_centered(|ui| button::close(ui, label!("discoveries-close"), 240.0))
            .inner
            .clicked()
        {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn row(ui: &mut Ui, kind: &Discovery, pictures: &Pictures) {
    let about = |ui: &mut Ui| {
        let icon = |ui: &mut Ui| pictures.sprite(ui, &kind.item.look, None);
        layout::beside(ui, icon, |ui| {
            let ink = if kind.disguise.is_some() { WHITE } else { MUTED };
            text::heading(&kind.item.look.name, 17.0, ink).show(ui);
            text::body(&kind.item.summary, 14.5, item::ink(&kind.item)).show(ui);
        });
    };
    let guise = |ui: &mut Ui| {
        ui.add_space(4.0);
        let words = match &kind.disguise {
            Some(look) => text::body(&look.name, 15.0, TEXT),
            None => text::italic(label!("discoveries-not-yet-known"), 15.0, FAINT),
        };
        words.fitted(ui, ui.available_width()).show_line(ui);
    };
    let listing = Listing::new(kind.disguise.as_ref().map(|_| GOLD), 140.0);
    Listing { padding: Margin::symmetric(8, 3), ..listing }.show(ui, about, guise);
}
