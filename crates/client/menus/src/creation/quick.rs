//! The first page of a new game: every clan side by side, each ready to play.

use bevy_egui::egui::{Align, Layout, Margin, Rect, Ui, vec2};
use guide::Build;
use rules::{Catalog, ClanChoice, label};
use session::{Intent, Lobby};
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, ICE, MUTED, TEXT, WHITE};
use widgets::{button, frame, layout, text, theme, tip};

use super::draft::{Draft, Step};
use crate::rulesets;

const PADDING: Margin = Margin::symmetric(14, 10);
/// In a lower card, the clan's story is left to its tooltip.
const TALL_CARD: f32 = 520.0;
/// In a lower one still, the portrait is small.
const LOW_CARD: f32 = 440.0;
const COLUMNS: usize = 4;
/// How much of a second row shows, so that a pack's clan is not hidden below the first.
const GLIMPSE: f32 = 120.0;

/// Gives what was asked for: a ruleset, or something of the School.
pub fn show(
    screen: &mut Ui,
    body: Rect,
    draft: &mut Draft,
    lobby: &Lobby,
    pictures: &Pictures,
) -> Option<Intent> {
    let ui = &mut layout::region(screen, "clans", body);
    let title = if draft.catalog.clans.is_empty() {
        label!("quick-choose-name")
    } else {
        label!("quick-choose-tower-clan")
    };
    text::heading(title, 26.0, GOLD_LIGHT).show_centred(ui);
    let asked = rulesets::show(ui, lobby);
    let schooling = draft
        .schooling()
        .and_then(|(seen, steps)| crate::school::setting_out(ui, seen, steps, pictures));
    crate::mods::name_all(ui, lobby.rules.pack_names());
    ui.add_space(4.0);
    if draft.catalog.clans.is_empty() {
        lone_hero(ui, draft, pictures);
        return asked;
    }
    let glimpse = if draft.catalog.clans.len() > COLUMNS { GLIMPSE } else { 0.0 };
    let height = ui.available_height() - 2.0 - glimpse;
    let mut clicked = None;
    layout::scroll("clans").show(ui, |ui| {
        for row in draft.catalog.clans.chunks(COLUMNS) {
            ui.columns_const(|columns: &mut [Ui; COLUMNS]| {
                for (ui, clan) in columns.iter_mut().zip(row) {
                    let card =
                        Card::new(&clan.look.name, theme::of(&clan.look), clan.id == draft.clan);
                    let response = ui.vertical(|ui| {
                        Card { padding: PADDING, ..card }.show(ui, |ui| {
                            ui.set_min_height((height - PADDING.sum().y).max(0.0));
                            describe(ui, clan, draft, pictures, height);
                        })
                    });
                    if response.inner.clicked() {
                        response.inner.scroll_to_me(None);
                        clicked = Some(clan.id.clone());
                    }
                }
            });
        }
    });
    if let Some(clan) = clicked.filter(|clan| *clan != draft.clan) {
        draft.clan = clan;
        draft.follow_suggestion();
    }
    asked.or(schooling)
}

/// The ways into the four steps, and back to the suggestion. They are laid out from the right.
pub fn buttons(ui: &mut Ui, draft: &mut Draft) {
    if draft.catalog.clans.is_empty() {
        return;
    }
    let customize = button::plain(ui, label!("quick-customize"), 160.0);
    tip::note(&customize, label!("quick-choose-name-change"));
    let blank = button::plain(ui, label!("quick-from-scratch"), 170.0);
    tip::note(&blank, label!("quick-make-character-step"));
    if blank.clicked() {
        draft.adopt(Build::default());
    }
    if blank.clicked() || customize.clicked() {
        draft.step = Step::Name;
    }
    if draft.suggestion().is_some()
        && !draft.is_as_suggested()
        && button::plain(ui, label!("quick-use-suggestion"), 180.0).clicked()
    {
        draft.follow_suggestion();
    }
}

