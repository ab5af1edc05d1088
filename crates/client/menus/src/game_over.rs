//! The summary of a run that ended in death.

use crate::records::Epilogue;
use crate::school::Homecoming;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{Observation, Outcome, label, text};
use session::{Additions, Intent, Run, Screen};
use shell::{Title, Trait};
use widgets::picture::Pictures;
use widgets::theme::{BLUE, GOLD_LIGHT, MUTED, PURPLE, RED, TEXT, WHITE};
use widgets::{Draw, button, frame, layout, stat, text, theme, tip};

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
    (run, added): (Res<Run>, Res<Additions>),
    mut tab: Local<usize>,
    keys: Res<session::KeyNames>,
    mut epilogue: Epilogue,
    homecoming: Option<Res<Homecoming>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut screen = layout::screen(contexts.ctx_mut()?, "game over");
    pictures.backdrop(&screen, 165);
    let beside = homecoming.as_ref().map_or(0.0, |_| Homecoming::WIDTH + 8.0);
    let both = layout::centred(&screen, vec2(880.0 + beside, 680.0));
    let panel = both.with_max_x(both.right() - beside);
    let side = both.with_min_x(both.right() - Homecoming::WIDTH);
    intents.write_batch(homecoming.and_then(|it| it.show(&mut screen, side, &pictures)));
    screen.painter().add(frame::panel(panel));
    let inside = panel.shrink2(vec2(34.0, 24.0));
    let (body, foot) = inside.split_top_bottom_at_y(inside.bottom() - button::HEIGHT);
    let (body, records) = body.split_top_bottom_at_y(body.bottom() - button::SMALL_HEIGHT - 10.0);

    let ui = &mut layout::region(&mut screen, "summary", body.with_max_y(body.bottom() - 8.0));
    text::heading(label!("game-over"), 44.0, RED).show_centred(ui);
    frame::flourish(ui);
    ui.add_space(6.0);
    let portrait = |ui: &mut Ui| {
        if let Some(epitaph) = added.all().first() {
            crate::tombstone::show(ui, epitaph, &pictures, (panel.height() * 0.42).round());
            return ui.add_space(10.0);
        }
        pictures.portrait(
            ui,
            &run.seen.player.unit.look,
            if panel.width() < 800.0 { 96.0 } else { 192.0 },
        );
        ui.add_space(10.0);
    };
    layout::beside(ui, portrait, |ui| summary(ui, &run.seen, &added));
    ui.add_space(4.0);
    button::tabs(
        ui,
        &[(label!("game-over-last-turns"), RED), (label!("game-over-messages"), BLUE)],
        &mut tab,
    );
    match *tab {
        0 => {
            super::last_turns::show(ui, &run.recap, added.all(), stat::has_energy(&run.seen.player))
        }
        _ => shell::messages(ui, &run, shell::RECENT, run.is_changed()),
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
        for (ui, way) in columns.iter_mut().zip(ways_on()) {
            intents.write_batch(way_on(ui, way, &keys));
        }
    });
    Ok(())
}

/// The ways on from a finished run. The first begins another like it.
pub(super) fn ways_on() -> [(&'static str, Intent); 4] {
    [
        (label!("game-over-try-again"), session::restart()),
        (label!("game-over-new-character"), Intent::Show(Screen::Creation)),
        (label!("game-over-main-menu"), Intent::Show(Screen::MainMenu)),
        (label!("game-over-quit"), Intent::Quit),
    ]
}

/// A button across the width, which gives its intent when it is clicked.
pub(super) fn way_on(
    ui: &mut Ui,
    (label, intent): (&str, Intent),
    keys: &session::KeyNames,
) -> Option<Intent> {
    let width = ui.available_width();
    let response = if matches!(intent, Intent::Do(_)) {
        let response = button::default(ui, label, width);
        tip::titled(
            &response,
            label,
            GOLD_LIGHT,
            &[label!("game-over-same-character-new"), keys.of("restart")],
        );
        response
    } else {
        button::plain(ui, label, width)
    };
    response.clicked().then_some(intent)
}

/// The figures beside a tombstone, which has the rest.
fn reckoning(ui: &mut Ui, seen: &Observation, added: &Additions) {
    let line = |ui: &mut Ui, label: &str, value: String, colour| {
        layout::ends(ui, text::body(label, 18.0, TEXT), text::bold(value, 18.0, colour));
    };
    ui.add_space(8.0);
    for shell::EndFigure { label, value, colour } in added.all() {
        line(ui, label, value.to_string(), *colour);
    }
    line(ui, label!("game-over-turns-survived"), seen.turn.to_string(), WHITE);
    let seed = text!("seed-and-rank", seed = seen.seed.to_string(), ranked = !seen.unranked);
    line(ui, label!("game-over-seed"), seed.into(), MUTED);
}

fn summary(ui: &mut Ui, seen: &Observation, added: &Additions) {
    let player = &seen.player;
    text::full_name(&player.given_name, &player.kind_name, &player.unit.look, 32.0)
        .fitted(ui, ui.available_width())
        .show_line(ui);
    if !added.all::<shell::Epitaph>().is_empty() {
        return reckoning(ui, seen, added);
    }
    let clan = text!("game-over-clan", kind_name = &player.kind_name);
    let title = |Title(look): &Title| {
        text::bold(&look.name, 17.0, theme::of(look)).then(text::body("  ·  ", 17.0, MUTED))
    };
    added
        .all()
        .iter()
        .map(title)
        .fold(text::Text::default(), text::Text::then)
        .then(text::bold(clan, 17.0, theme::of(&player.unit.look)))
        .show(ui);
    ui.add_space(8.0);
    if let Some(cause) = &seen.cause {
        text::italic(label!("game-over-slain"), 20.0, TEXT)
            .then(text::italic(cause, 20.0, RED))
            .show(ui);
    }
    ui.add_space(12.0);
    stat::tiles(ui, |[floor, turns, energy, points]| {
        let left = format!("{} / {}", player.unit.ce, player.unit.max_ce);
        stat::tile(
            floor,
            label!("game-over-floor"),
            &match seen.depth() {
                0 => text!("game-over-of", floor = seen.floor, floors = seen.floors),
                _ => text!("game-over-descent", floor = seen.floor),
            },
            BLUE,
        );
        stat::tile(turns, label!("game-over-turns-survived"), &seen.turn.to_string(), WHITE);
        stat::tile(energy, label!("game-over-cursed-energy-left"), &left, PURPLE);
        stat::tile(points, label!("game-over-score"), &seen.score().to_string(), GOLD_LIGHT);
    });
    ui.add_space(10.0);
    let traits: Vec<_> = added.all().iter().map(|Trait(look)| look.name.as_str()).collect();
    let traits = if traits.is_empty() { text!("game-over-none").into() } else { traits.join(", ") };
    let seed = text!("seed-and-rank", seed = seen.seed.to_string(), ranked = !seen.unranked).into();
    for (label, value) in [(label!("game-over-traits"), traits), (label!("game-over-seed"), seed)] {
        text::body(format!("{label}:  "), 16.0, MUTED).then(text::body(value, 16.0, TEXT)).show(ui);
    }
}
