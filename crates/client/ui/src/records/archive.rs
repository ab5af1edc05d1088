//! The archive's panel: a list of all that has been met, beside one entry.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Layout, Margin, Response, Stroke, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::ArchiveCategory;
use session::{Intent, Lobby, Modal, Modals, Phase, SaveState};
use storage::ArchiveEntry;

use super::tally;
use crate::backend::Draw;
use crate::kit::card::Card;
use crate::kit::picture::Pictures;
use crate::kit::{button, focus, frame, layout, text};
use crate::menus::on_top;
use crate::theme::{self, BLUE, EDGE, GOLD_LIGHT, ICE, MUTED, PURPLE, RED, TEXT, WHITE};

pub fn plugin(app: &mut App) {
    app.init_resource::<Archive>().add_systems(Update, fetch.in_set(Phase::Draw)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(on_top(Modal::Archive)),
    );
}

const WIDTH: f32 = 952.0;
const TALLEST: f32 = 560.0;
const LIST_WIDTH: f32 = 290.0;
const GUTTER: f32 = 28.0;
const PORTRAIT: f32 = 192.0;

/// Each tab, with what it says while it is empty. The one without a shelf takes the hauntings from
/// them all.
const SHELVES: [(Option<ArchiveCategory>, &str, Color32, &str); 4] = [
    (
        Some(ArchiveCategory::Creature),
        "Creatures",
        RED,
        "Every creature that you see in the tower is entered here.",
    ),
    (
        Some(ArchiveCategory::Ability),
        "Abilities",
        BLUE,
        "Every ability that you learn or face is entered here.",
    ),
    (
        Some(ArchiveCategory::Item),
        "Items",
        GOLD_LIGHT,
        "Every item that you carry or come across is entered here.",
    ),
    (
        None,
        "Hauntings",
        PURPLE,
        "The named curses of the haunted tower are entered here, with their territories and keepsakes.",
    ),
];

/// The groups on the last tab, in order, each with its heading.
const GROUPS: [(&str, &str); 3] =
    [("curse", "Named curses"), ("territory", "Territories"), ("keepsake", "Keepsakes")];

/// The archive as it was when its panel last opened.
#[derive(Resource, Default)]
struct Archive {
    entries: Vec<ArchiveEntry>,
    failure: Option<String>,
    tab: usize,
    /// The open entry of each tab.
    open: [usize; SHELVES.len()],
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
    let open = modals.0.contains(&Modal::Archive);
    if !std::mem::replace(&mut *was_open, open) && open {
        let rules = Vec::from_iter(lobby.all().cloned());
        let answer = super::ask(save_state.as_deref(), move |store| store.archive(&rules));
        archive.failure = answer.as_ref().err().cloned();
        archive.entries = answer.unwrap_or_default();
        archive
            .entries
            .sort_by_key(|entry| GROUPS.iter().position(|it| entry.group.as_deref() == Some(it.0)));
    }
}

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    mut archive: ResMut<Archive>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, "Archive", WIDTH, |ui| {
        let body = super::body(ui, TALLEST);
        match &archive.failure {
            Some(why) => super::vacancy(ui, body, "The archive cannot be read", why),
            None => shelves(&mut layout::region(ui, "shelves", body), &mut archive, &pictures),
        }
        let size = vec2(body.width(), button::HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if button::primary(ui, "Close", 200.0).clicked() {
                intents.write(Intent::Back);
            }
        });
    });
    Ok(())
}

fn shelves(ui: &mut Ui, archive: &mut Archive, pictures: &Pictures) {
    let Archive { entries, tab, open, ringed, .. } = archive;
    let on = |shelf| {
        entries.iter().filter(move |entry| entry.group.is_none().then_some(entry.category) == shelf)
    };
    let labels = SHELVES
        .map(|(shelf, title, colour, _)| (format!("{title} ({})", on(shelf).count()), colour));
    button::tabs(ui, &labels.each_ref().map(|(label, colour)| (label.as_str(), *colour)), tab);
    ui.add_space(6.0);

    let (shelf, title, _, promise) = SHELVES[*tab];
    let (entries, open) = (Vec::from_iter(on(shelf)), &mut open[*tab]);
    let area = ui.available_rect_before_wrap();
    if entries.is_empty() {
        return super::vacancy(ui, area, "Nothing met yet", promise);
    }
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
    });
    if let Some(entry) = entries.get(*open) {
        let ui = &mut layout::region(ui, "entry", area.with_min_x(side.right() + GUTTER));
        layout::scroll(&entry.look.art).show(ui, |ui| page(ui, entry, pictures));
    }
}

fn heading(group: &str) -> &str {
    GROUPS.iter().find(|(id, _)| *id == group).map_or(group, |(_, heading)| heading)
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

fn page(ui: &mut Ui, entry: &ArchiveEntry, pictures: &Pictures) {
    let look = &entry.look;
    ui.set_max_width(ui.available_width() - 8.0);
    let portrait = |ui: &mut Ui| {
        pictures.portrait(ui, look, PORTRAIT);
        ui.add_space(10.0);
    };
    layout::beside(ui, portrait, |ui| {
        text::heading(&look.name, 28.0, theme::of(look)).show(ui);
        if !entry.summary.is_empty() {
            text::body(&entry.summary, 16.0, ICE).show(ui);
        }
        ui.add_space(10.0);
        match look.description.as_str() {
            "" => text::italic("Nothing has been written of it.", 18.0, MUTED).show(ui),
            lore => text::italic(lore, 19.0, TEXT).leading(23.0).show(ui),
        };
    });
    ui.add_space(8.0);
    frame::section(ui, "Your tally");
    for (before, amount, after) in tally::sentences(entry) {
        let words = |words| text::body(words, 16.0, TEXT);
        words(before).then(text::bold(amount, 16.0, GOLD_LIGHT)).then(words(after)).show(ui);
    }
}
