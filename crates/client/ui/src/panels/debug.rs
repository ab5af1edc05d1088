//! The debug menu.

mod spawning;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Layout, Ui, vec2};
use rules::{Command, ProgressView};
use session::{Intent, KeyNames, Run, SavedScenario};
use territories::TerritoryView;

use super::Panel;
use crate::kit::picture::Pictures;
use crate::kit::text::counted;
use crate::kit::{button, frame, layout, listing, text};
use crate::theme::{GOLD_LIGHT, GREEN, MUTED, ORANGE, TEAL, TEXT};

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
    (pictures, run, keys): (Pictures, Res<Run>, Res<KeyNames>),
    saved: Option<Res<SavedScenario>>,
    mut choices: Local<Choices>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let player = &run.seen.player;
    let panel = Panel { run: &run, player, pictures: &pictures, keys: &keys, asked: default() };
    layout::modal(contexts.ctx_mut()?, "Debug Menu", WIDTH, |ui| {
        let (colour, warning) = if run.seen.unranked {
            (TEAL, "This run is now unranked.")
        } else {
            (ORANGE, "Anything here marks this run as unranked, for good.")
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
        panel.close(ui, "Close");
    });
    intents.write_batch(panel.asked.take());
    Ok(())
}

/// A button that gives a command, and says whether it did.
fn command(ui: &mut Ui, panel: &Panel, label: &str, command: &Command) -> bool {
    let before = panel.asked.borrow().len();
    panel.command(ui, label, command, panel.refusal(command).as_deref());
    panel.asked.borrow().len() > before
}

fn points(ui: &mut Ui, panel: &Panel) {
    let progress = ProgressView::of(panel.player);
    frame::section(ui, "Points");
    let grade = format!("{}  ·  {} earned", progress.grade_look.name, progress.earned);
    let points = text::bold(counted(progress.points, "point"), 16.0, GOLD_LIGHT);
    layout::ends(ui, text::body(grade, 15.0, TEXT), points);
    ui.columns_const(|columns: &mut [Ui; GRANTS.len()]| {
        for (ui, points) in columns.iter_mut().zip(GRANTS) {
            command(ui, panel, &format!("+{points} points"), &ProgressView::debug_grant(points));
        }
    });
    text::italic("They count toward the next grade, but not the score.", 14.0, MUTED).show(ui);
}

fn tower(ui: &mut Ui, panel: &Panel, chosen: &mut Option<u32>) {
    let seen = &panel.run.seen;
    frame::section(ui, "Tower");
    command(ui, panel, "Reveal Current Map", &Command::debug_reveal());
    let floor = chosen.unwrap_or(seen.floor + 1).min(seen.floors);
    let row = vec2(ui.available_width(), button::SMALL_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        text::body("Floor", 15.0, TEXT).show_line(ui);
        let ends =
            [(floor <= 1, "This is the first."), (floor >= seen.floors, "This is the last.")];
        if let Some(step) =
            button::stepper(ui, floor.into(), ends.map(|(is, why)| is.then_some(why)))
        {
            *chosen = Some(floor.saturating_add_signed(step));
        }
        if command(ui, panel, &format!("Go to Floor {floor}"), &Command::debug_floor(floor)) {
            *chosen = None;
            panel.ask(Intent::Back);
        }
    });
    for pair in panel
        .run
        .rules()
        .map(|rules| TerritoryView::all(rules.content()))
        .unwrap_or_default()
        .chunks(2)
    {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, territory) in columns.iter_mut().zip(pair) {
                if command(
                    ui,
                    panel,
                    &territory.look.name,
                    &TerritoryView::debug_visit(&territory.id),
                ) {
                    panel.ask(Intent::Back);
                }
            }
        });
    }
}

fn scenario(ui: &mut Ui, panel: &Panel, saved: Option<&SavedScenario>) {
    frame::section(ui, "Scenario");
    if button::small(ui, "Save as a Scenario", ui.available_width(), true).clicked() {
        panel.ask(Intent::SaveScenario);
    }
    let words = match saved.map(|saved| &saved.0) {
        Some(Ok(path)) => text::bold("Last saved as ", 14.0, GREEN).then(text::body(
            path.display().to_string(),
            14.0,
            TEXT,
        )),
        Some(Err(why)) => text::body(why, 14.0, ORANGE),
        None => text::italic("This floor and character, as a file for --scenario.", 14.0, MUTED),
    };
    words.show(ui);
}
