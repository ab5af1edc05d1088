//! What the player is told of saving: the question before a run is abandoned, a notice about the
//! data folder, and the warning while nothing is being saved.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Order, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Abandoning, Intent, Modal, Screen, Vault};

use super::on_top;
use crate::backend::Draw;
use crate::kit::{button, layout, listing, text, tip};
use crate::theme::{GOLD_LIGHT, MUTED, ORANGE, TEXT};

pub fn plugin(app: &mut App) {
    let panels = (
        abandon.run_if(on_top(Modal::Abandon)),
        notice.run_if(on_top(Modal::Notice)),
        warning.run_if(not(resource_exists::<session::Viewer>)),
    );
    app.add_systems(EguiPrimaryContextPass, panels.in_set(Draw::Modal));
}

const WIDTH: f32 = 560.0;

fn abandon(
    mut contexts: EguiContexts,
    asked: If<Res<Abandoning>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, "Abandon the saved run?", WIDTH, |ui| {
        let saved = &asked.saved;
        let about = format!(
            "{} {}, floor {}, turn {}",
            saved.name, saved.clan_name, saved.floor, saved.turns
        );
        text::bold(about, 18.0, GOLD_LIGHT).show_centred(ui);
        let warning = "There is one save. Once a new run begins, this one goes to the score table and cannot be continued.";
        text::body(warning, 16.0, TEXT).show_centred(ui);
        ui.add_space(12.0);
        let keep = if asked.has_begun() {
            ("Continue It", Intent::Continue)
        } else {
            ("Keep It", Intent::Back)
        };
        ui.columns_const(|[left, right]: &mut [Ui; 2]| {
            // The second half of a double click on the menu must not give the answer.
            let abandon = button::plain(left, "Abandon", left.available_width());
            if abandon.clicked() && !abandon.double_clicked() {
                intents.write(Intent::Abandon);
            }
            if button::primary(right, keep.0, right.available_width()).clicked() {
                intents.write(keep.1);
            }
        });
        if asked.has_begun()
            && button::plain(ui, "Keep It, and Play This One Unsaved", WIDTH).clicked()
        {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn notice(
    mut contexts: EguiContexts,
    vault: If<Res<Vault>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, "Your saved games", WIDTH, |ui| {
        layout::modal_body(ui, |ui| {
            vault
                .notices
                .iter()
                .for_each(|notice| _ = text::body(notice, 16.0, TEXT).show_centred(ui));
            text::body(vault.folder.display().to_string(), 14.0, MUTED).show_centred(ui);
        });
        ui.add_space(10.0);
        if ui.vertical_centered(|ui| button::primary(ui, "Close", 240.0)).inner.clicked() {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn warning(
    mut contexts: EguiContexts,
    vault: If<Res<Vault>>,
    screen: Res<State<Screen>>,
) -> Result {
    let in_play = *screen.get() == Screen::Playing;
    let Some(why) = vault.why_unsaved(in_play) else { return Ok(()) };
    let area = Area::new(Id::new("unsaved")).order(Order::Foreground).fade_in(false);
    area.anchor(Align2::LEFT_TOP, [40.0, 3.0]).show(contexts.ctx_mut()?, |ui| {
        // In play there is room for two words beside the floor's plaque, and the log has the rest.
        let (width, reason) =
            if in_play { (110.0, String::new()) } else { (520.0, format!(": {why}")) };
        ui.set_width(width);
        let words = text::bold("Not saved", 14.0, ORANGE).then(text::body(reason, 14.0, TEXT));
        let banner = listing::banner(ui, ORANGE, words);
        tip::note(&banner, &format!("The game is not being saved: {why}."));
    });
    Ok(())
}
