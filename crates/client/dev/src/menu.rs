//! The debug menu.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Layout, Ui, vec2};
use controls::{Action, AddAction};
use rules::{Command, ProgressView, label, text};
use session::{AddToWindow, Additions, Intent, KeyNames, Layer, Modal, Run};
use shell::{AddPanel, Link, Panel};
use territories::TerritoryView;
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, GREEN, MUTED, ORANGE, TEAL, TEXT};
use widgets::{button, frame, layout, listing, text};

use crate::{SavedScenario, save_scenario, spawning};

/// Free points, the whole map, spawning, other floors and saving a scenario.
pub const MENU: Modal = Modal::new("debug", Layer::Panel);

pub(super) fn plugin(app: &mut App) {
    app.add_panel_system(MENU, draw)
        .add_action(Action::panel(MENU, text!("menu-debug-menu")).keys(&["`"]).button("LT+RS"));
    app.add_to_window(|_, links| links.push(Link { modal: MENU, label: text!("menu-debug") }));
}

const GRANTS: [u32; 3] = [10, 100, 1000];
const WIDTH: f32 = 880.0;
const LEFT_WIDTH: f32 = 380.0;
const GUTTER: f32 = 24.0;
const MOST_HEIGHT: f32 = 440.0;

/// What is chosen in the menu, which outlasts it.
#[derive(Default)]
pub(super) struct Choices {
    floor: Option<u32>,
    spawning: spawning::Choice,
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    (pictures, run, added, keys): (Pictures, Res<Run>, Res<Additions>, Res<KeyNames>),
    saved: Option<Res<SavedScenario>>,
    mut choices: Local<Choices>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let panel = Panel::new(&run, &added, &pictures, &keys);
    layout::modal(contexts.ctx_mut()?, label!("menu-debug-menu-2"), WIDTH, |ui| {
        let (colour, warning) = if run.seen.unranked {
            (TEAL, label!("menu-run-now-unranked"))
        } else {
            (ORANGE, label!("menu-anything-here-marks"))
        };
        listing::banner(ui, colour, text::body(warning, 16.0, colour));
        let (body, _) = layout::strip(ui, layout::modal_room(ui).min(MOST_HEIGHT));
        let (left, right) = body.split_left_right_at_x(body.left() + LEFT_WIDTH);
        layout::scroll("tools").show(&mut layout::region(ui, "tools", left), |ui| {
            points(ui, &panel);
            tower(ui, &panel, &mut choices.floor);
            scenario(ui, &panel, saved.as_deref());
        });
        let right = right.with_min_x(right.left() + GUTTER);
        spawning::show(&mut layout::region(ui, "spawning", right), &panel, &mut choices.spawning);
        panel.close(ui, label!("menu-close"));
    });
    intents.write_batch(panel.asked.take());
    Ok(())
}

fn points(ui: &mut Ui, panel: &Panel) {
    let progress = ProgressView::of(panel.player);
    frame::section(ui, label!("menu-points"));
    let grade = text!("menu-earned", name = &progress.grade_look.name, earned = progress.earned);
    let points = text::bold(text!("menu-points-2", points = progress.points), 16.0, GOLD_LIGHT);
    layout::ends(ui, text::body(grade, 15.0, TEXT), points);
    ui.columns_const(|columns: &mut [Ui; GRANTS.len()]| {
        for (ui, points) in columns.iter_mut().zip(GRANTS) {
            spawning::command(
                ui,
                panel,
                &text!("menu-points-3", points = points),
                &ProgressView::debug_grant(points),
            );
        }
    });
    text::italic(label!("menu-they-count-toward"), 14.0, MUTED).show(ui);
}

fn tower(ui: &mut Ui, panel: &Panel, chosen: &mut Option<u32>) {
    let seen = &panel.run.seen;
    frame::section(ui, label!("menu-tower"));
    spawning::command(ui, panel, label!("menu-reveal-current-map"), &Command::debug_reveal());
    let floor = chosen.unwrap_or(seen.floor + 1).min(seen.floors);
    let row = vec2(ui.available_width(), button::SMALL_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        text::body(label!("menu-floor"), 15.0, TEXT).show_line(ui);
        let ends =
            [(floor <= 1, label!("menu-first")), (floor >= seen.floors, label!("menu-last"))];
        if let Some(step) =
            button::stepper(ui, floor.into(), ends.map(|(is, why)| is.then_some(why)))
        {
            *chosen = Some(floor.saturating_add_signed(step));
        }
        if spawning::command(
            ui,
            panel,
            &text!("menu-go-floor", floor = floor),
            &Command::debug_floor(floor),
        ) {
            *chosen = None;
            panel.ask(Intent::Back);
        }
    });
    let content = panel.run.rules().map(rules::Rules::content);
    let territories = content.into_iter().flat_map(TerritoryView::all);
    let territories = territories.map(|it| (TerritoryView::debug_visit(&it.id), it.look.name));
    let lands = content
        .into_iter()
        .flat_map(lands::LandCard::all)
        .map(|it| (it.debug_visit(), it.look.name));
    for pair in Vec::from_iter(territories.chain(lands)).chunks(2) {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, (command, name)) in columns.iter_mut().zip(pair) {
                if spawning::command(ui, panel, name, command) {
                    panel.ask(Intent::Back);
                }
            }
        });
    }
}

fn scenario(ui: &mut Ui, panel: &Panel, saved: Option<&SavedScenario>) {
    frame::section(ui, label!("menu-scenario"));
    if button::small(ui, label!("menu-save-as-scenario"), ui.available_width(), true).clicked() {
        panel.ask(save_scenario());
    }
    let words =
        match saved.map(|saved| &saved.0) {
            Some(Ok(path)) => text::bold(label!("menu-last-saved-as"), 14.0, GREEN)
                .then(text::body(path.display().to_string(), 14.0, TEXT)),
            Some(Err(why)) => text::body(why, 14.0, ORANGE),
            None => text::italic(label!("menu-floor-character-as"), 14.0, MUTED),
        };
    words.show(ui);
}
