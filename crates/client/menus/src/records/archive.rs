//! The archive's panel: a list of all that has been met, beside one entry.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Layout, Margin, Response, Stroke, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{ArchiveCategory, Rules, Sighting, UnitView, label};
use session::{Intent, Lobby, Modals, Phase, SaveState, modal};
use storage::ArchiveEntry;
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{BLUE, EDGE, GOLD_LIGHT, PURPLE, RED, TEXT, WHITE};
use widgets::{Draw, button, focus, frame, layout, text, theme};

use super::{ARCHIVE, archive_page};

pub fn plugin(app: &mut App) {
    app.init_resource::<Archive>().add_systems(Update, fetch.in_set(Phase::Draw)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(modal::on_top(ARCHIVE)),
    );
}

const WIDTH: f32 = 952.0;
const TALLEST: f32 = 560.0;
const LIST_WIDTH: f32 = 290.0;
const GUTTER: f32 = 28.0;

/// Each tab, with what it says while it is empty. The one without a shelf takes the hauntings from
/// them all.
fn all_shelves() -> [(Option<ArchiveCategory>, &'static str, Color32, &'static str); 4] {
    [
        (
            Some(ArchiveCategory::Creature),
            label!("archive-creatures"),
            RED,
            label!("archive-every-creature-see"),
        ),
        (
            Some(ArchiveCategory::Ability),
            label!("archive-abilities"),
            BLUE,
            label!("archive-every-ability-learn"),
        ),
        (
            Some(ArchiveCategory::Item),
            label!("archive-items"),
            GOLD_LIGHT,
            label!("archive-every-item-carry"),
        ),
        (None, label!("archive-hauntings"), PURPLE, label!("archive-named-curses-haunted")),
    ]
}

/// The groups on the last tab, in order, each with its heading.
fn groups() -> [(&'static str, &'static str); 8] {
    [
        ("land", label!("archive-lands")),
        ("curse", label!("archive-named-curses")),
        ("territory", label!("archive-territories")),
        ("keepsake", label!("archive-keepsakes")),
        ("perks", label!("archive-perks")),
        ("relics", label!("archive-relics")),
        ("school", label!("archive-school")),
        ("ending", label!("archive-endings")),
    ]
}

/// The archive as it was when its panel last opened.
#[derive(Resource, Default)]
struct Archive {
    entries: Vec<ArchiveEntry>,
    /// All that the loaded rulesets have and the entries lack.
    unmet: Vec<Sighting>,
    /// The figures of the creature that was open last, by its art.
    specimen: (String, Option<UnitView>),
    failure: Option<String>,
    tab: usize,
    /// The open entry of each tab.
    open: [usize; 4],
    /// The entry under the focus ring, which opens as the ring arrives.
    ringed: Option<usize>,
}

fn fetch(
    modals: Res<Modals>,
    lobby: Res<Lobby>,
    save_state: Option<Res<SaveState>>,
    mut archive: ResMut<Archive>,
    mut was_open: Local<bool>,
) {
    let open = modals.0.contains(&ARCHIVE);
    if !std::mem::replace(&mut *was_open, open) && open {
        let rules = Vec::from_iter(lobby.all().cloned());
        let answer = super::ask(save_state.as_deref(), move |store| store.archive(&rules));
        archive.failure = answer.as_ref().err().cloned();
        archive.entries = answer.unwrap_or_default();
        archive.entries.sort_by_key(|entry| {
            groups().iter().position(|it| entry.group.as_deref() == Some(it.0))
        });
        archive.unmet = unmet(&archive.entries, &lobby);
        archive.specimen = default();
    }
}

fn unmet(entries: &[ArchiveEntry], lobby: &Lobby) -> Vec<Sighting> {
    let mut known =
        BTreeSet::from_iter(entries.iter().map(|it| (it.category, it.look.art.clone())));
    let all = lobby.all().flat_map(Rules::archive_contents);
    all.filter(|it| known.insert((it.category, it.look.art.clone()))).collect()
}

