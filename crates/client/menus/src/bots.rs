//! Choosing a bot and a clan to watch.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use bot::Skill;
use rules::{ClanChoice, label};
use session::{Intent, Layer, Lobby, Modal, modal};
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, MUTED, TEXT};
use widgets::{Draw, button, layout, text, theme};

use crate::rulesets;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Modal).run_if(modal::on_top(BOTS)));
}

/// The choice of a bot and a clan to watch.
pub const BOTS: Modal = Modal::new("bots", Layer::Menu);

const WIDTH: f32 = 420.0;
fn skills() -> [(Skill, &'static str, &'static str); 2] {
    [
        (Skill::Expert, label!("bots-expert"), label!("bots-uses-every-mechanic")),
        (Skill::Naive, label!("bots-naive"), label!("bots-only-explores-strikes")),
    ]
}

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    lobby: Res<Lobby>,
    mut clans: Local<Vec<ClanChoice>>,
    mut tab: Local<usize>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    if lobby.is_changed() {
        *clans = lobby.rules.catalog().clans;
    }
    layout::modal(contexts.ctx_mut()?, label!("bots-watch-bot"), WIDTH, |ui| {
        intents.write_batch(rulesets::show(ui, &lobby));
        button::tabs(ui, &skills().map(|(_, name, _)| (name, GOLD_LIGHT)), &mut tab);
        let (skill, _, about) = skills()[*tab];
        text::body(about, 15.0, TEXT).show_centred(ui);
        if !clans.is_empty() {
            text::italic(label!("bots-choose-its-clan"), 15.0, MUTED).show_centred(ui);
        }
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            if clans.is_empty() && button::plain(ui, label!("bots-watch-bot"), WIDTH).clicked() {
                intents.write(viewer::watch_clan(skill, String::new()));
            }
            for clan in clans.iter() {
                if ui.push_id(&clan.id, |ui| is_chosen(ui, clan, &pictures)).inner {
                    intents.write(viewer::watch_clan(skill, clan.id.clone()));
                }
            }
        });
        if button::plain(ui, label!("bots-close"), WIDTH).clicked() {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

fn is_chosen(ui: &mut Ui, clan: &ClanChoice, pictures: &Pictures) -> bool {
    let colour = theme::of(&clan.look);
    let card = Card { padding: Margin::same(6), ..Card::new(&clan.look.name, colour, false) };
    let contents = |ui: &mut Ui| {
        let picture = |ui: &mut Ui| pictures.sprite(ui, &clan.look, None);
        layout::beside(ui, picture, |ui| {
            text::heading(&clan.look.name, 18.0, colour).show(ui);
            text::italic(&clan.technique, 14.0, MUTED).show(ui);
        });
    };
    card.show(ui, contents).clicked()
}