/// With no clan to choose, there is only a name to give, and the kit to look at.
fn lone_hero(ui: &mut Ui, draft: &mut Draft, pictures: &Pictures) {
    let is_free = ui.memory(|it| it.focused().is_none());
    ui.columns_const(|[left, right]| {
        super::name::show(right, draft, is_free);
        let Some(player) = draft.player() else { return };
        left.add_space(16.0);
        left.vertical_centered(|ui| {
            ui.set_max_width(420.0);
            pictures.portrait(
                ui,
                &player.unit.look,
                if ui.available_height() < LOW_CARD { 96.0 } else { 192.0 },
            );
            text::italic(&player.unit.look.description, 16.0, TEXT).show_centred(ui);
            frame::section(ui, label!("quick-kit"));
            for thing in player.items.iter() {
                let row = widgets::item::title(thing, 17.0).show_centred(ui);
                tip::about(&row, &thing.look, &thing.summary);
            }
        });
    });
}

fn describe(ui: &mut Ui, clan: &ClanChoice, draft: &Draft, pictures: &Pictures, height: f32) {
    let colour = theme::of(&clan.look);
    ui.spacing_mut().item_spacing.y = 2.0;
    let portrait = ui.vertical_centered(|ui| {
        pictures.portrait(ui, &clan.look, if height < LOW_CARD { 64.0 } else { 96.0 })
    });
    tip::about(&portrait.response, &clan.look, "");
    text::heading(&clan.look.name, 26.0, colour).show_centred(ui);
    text::italic(&clan.technique, 16.0, MUTED).show_centred(ui);
    // Parts of a fixed height keep the cards' headings in line.
    let part = |ui: &mut Ui, height: f32, contents: &dyn Fn(&mut Ui)| {
        let size = vec2(ui.available_width(), height);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            ui.set_min_height(height);
            contents(ui);
        });
    };
    if height >= TALL_CARD {
        part(ui, 92.0, &|ui| _ = text::body(&clan.look.description, 14.0, MUTED).show_centred(ui));
    }
    if let Some(lapse) = clan.abilities.first() {
        frame::section(ui, label!("quick-technique"));
        part(ui, 68.0, &|ui| _ = text::body(&lapse.look.description, 14.0, TEXT).show(ui));
    }
    if clan.id == draft.clan && !draft.is_as_suggested() {
        frame::section(ui, label!("quick-build"));
        list(ui, &draft.build(), &draft.catalog);
    } else if let Some(build) = draft.builds.0.get(&clan.id) {
        frame::section(ui, label!("quick-suggested-build"));
        part(ui, 80.0, &|ui| list(ui, build, &draft.catalog));
        text::italic(&build.advice, 15.0, GOLD_LIGHT).show(ui);
    }
}

fn list(ui: &mut Ui, build: &Build, catalog: &Catalog) {
    let line = |ui: &mut Ui, name: &str, amount: String, colour| {
        layout::ends(ui, text::body(name, 15.0, colour), text::bold(amount, 15.0, WHITE))
    };
    for choice in &catalog.birth {
        if let Some(times) = build.birth.get(&choice.id) {
            let amount = if choice.is_trait { String::new() } else { format!("×{times}") };
            let row = line(ui, &choice.look.name, amount, theme::of(&choice.look));
            tip::about(&row, &choice.look, &choice.summary);
        }
    }
    for item in catalog.items.iter().filter(|item| build.item.as_ref() == Some(&item.id)) {
        tip::about(&line(ui, &item.look.name, String::new(), TEXT), &item.look, &item.summary);
    }
    let (attack, defence) = build.reinforcement;
    let row = line(ui, label!("quick-reinforcement"), format!("{attack} / {defence}"), ICE);
    tip::titled(
        &row,
        label!("quick-attack-defence-reinforcement"),
        ICE,
        &[super::sheet::reinforcement_help()],
    );
}