fn draw(
    lobby: Res<Lobby>,
    mut contexts: EguiContexts,
    pictures: Pictures,
    mut archive: ResMut<Archive>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, label!("archive"), WIDTH, |ui| {
        let body = super::body(ui, TALLEST);
        match &archive.failure {
            Some(why) => super::vacancy(ui, body, label!("archive-archive-cannot-read"), why),
            None => {
                shelves(&mut layout::region(ui, "shelves", body), &mut archive, &lobby, &pictures)
            }
        }
        let size = vec2(body.width(), button::HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if button::close(ui, label!("archive-close"), 200.0).clicked() {
                intents.write(Intent::Back);
            }
        });
    });
    Ok(())
}

fn shelves(ui: &mut Ui, archive: &mut Archive, lobby: &Lobby, pictures: &Pictures) {
    let Archive { entries, unmet, specimen, tab, open, ringed, .. } = archive;
    let on = |shelf| {
        entries.iter().filter(move |entry| entry.group.is_none().then_some(entry.category) == shelf)
    };
    let lacking =
        |shelf| unmet.iter().filter(move |it| it.group.is_none().then_some(it.category) == shelf);
    let labels = all_shelves().map(|(shelf, title, colour, _)| {
        let met = on(shelf).count();
        (format!("{title}  {met}/{}", met + lacking(shelf).count()), colour)
    });
    button::tabs(ui, &labels.each_ref().map(|(label, colour)| (label.as_str(), *colour)), tab);
    ui.add_space(6.0);

    let (shelf, title, _, promise) = all_shelves()[*tab];
    let (entries, open) = (Vec::from_iter(on(shelf)), &mut open[*tab]);
    let area = ui.available_rect_before_wrap();
    let side = area.with_max_x(area.left() + LIST_WIDTH);
    ui.painter().vline(side.right() + GUTTER / 2.0, area.y_range(), Stroke::new(1.0, EDGE));
    layout::scroll(title).show(&mut layout::region(ui, "list", side), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let was_ringed = ringed.take();
        for (index, entry) in entries.iter().enumerate() {
            if let Some(group) = &entry.group
                && entries[..index].last().is_none_or(|before| before.group != entry.group)
            {
                frame::section(ui, heading(group));
            }
            let response = ui.push_id(index, |ui| card(ui, entry, index == *open, pictures)).inner;
            if focus::explains(&response) {
                *ringed = Some(index);
            }
            if response.clicked() || *ringed == Some(index) && *ringed != was_ringed {
                *open = index;
            }
        }
        archive_page::unmet(ui, &Vec::from_iter(lacking(shelf).map(|it| &it.look)), pictures);
    });
    let page = area.with_min_x(side.right() + GUTTER);
    let Some(entry) = entries.get(*open) else {
        return super::vacancy(ui, page, label!("archive-nothing-met-yet"), promise);
    };
    let art =
        if entry.category == ArchiveCategory::Creature { entry.look.art.as_str() } else { "" };
    if specimen.0 != art {
        *specimen = (art.into(), lobby.all().find_map(|rules| rules.specimen(art)));
    }
    layout::scroll(&entry.look.art).show(&mut layout::region(ui, "entry", page), |ui| {
        archive_page::show(ui, entry, specimen.1.as_ref(), pictures);
    });
}

fn heading(group: &str) -> &str {
    groups().iter().find(|(id, _)| *id == group).map_or(group, |(_, heading)| heading)
}

fn card(ui: &mut Ui, entry: &ArchiveEntry, chosen: bool, pictures: &Pictures) -> Response {
    let look = &entry.look;
    let card = Card::new(&look.name, theme::of(look), chosen);
    let response = Card { padding: Margin::symmetric(8, 4), ..card }.show(ui, |ui| {
        ui.horizontal(|ui| {
            match entry.category {
                ArchiveCategory::Creature => pictures.sprite(ui, look, None),
                ArchiveCategory::Ability | ArchiveCategory::Item => pictures.icon(ui, look, 1.0),
            };
            let name = text::bold(&look.name, 16.0, if chosen { WHITE } else { TEXT });
            name.fitted(ui, ui.available_width()).show_line(ui);
        });
    });
    if chosen {
        focus::prefer(&response);
    }
    response
}
