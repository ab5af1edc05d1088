//! The summary of a run that ended in death.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{BirthTraits, Observation, Outcome, ProgressView};
use session::{Intent, Run, Screen};
use treasure::Coins;

use crate::backend::Draw;
use crate::kit::picture::Pictures;
use crate::kit::{button, frame, layout, stat, text, tip};
use crate::play::log;
use crate::records::Epilogue;
use crate::theme::{self, BLUE, GOLD_LIGHT, MUTED, PURPLE, RED, TEXT, WHITE};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::GameOver)).run_if(not(won)),
    );
}

/// A run condition: the run was won.
pub(super) fn won(run: Option<Res<Run>>) -> bool {
    run.is_some_and(|run| run.seen.outcome == Outcome::Won)
}

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    run: Res<Run>,
    mut tab: Local<usize>,
    keys: Res<session::KeyNames>,
    mut epilogue: Epilogue,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut screen = layout::screen(contexts.ctx_mut()?, "game over");
    pictures.backdrop(&screen, 165);
    let panel = layout::centred(&screen, vec2(880.0, 680.0));
    screen.painter().add(frame::panel(panel));
    let inside = panel.shrink2(vec2(34.0, 24.0));
    let (body, foot) = inside.split_top_bottom_at_y(inside.bottom() - button::HEIGHT);
    let (body, records) = body.split_top_bottom_at_y(body.bottom() - button::SMALL_HEIGHT - 10.0);

    let ui = &mut layout::region(&mut screen, "summary", body.with_max_y(body.bottom() - 8.0));
    text::heading("Game Over", 44.0, RED).show_centred(ui);
    frame::flourish(ui);
    ui.add_space(6.0);
    let portrait = |ui: &mut Ui| {
        pictures.portrait(ui, &run.seen.player.unit.look, 192.0);
        ui.add_space(10.0);
    };
    layout::beside(ui, portrait, |ui| summary(ui, &run.seen));
    ui.add_space(4.0);
    button::tabs(ui, &[("Last turns", RED), ("Messages", BLUE)], &mut tab);
    match *tab {
        0 => super::last_turns::show(ui, &run.recap),
        _ => log::messages(ui, &run, log::RECENT, run.is_changed()),
    }

    let (place, ways) = records.split_left_right_at_fraction(0.38);
    let middle = place.left_top() + vec2(0.0, button::SMALL_HEIGHT / 2.0);
    epilogue.place().fitted(&screen, place.width() - 8.0).paint(
        &screen,
        middle,
        Align2::LEFT_CENTER,
    );
    intents.write_batch(epilogue.buttons(&mut layout::region(&mut screen, "records", ways)));
    layout::region(&mut screen, "buttons", foot).columns_const(|columns: &mut [Ui; 4]| {
        for (ui, way) in columns.iter_mut().zip(WAYS_ON) {
            intents.write_batch(way_on(ui, way, &keys));
        }
    });
    Ok(())
}

/// The ways on from a finished run.
pub(super) const WAYS_ON: [(&str, Intent); 4] = [
    ("Try Again", Intent::Restart),
    ("New Character", Intent::Show(Screen::Creation)),
    ("Main Menu", Intent::Show(Screen::MainMenu)),
    ("Quit", Intent::Quit),
];

/// A button across the width, which gives its intent when it is clicked.
pub(super) fn way_on(
    ui: &mut Ui,
    (label, intent): (&str, Intent),
    keys: &session::KeyNames,
) -> Option<Intent> {
    let width = ui.available_width();
    let response = if matches!(intent, Intent::Restart) {
        let response = button::primary(ui, label, width);
        let key = Some(keys.of("restart")).filter(|key| !key.is_empty());
        let key = key.map_or(String::new(), |key| format!(" ({key})"));
        tip::note(&response, &format!("The same character in a new tower{key}."));
        response
    } else {
        button::plain(ui, label, width)
    };
    response.clicked().then_some(intent)
}

fn summary(ui: &mut Ui, seen: &Observation) {
    let player = &seen.player;
    let grade = &ProgressView::of(player).grade_look;
    text::full_name(&player.given_name, &player.kind_name, &player.unit.look, 32.0)
        .fitted(ui, ui.available_width())
        .show_line(ui);
    let clan = format!("{} clan", player.kind_name);
    text::bold(&grade.name, 17.0, theme::of(grade))
        .then(text::body("  ·  ", 17.0, MUTED))
        .then(text::bold(clan, 17.0, theme::of(&player.unit.look)))
        .show(ui);
    ui.add_space(8.0);
    if let Some(cause) = &seen.cause {
        text::italic("Slain by ", 20.0, TEXT).then(text::italic(cause, 20.0, RED)).show(ui);
    }
    ui.add_space(12.0);
    stat::tiles(ui, |[floor, turns, energy, points]| {
        let left = format!("{} / {}", player.unit.ce, player.unit.max_ce);
        stat::tile(floor, "Floor", &format!("{} of {}", seen.floor, seen.floors), BLUE);
        stat::tile(turns, "Turns survived", &seen.turn.to_string(), WHITE);
        stat::tile(energy, "Cursed Energy left", &left, PURPLE);
        let label =
            player.get::<Coins>().map(|it| it.0).map_or("Points earned", |_| "Score, with coins");
        stat::tile(points, label, &seen.score().to_string(), GOLD_LIGHT);
    });
    ui.add_space(10.0);
    let traits: Vec<_> =
        player.list::<BirthTraits>().iter().map(|look| look.name.as_str()).collect();
    let traits = if traits.is_empty() { "None".into() } else { traits.join(", ") };
    let seed = format!("{}{}", seen.seed, if seen.unranked { "  (unranked)" } else { "" });
    for (label, value) in [("Traits", traits), ("Seed", seed)] {
        text::body(format!("{label}:  "), 16.0, MUTED).then(text::body(value, 16.0, TEXT)).show(ui);
    }
}
