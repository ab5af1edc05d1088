//! The manual's panel: a search field and the contents, beside one section.

use bevy::prelude::*;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{
    Align, Context, Frame, Key, Layout, Margin, Sense, Stroke, TextEdit, Ui, Vec2, vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use guide::{Manual, Section};
use rules::label;
use session::{Intent, KeyNames, Modal, modal};
use widgets::card::Card;
use widgets::fonts::Face;
use widgets::theme::{EDGE, GOLD, GOLD_DARK, GOLD_LIGHT, MUTED, TEXT, VOID, WHITE};
use widgets::{Draw, button, fonts, layout, text};

use crate::page::Page;
use crate::prose::Prose;

pub fn plugin(app: &mut App) {
    app.insert_resource(ConfigFile(Manual::bundled())).init_resource::<Bookmark>().add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(modal::on_top(Modal::MANUAL)),
    );
}

const WIDTH: f32 = 1000.0;
const TALLEST: f32 = 640.0;
const CONTENTS_WIDTH: f32 = 216.0;
const GUTTER: f32 = 28.0;
const QUERY_LIMIT: usize = 60;
/// The section that gives the default keys, which the player may have changed.
const KEYS: &str = "keys";

#[derive(Resource)]
struct ConfigFile(Manual);

/// Where the manual is open.
#[derive(Resource, Default)]
pub struct Bookmark {
    anchor: String,
    query: String,
    /// Whether the page is still to be scrolled to the search's first match.
    seeking: bool,
    /// The pages by which it is still to be scrolled down.
    paging: f32,
}

impl Bookmark {
    /// At a section, with no search.
    pub fn at(anchor: &str) -> Self {
        Self { anchor: anchor.into(), ..default() }
    }
}

fn draw(
    mut contexts: EguiContexts,
    book: Res<ConfigFile>,
    keys: Res<KeyNames>,
    mut mark: ResMut<Bookmark>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    intents.write_batch(panel(contexts.ctx_mut()?, &book.0, &keys, &mut mark));
    Ok(())
}

fn panel(ctx: &Context, manual: &Manual, keys: &KeyNames, mark: &mut Bookmark) -> Option<Intent> {
    let mut intent = None;
    layout::modal(ctx, label!("manual"), WIDTH, |ui| {
        ui.style_mut().scroll_animation = ScrollAnimation::none();
        let size = vec2(ui.available_width(), layout::modal_room(ui).min(TALLEST));
        let (body, _) = ui.allocate_exact_size(size, Sense::hover());
        let side = body.with_max_x(body.left() + CONTENTS_WIDTH);
        ui.painter().vline(side.right() + GUTTER / 2.0, body.y_range(), Stroke::new(1.0, EDGE));

        let column = &mut layout::region(ui, "contents", side);
        if search_field(column, &mut mark.query) {
            let found = manual.search(&mark.query);
            let best = found.iter().rev().max_by_key(|(section, count)| {
                (guide::matches(&section.title, &mark.query).len(), *count)
            });
            if let Some((section, _)) = best.filter(|(_, count)| *count > 0) {
                mark.anchor.clone_from(&section.anchor);
                mark.seeking = true;
            }
        }
        let found = manual.search(&mark.query);
        let open = found.iter().map(|&(section, _)| section).find(|it| it.anchor == mark.anchor);
        let open = open.or(found.first().map(|&(section, _)| section));
        contents(column, &found, open, mark);

        let page = &mut layout::region(ui, "page", body.with_min_x(side.right() + GUTTER));
        match open {
            Some(section) => read(page, section, keys, mark, &mut intent),
            None => {
                page.add_space(size.y * 0.35);
                text::italic(label!("manual-no-section-all"), 18.0, MUTED).show_centred(page);
            }
        }
        ui.add_space(6.0);
        ui.allocate_ui_with_layout(
            vec2(size.x, button::HEIGHT),
            Layout::right_to_left(Align::Center),
            |ui| {
                if button::close(ui, label!("manual-close"), 200.0).clicked() {
                    intent = Some(Intent::Back);
                }
                for (label, key, pages) in [
                    (label!("manual-page-down"), Key::PageDown, 1.0),
                    (label!("manual-page-up"), Key::PageUp, -1.0),
                ] {
                    if button::small(ui, label, 120.0, true).clicked()
                        || button::tapped(ui.ctx(), key)
                    {
                        mark.paging = pages;
                    }
                }
            },
        );
    });
    intent
}

/// Says whether the query has changed.
fn search_field(ui: &mut Ui, query: &mut String) -> bool {
    let well = Frame::NONE.fill(VOID).stroke(Stroke::new(1.0, GOLD_DARK));
    let field = TextEdit::singleline(query)
        .id_salt("search")
        .hint_text(label!("manual-type-search"))
        .font(Face::Body.sized(16.0))
        .text_color(WHITE)
        .char_limit(QUERY_LIMIT)
        .return_key(None)
        .desired_width(f32::INFINITY)
        .frame(well.inner_margin(Margin::symmetric(9, 6)));
    let response = ui.add(field);
    fonts::want(ui.ctx(), query);
    if !response.has_focus() {
        response.request_focus();
    }
    response.changed()
}

fn contents(ui: &mut Ui, found: &[(&Section, usize)], open: Option<&Section>, mark: &mut Bookmark) {
    ui.add_space(3.0);
    layout::scroll("contents").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &(section, count) in found {
            let chosen = open.is_some_and(|open| open.anchor == section.anchor);
            let left = if section.level > 2 { 26 } else { 12 };
            let padding = Margin { left, ..Margin::symmetric(10, 3) };
            let card = Card { padding, ..Card::new(&section.title, GOLD, chosen) };
            let response = card.show(ui, |ui| {
                let title = text::body(&section.title, 15.0, if chosen { WHITE } else { TEXT });
                let count = if count > 0 { count.to_string() } else { String::new() };
                layout::ends(ui, title, text::bold(count, 14.0, GOLD_LIGHT));
            });
            if response.clicked() {
                mark.anchor.clone_from(&section.anchor);
                mark.seeking = true;
            }
        }
    });
}

fn read(
    ui: &mut Ui,
    section: &Section,
    keys: &KeyNames,
    mark: &mut Bookmark,
    intent: &mut Option<Intent>,
) {
    let query = mark.query.clone();
    let prose = Prose { face: Face::Body, size: 16.5, colour: TEXT, query: &query, keys };
    let title = Prose { face: Face::Heading, size: 24.0, colour: GOLD_LIGHT, ..prose };
    title.show(ui, &guide::spans(&section.title));
    if section.anchor == KEYS {
        ui.horizontal(|ui| {
            if button::small(ui, label!("manual-open-controls"), 160.0, true).clicked() {
                *intent = Some(Intent::Open(Modal::CONTROLS));
            }
            let note = label!("manual-these-default-keys");
            text::italic(note, 16.0, MUTED).show(ui);
        });
    }
    ui.add_space(4.0);
    let mut page = Page { prose, seeking: std::mem::take(&mut mark.seeking), followed: None };
    let leap = std::mem::take(&mut mark.paging) * ui.available_height() * 0.8;
    layout::scroll(&section.anchor).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 8.0);
        if leap != 0.0 {
            ui.scroll_with_delta(Vec2::UP * leap);
        }
        page.show(ui, section);
    });
    if let Some(anchor) = page.followed {
        *mark = Bookmark::at(&anchor);
    }
}
