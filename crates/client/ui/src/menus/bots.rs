//! Choosing a bot and a clan to watch.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use bot::Skill;
use rules::ClanChoice;
use session::{Intent, Lobby, Modal};

use crate::backend::Draw;
use crate::kit::card::Card;
use crate::kit::picture::Pictures;
use crate::kit::{button, layout, rulesets, text};
use crate::theme::{self, GOLD_LIGHT, MUTED, TEXT};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(super::on_top(Modal::Bots)),
    );
}

const WIDTH: f32 = 420.0;
const BOTS: [(Skill, &str, &str); 2] = [
    (Skill::Expert, "Expert", "It uses every mechanic, and sees only what you would."),
    (Skill::Naive, "Naive", "It only explores and strikes."),
];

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
    layout::modal(contexts.ctx_mut()?, "Watch a Bot", WIDTH, |ui| {
        intents.write_batch(rulesets::show(ui, &lobby));
        button::tabs(ui, &BOTS.map(|(_, name, _)| (name, GOLD_LIGHT)), &mut tab);
        let (skill, _, about) = BOTS[*tab];
        text::body(about, 15.0, TEXT).show_centred(ui);
        text::italic("Choose its clan. Nothing is saved or ranked.", 15.0, MUTED).show_centred(ui);
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for clan in clans.iter() {
                if ui.push_id(&clan.id, |ui| is_chosen(ui, clan, &pictures)).inner {
                    intents.write(Intent::WatchBot(skill, clan.id.clone()));
                }
            }
        });
        if button::plain(ui, "Close", WIDTH).clicked() {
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
