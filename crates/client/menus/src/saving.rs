//! What the player is told of saving: the runs in progress, a notice about the data folder,
//! and the warning while nothing is being saved.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Order, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use orders::continuing;
use rules::{label, text};
use session::{Intent, Modal, SaveState, Screen, modal};
use storage::Saved;
use widgets::listing::Listing;
use widgets::theme::{GOLD_LIGHT, MUTED, ORANGE, TEAL, TEXT};
use widgets::{Draw, button, layout, listing, text, tip};

pub fn plugin(app: &mut App) {
    let panels = (
        saves.run_if(modal::on_top(Modal::SAVES)),
        notice.run_if(modal::on_top(Modal::NOTICE)),
        warning.run_if(not(resource_exists::<viewer::Viewer>)),
    );
    app.add_systems(EguiPrimaryContextPass, panels.in_set(Draw::Modal));
}

const WIDTH: f32 = 560.0;

const LIST_WIDTH: f32 = 720.0;
const ACTIONS_WIDTH: f32 = 226.0;

fn saves(
    mut contexts: EguiContexts,
    save_state: If<Res<SaveState>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, label!("saving-saved-runs"), LIST_WIDTH, |ui| {
        layout::modal_body(ui, |ui| {
            for saved in &save_state.saves {
                intents.write_batch(ui.push_id(saved.run.to_string(), |ui| row(ui, saved)).inner);
            }
        });
        ui.add_space(10.0);
        if ui
            .vertical_centered(|ui| button::plain(ui, label!("saving-close"), 240.0))
            .inner
            .clicked()
        {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn row(ui: &mut Ui, Saved { run, score }: &Saved) -> Option<Intent> {
    let about = |ui: &mut Ui| {
        let mark = |shown, words, colour| text::bold(if shown { words } else { "" }, 14.0, colour);
        let name = text::bold(format!("{} {}", score.name, score.clan_name), 17.0, GOLD_LIGHT);
        let marks = mark(score.daily, label!("saving-daily-run"), GOLD_LIGHT);
        name.then(marks).then(mark(!score.ranked, label!("saving-unranked"), TEAL)).show(ui);
        let storage::Score { ruleset, floor, turns, date, seed, .. } = score;
        let place =
            text!("saved-run", ruleset = ruleset, floor = *floor, turn = *turns, date = date);
        text::body(place, 14.5, MUTED).show(ui);
        text::body(text!("saving-seed", seed = seed), 14.5, MUTED).show(ui);
        crate::mods::name_all(ui, &score.packs);
    };
    let mut asked = None;
    Listing::new(None, ACTIONS_WIDTH).show(ui, about, |ui| {
        ui.columns_const(|[left, right]: &mut [Ui; 2]| {
            let resumed =
                button::small(left, label!("saving-resume"), left.available_width(), true);
            let abandoned =
                button::small(right, label!("saving-abandon"), right.available_width(), true);
            // The second half of a double click on the menu must not choose a run.
            asked = (resumed.clicked() && !resumed.double_clicked())
                .then_some(continuing::resume(Some(*run)));
            asked = asked.take().or(abandoned.clicked().then_some(continuing::abandon(*run)));
        });
    });
    asked
}

fn notice(
    mut contexts: EguiContexts,
    save_state: If<Res<SaveState>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, label!("saving-saved-games"), WIDTH, |ui| {
        layout::modal_body(ui, |ui| {
            save_state
                .notices
                .iter()
                .for_each(|notice| _ = text::body(notice, 16.0, TEXT).show_centred(ui));
            text::body(save_state.folder.display().to_string(), 14.0, MUTED).show_centred(ui);
        });
        ui.add_space(10.0);
        if ui
            .vertical_centered(|ui| button::close(ui, label!("saving-close"), 240.0))
            .inner
            .clicked()
        {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn warning(
    mut contexts: EguiContexts,
    save_state: If<Res<SaveState>>,
    screen: Res<State<Screen>>,
) -> Result {
    let in_play = *screen.get() == Screen::Playing;
    let Some(why) = save_state.why_unsaved() else { return Ok(()) };
    let area = Area::new(Id::new("unsaved")).order(Order::Foreground).fade_in(false);
    area.anchor(Align2::LEFT_TOP, [40.0, 3.0]).show(contexts.ctx_mut()?, |ui| {
        // In play there is room for two words beside the floor's plaque, and the log has the rest.
        let (width, reason) =
            if in_play { (110.0, String::new()) } else { (520.0, format!(": {why}")) };
        ui.set_width(width);
        let words = text::bold(label!("saving-not-saved"), 14.0, ORANGE)
            .then(text::body(reason, 14.0, TEXT));
        let banner = listing::banner(ui, ORANGE, words);
        tip::note(&banner, &text!("saving-game-not-being", reason = why));
    });
    Ok(())
}
