//! Grades, points, and what they buy.

mod panel;

use bevy::prelude::*;
use controls::{Action, AddAction, Preset};
use rules::plugin::Register;
use rules::{BirthTraits, Lessons, ProgressView, Upgrades, text};
use session::{AddToWindow, Call, Input, Intent, Layer, Modal, Run, commands, modal, question};
use shell::{AddPanel, Counter, EndFigure, Gauge, PanelButton, Title, Trait};
use widgets::theme::{GOLD_DARK, GOLD_LIGHT};

/// Upgrades and lessons.
pub const PANEL: Modal = Modal::new("advancement", Layer::Place).readable();

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_panel(PANEL, panel::show).add_stage(Input::FEATURES, leave);
    app.add_action(
        Action::panel(PANEL, text!("advancement-grade-advancement"))
            .keys(&["C"])
            .in_preset(controls::Preset::Rogue, &["Shift+C"])
            .button("LT+Y"),
    );
    let healing =
        Action::ability('H', text!("advancement-healing")).for_ability("healing").button("RB+Down");
    app.add_action(
        healing.in_preset(Preset::Vi, &["W"]).in_preset(controls::Preset::Rogue, &["Shift+X"]),
    );
    app.add_to_window(gauges).add_to_window(counters).add_to_window(calls).add_to_window(buttons);
    app.add_to_window(|run, all| all.extend(progress(run).map(|it| Title(it.grade_look.clone()))));
    app.add_to_window(|run, all| {
        all.extend(run.seen.player.list::<BirthTraits>().iter().cloned().map(Trait))
    });
    app.add_to_window(|run, all| {
        all.extend(progress(run).map(|it| EndFigure {
            label: text!("advancement-points-earned"),
            value: it.total_earned,
            colour: GOLD_LIGHT,
        }));
    });
}

fn progress(run: &Run) -> Option<&ProgressView> {
    run.seen.player.get()
}

fn gauges(run: &Run, all: &mut Vec<Gauge>) {
    let Some(&ProgressView { earned, needed, ref next_grade, ref grade_look, can_advance, .. }) =
        progress(run)
    else {
        return;
    };
    let caption = match *next_grade == grade_look.name {
        _ if can_advance => text!("advancement-ready-advance"),
        true => text!("advancement-advance", earned = earned, needed = needed),
        false => text!("advancement-to", earned = earned, needed = needed, next_grade = next_grade),
    };
    let fill = if can_advance { (1, 1) } else { (earned as i32, needed as i32) };
    let help = text!("advancement-defeating-enemies-fills");
    all.push(Gauge {
        help: vec![help],
        intent: Some(Intent::Open(PANEL)),
        ..Gauge::new(text!("advancement-earned-points"), caption, fill, GOLD_DARK)
    });
}

fn counters(run: &Run, all: &mut Vec<Counter>) {
    let Some(&ProgressView { points, total_earned, .. }) = progress(run) else { return };
    let help = text!("advancement-defeating-enemies-earns", total_earned = total_earned);
    all.push(Counter {
        words: text!("advancement-points", points = points),
        colour: GOLD_LIGHT,
        help,
    });
}

fn calls(run: &Run, all: &mut Vec<Call>) {
    if let Some(&ProgressView { can_advance: true, points, .. }) = progress(run) {
        let label = text!("advancement-advancement-waiting-points", points = points);
        all.push(Call {
            rank: Call::STANDING,
            label,
            action: PANEL.name,
            intent: Intent::Open(PANEL),
        });
    }
}

fn buttons(run: &Run, all: &mut Vec<PanelButton>) {
    let Some(progress) = progress(run) else { return };
    let news = progress.can_advance.then(|| text!("advancement-grade-cannot-rise"));
    all.push(PanelButton {
        news: news.unwrap_or_default(),
        ..PanelButton::new(
            PANEL,
            text!("advancement-grade"),
            text!("advancement-grade-advancement"),
        )
    });
}

/// Closing the panel finishes an advancement, after a question if the points left would buy something.
fn leave(world: &mut World, input: &mut Input) {
    let closes = matches!(input.0, Some(Intent::Back | Intent::Toggle(PANEL)))
        && modal::top(world) == Some(PANEL);
    let open = world.get_resource().and_then(progress).filter(|it| closes && it.can_advance);
    let Some(points) = open.map(|it| it.points) else { return };
    input.0 = None;
    let can_spend = world.get_resource::<Run>().is_some_and(|run| {
        let mut offers = run.seen.list::<Upgrades>().iter().chain(run.seen.list::<Lessons>());
        offers.any(|it| it.refusal.is_none())
    });
    if !can_spend {
        return finish(world);
    }
    let warning = text!("advancement-still-points-what", points = points);
    question::ask(
        world,
        text!("advancement-finish-points-unspent"),
        warning,
        [text!("advancement-finish"), text!("advancement-keep-spending")],
        finish,
    );
}

fn finish(world: &mut World) {
    modal::close(world);
    commands::play(world, &ProgressView::finish());
}
