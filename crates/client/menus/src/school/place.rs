//! The page of one place.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::career::{Action, Card, Page, School, Shelf};
use rules::label;
use session::{Intent, Layer, Modal, Phase, Profile, Scope, modal, profile};
use widgets::listing::Listing;
use widgets::picture::Pictures;
use widgets::theme::{GOLD, GOLD_LIGHT, MUTED, TEXT};
use widgets::{Draw, button, frame, layout, text, tip};

use super::{cards, carrying};
use crate::creation::OfferedSeed;

/// The page of the place that the player has stepped up to.
pub const PLACE: Modal = Modal::new("place", Layer::Menu);

const WIDTH: f32 = 860.0;
const BUTTON: f32 = 128.0;
/// A page with more cards than this has a tab for each list.
const LONG: usize = 22;

pub fn plugin(app: &mut App) {
    let turn = turn_page
        .run_if(resource_exists_and_changed::<Profile>)
        .run_if(resource_exists::<Visiting>);
    app.add_systems(Update, turn.in_set(Phase::Draw).run_if(modal::on_top(PLACE)))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Modal).run_if(modal::on_top(PLACE)));
}

#[derive(Resource)]
struct Visiting {
    place: &'static str,
    page: Page,
    tab: usize,
}

/// The intent to step up to a place.
pub fn open(place: &'static str) -> Intent {
    Intent::request("visit a place", Scope::Anywhere, move |world| {
        if let Some(page) = world.get_resource::<Profile>().and_then(|it| it.page(place)) {
            world.insert_resource(Visiting { place, page, tab: 0 });
            modal::open(world, PLACE);
            profile::note(world, School::visiting(place));
        }
    })
}

fn turn_page(
    profile: Res<Profile>,
    mut visiting: ResMut<Visiting>,
    mut intents: MessageWriter<Intent>,
) {
    match profile.page(visiting.place) {
        Some(page) => visiting.page = page,
        None => _ = intents.write(Intent::Back),
    }
}

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    mut visiting: If<ResMut<Visiting>>,
    mut offered: ResMut<OfferedSeed>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Visiting { place, page, tab } = &mut **visiting;
    let mut asked = None;
    layout::modal(contexts.ctx_mut()?, &page.look.name, WIDTH, |ui| {
        text::body(&page.look.description, 16.0, TEXT).show_centred(ui);
        ui.add_space(4.0);
        let is_long = page.shelves.len() > 1
            && page.shelves.iter().map(|it| it.cards.len()).sum::<usize>() > LONG;
        let mut shelves = &page.shelves[..];
        if is_long {
            button::tabs(
                ui,
                &Vec::from_iter(shelves.iter().map(|it| (it.title.as_str(), GOLD_LIGHT))),
                tab,
            );
            *tab = (*tab).min(shelves.len() - 1);
            shelves = &shelves[*tab..=*tab];
        }
        // A page keeps its height, so that its tabs and buttons keep still.
        let room = layout::modal_room(ui);
        let area =
            layout::scroll_up_to(room).id_salt((*place, *tab)).auto_shrink([false, !is_long]);
        area.show(ui, |ui| {
            for shelf in shelves {
                asked = asked.take().or(ui
                    .push_id(shelf.title.as_str(), |ui| list(ui, shelf, !is_long, &pictures))
                    .inner);
            }
        });
        ui.add_space(6.0);
        ui.allocate_ui_with_layout(
            [ui.available_width(), button::HEIGHT].into(),
            Layout::right_to_left(Align::Center),
            |ui| {
                if button::close(ui, label!("scores-close"), 200.0).clicked() {
                    intents.write(Intent::Back);
                }
                if *place == "hall" {
                    intents.write_batch(carrying::buttons(ui));
                }
            },
        );
    });
    match asked {
        Some(Action { seed: Some(seed), .. }) => {
            intents.write_batch([
                session::choose_ruleset(session::Lobby::SUGGESTED),
                offered.new_game(seed),
            ]);
        }
        asked => _ = intents.write_batch(asked.map(profile::act)),
    }
    Ok(())
}

fn list(ui: &mut Ui, shelf: &Shelf, has_title: bool, pictures: &Pictures) -> Option<Action> {
    if has_title {
        frame::section(ui, &shelf.title);
    }
    if !shelf.note.is_empty() {
        text::body(&shelf.note, 14.0, MUTED).show(ui);
    }
    let rows = shelf
        .cards
        .iter()
        .enumerate()
        .map(|(index, it)| ui.push_id(index, |ui| row(ui, it, pictures)).inner);
    rows.fold(None, Option::or)
}

fn row(ui: &mut Ui, card: &Card, pictures: &Pictures) -> Option<Action> {
    let (mut asked, width) = (None, BUTTON * card.actions.len() as f32);
    let buttons = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for action in &card.actions {
                let response =
                    button::small(ui, &action.label, BUTTON - 4.0, action.refusal.is_none());
                action.refusal.iter().for_each(|why| tip::note(&response, why));
                asked = asked.take().or(response.clicked().then(|| action.clone()));
            }
        });
    };
    Listing::new(card.is_lit.then_some(GOLD), width).show(
        ui,
        |ui| cards::about(ui, card, pictures),
        buttons,
    );
    asked
}
