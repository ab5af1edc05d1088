//! The list of all that can be spawned.

use bevy_egui::egui::{Align, Frame, Id, Layout, Margin, Stroke, TextEdit, Ui, vec2};
use rules::{Checksum, Command, Spawnable, SpawnableKind, label};
use session::Intent;
use shell::Panel;
use widgets::card::Card;
use widgets::fonts::Face;
use widgets::theme::{FAINT, GOLD, GOLD_DARK, MUTED, TEXT, VOID, WHITE};
use widgets::{button, focus, frame, layout, text, theme};

use crate::Placing;

const SEARCH_LIMIT: usize = 60;
/// What the two rows under the list take.
const FOOT: f32 = 70.0;

#[derive(Default)]
pub(super) struct Choice {
    search: String,
    id: String,
    power: u32,
    /// The list, with the edition of the rules that gave it.
    offered: (Option<Checksum>, Vec<Spawnable>),
}

fn kind_name(kind: SpawnableKind) -> &'static str {
    match kind {
        SpawnableKind::Host => label!("spawning-host"),
        SpawnableKind::Boss => label!("spawning-boss"),
        SpawnableKind::Ally => label!("spawning-ally"),
        SpawnableKind::Item => label!("spawning-item"),
        SpawnableKind::Unique => label!("spawning-named"),
        SpawnableKind::Bystander => label!("spawning-neutral"),
        SpawnableKind::Terrain => label!("spawning-terrain"),
        _ => label!("spawning-enemy"),
    }
}

fn matches(thing: &Spawnable, search: &str) -> bool {
    let about =
        format!("{} {} {}", thing.look.name, thing.id, kind_name(thing.kind)).to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| about.contains(word))
}

pub(super) fn show(ui: &mut Ui, panel: &Panel, choice: &mut Choice) {
    let Some(rules) = panel.run.rules() else { return };
    if choice.offered.0 != Some(rules.edition()) {
        choice.offered = (Some(rules.edition()), rules.spawnables());
    }
    frame::section(ui, label!("spawning-spawn"));
    search_box(ui, &mut choice.search);
    let found: Vec<_> = choice.offered.1.iter().filter(|it| matches(it, &choice.search)).collect();
    let chosen = found.iter().find(|it| it.id == choice.id).or(found.first());
    let (list, foot) = {
        let rest = ui.available_rect_before_wrap();
        rest.split_top_bottom_at_y(rest.bottom() - FOOT)
    };
    layout::scroll("spawnables").show(&mut layout::region(ui, "list", list), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for thing in &found {
            if row(ui, panel, thing, chosen.is_some_and(|it| it.id == thing.id)) {
                choice.id.clone_from(&thing.id);
            }
        }
        if found.is_empty() {
            text::italic(label!("spawning-nothing-name"), 15.0, MUTED).show_centred(ui);
        }
    });
    if let Some(thing) = chosen {
        let ui = &mut layout::region(ui, "foot", foot.with_min_y(foot.top() + 6.0));
        buttons(ui, panel, thing, &mut choice.power);
    }
}

fn search_box(ui: &mut Ui, search: &mut String) {
    let well = Frame::NONE.fill(VOID).stroke(Stroke::new(1.0, GOLD_DARK));
    let field = TextEdit::singleline(search)
        .id(Id::new("spawn search"))
        .hint_text(label!("spawning-search-name-id"))
        .font(Face::Body.sized(16.0))
        .text_color(WHITE)
        .char_limit(SEARCH_LIMIT)
        .desired_width(f32::INFINITY)
        .frame(well.inner_margin(Margin::symmetric(9, 3)));
    let mut response = ui.add(field);
    focus::reach(&mut response);
    if response.clicked() {
        response.request_focus();
    } else if !focus::explains(&response) && focus::with(ui.ctx(), |ring| ring.is_out()) {
        response.surrender_focus();
    }
}

fn row(ui: &mut Ui, panel: &Panel, thing: &Spawnable, chosen: bool) -> bool {
    let card = Card { padding: Margin::symmetric(8, 1), ..Card::new(&thing.id, GOLD, chosen) };
    let shown = card.show(ui, |ui| {
        ui.horizontal(|ui| {
            panel.pictures.icon(ui, &thing.look, 1.0);
            let name = text::bold(&thing.look.name, 15.0, theme::of(&thing.look));
            let name = name.then(text::body(format!("  {}", thing.id), 13.0, FAINT));
            name.fitted(ui, ui.available_width() - 64.0).show_line(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                text::capitals(kind_name(thing.kind), 11.0, MUTED).show_line(ui);
            });
        });
    });
    shown.clicked()
}

fn buttons(ui: &mut Ui, panel: &Panel, thing: &Spawnable, power: &mut u32) {
    let boss = (thing.kind == SpawnableKind::Boss).then_some((*power).max(1));
    let row = vec2(ui.available_width(), 24.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        if let Some(now) = boss {
            let ends = [
                (now <= 1, label!("spawning-least")),
                (now >= Spawnable::MOST_POWER, label!("spawning-most")),
            ];
            let step = button::stepper(ui, now.into(), ends.map(|(is, why)| is.then_some(why)));
            *power = now.saturating_add_signed(step.unwrap_or(0));
            text::body(label!("spawning-power"), 15.0, TEXT).show_line(ui);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            text::heading(&thing.look.name, 17.0, WHITE)
                .fitted(ui, ui.available_width())
                .show_line(ui);
        });
    });
    ui.columns_const(|[left, right]: &mut [Ui; 2]| {
        if command(
            left,
            panel,
            label!("spawning-spawn-beside-me"),
            &Command::debug_spawn(&thing.id, None, boss),
        ) {
            panel.ask(Intent::Back);
        }
        if button::small(right, label!("spawning-place-tiles"), right.available_width(), true)
            .clicked()
        {
            let (id, name) = (thing.id.clone(), thing.look.name.clone());
            panel.ask(Placing { id, name: name.into(), power: boss }.into());
        }
    });
}

/// A button that gives a command, and says whether it did.
pub(super) fn command(ui: &mut Ui, panel: &Panel, label: &str, command: &Command) -> bool {
    let before = panel.asked.borrow().len();
    panel.command(ui, label, command, panel.refusal(command).as_deref());
    panel.asked.borrow().len() > before
}
