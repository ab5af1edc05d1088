//! The viewer's controls, which stand under the hotbar while a run is watched.

mod signs;
mod timeline;

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use rules::{label, text};
use session::Intent;
use viewer::{Transport, Viewer};
use widgets::theme::{
    EDGE, EDGE_LIGHT, FAINT, GOLD, GOLD_LIGHT, INK, MUTED, OBSIDIAN, ORANGE, RUBY, TEXT, VOID,
    WHITE,
};
use widgets::{button, frame, layout, text, theme, tip};

use super::view::View;
use crate::play::transport::signs::Sign;

/// The height of the whole bar.
pub(super) const HEIGHT: f32 = 96.0;
const ROW: f32 = 34.0;
const GAP: f32 = 3.0;
const GROUP_GAP: f32 = 10.0;
const LEAVE_WIDTH: f32 = 84.0;

pub(super) fn show(ui: &mut Ui, panel: Rect, viewer: &Viewer, view: &mut View) {
    ui.painter().rect(panel, 0.0, VOID, Stroke::new(super::GAP, VOID), StrokeKind::Outside);
    ui.painter().add(frame::panel(panel));
    let inside = panel.shrink2(vec2(20.0, 11.0));
    let (above, row) = inside.split_top_bottom_at_y(inside.bottom() - ROW);
    let (row, exit) = row.split_left_right_at_x(row.right() - LEAVE_WIDTH);
    let mut bar = Bar { viewer, keys: view.keys, asked: Vec::new() };

    let used = layout::region(ui, "transport", row).horizontal_centered(|ui| bar.buttons(ui));
    let words = row.with_min_x(used.inner + GROUP_GAP).with_max_x(row.right() - GROUP_GAP);
    tell(ui, words, viewer, view.seen.turn);
    layout::region(ui, "leave", exit).horizontal_centered(|ui| {
        let response = button::small(ui, label!("transport-leave"), LEAVE_WIDTH, true);
        tip::note(&response, &bar.with_key(label!("transport-stop-watching"), "back"));
        bar.asked.extend(response.clicked().then_some(Transport::Leave));
    });
    match viewer.bot() {
        Some(skill) => introduce(ui, above, skill, view.seen),
        None => {
            bar.asked.extend(timeline::show(ui, above.with_max_y(above.bottom() - GAP), viewer))
        }
    }
    view.intents.extend(bar.asked.into_iter().map(Intent::from));
}

struct Bar<'a> {
    viewer: &'a Viewer,
    keys: &'a session::KeyNames,
    asked: Vec<Transport>,
}

impl Bar<'_> {
    /// Gives the place where they end.
    fn buttons(&mut self, ui: &mut Ui) -> f32 {
        use Transport::*;
        ui.spacing_mut().item_spacing.x = GAP;
        let viewer = self.viewer;
        let (begun, unfinished) = (viewer.frame() > 0, viewer.frame() < viewer.last_frame());
        let (sign, name) = match (viewer.is_playing(), unfinished) {
            (true, _) => (Sign::Pause, label!("transport-pause")),
            (false, true) => (Sign::Play, label!("transport-play")),
            (false, false) => (Sign::Play, label!("transport-play-again")),
        };
        if viewer.bot().is_none() {
            self.button(
                ui,
                Sign::FarBack,
                (label!("transport-previous-floor"), "north_east"),
                PreviousFloor,
                begun,
            );
            self.button(ui, Sign::Back, (label!("transport-step-back"), "west"), Step(-1), begun);
        }
        self.button(ui, sign, (name, "wait"), PlayOrPause, true);
        self.button(ui, Sign::On, (label!("transport-step-forward"), "east"), Step(1), unfinished);
        self.button(
            ui,
            Sign::FarOn,
            (label!("transport-next-floor"), "south_east"),
            NextFloor,
            unfinished,
        );
        ui.add_space(GROUP_GAP);
        self.button(
            ui,
            Sign::Less,
            (label!("transport-slower"), "south"),
            Speed(-1),
            viewer.has_speed(-1),
        );
        let (_, gauge) = ui.allocate_space(vec2(50.0, button::SMALL_HEIGHT));
        ui.painter().add(frame::well(gauge, INK, EDGE));
        text::bold(viewer.speed().to_string(), 16.0, WHITE)
            .then(text::body(rules::label!("transport-a-second"), 14.0, MUTED))
            .paint(ui, gauge.center(), Align2::CENTER_CENTER);
        self.button(
            ui,
            Sign::More,
            (label!("transport-faster"), "north"),
            Speed(1),
            viewer.has_speed(1),
        );
        ui.cursor().left()
    }

    /// One that would do nothing is dim, but keeps its place under the focus ring.
    fn button(
        &mut self,
        ui: &mut Ui,
        sign: Sign,
        (name, action): (&str, &str),
        control: Transport,
        useful: bool,
    ) {
        let size = match control {
            Transport::PlayOrPause => vec2(54.0, ROW - 2.0),
            Transport::Speed(_) => vec2(24.0, button::SMALL_HEIGHT),
            _ => vec2(30.0, button::SMALL_HEIGHT),
        };
        let (rect, response) = button::clickable(ui, size, name, true);
        let (glow, edge, ink) = match (useful, response.hovered()) {
            (false, _) => (0.0, EDGE, FAINT),
            (true, true) => (0.25, GOLD_LIGHT, WHITE),
            (true, false) => (0.0, EDGE_LIGHT, GOLD_LIGHT),
        };
        ui.painter().add(match control {
            Transport::PlayOrPause => {
                frame::tablet(rect, theme::mix(theme::mix(INK, RUBY, 0.4), GOLD, glow), GOLD)
            }
            _ => frame::well(rect, theme::mix(OBSIDIAN, GOLD, glow), edge),
        });
        sign.paint(ui.painter(), rect.center().round(), ink);
        tip::note(&response, &self.with_key(name, action));
        self.asked.extend(response.clicked().then_some(control));
    }

    fn with_key(&self, name: &str, action: &str) -> String {
        match self.keys.of(action) {
            "" => name.into(),
            key => format!("{name} ({key})"),
        }
    }
}

/// A bot's run has no timeline, since the rest of it has yet to be played.
fn introduce(ui: &Ui, rect: Rect, skill: bot::Skill, seen: &rules::Observation) {
    let about = text!("transport-seed-not-saved", seed = seen.seed.to_string());
    text::heading(text!("transport-bot-run", skill = skill.to_string()), 20.0, GOLD_LIGHT)
        .then(text::body(about, 15.0, MUTED))
        .fitted(ui, rect.width())
        .paint(ui, rect.left_center(), Align2::LEFT_CENTER);
}

/// The turn and its command, over how the run ended or why playback has stopped.
fn tell(ui: &Ui, rect: Rect, viewer: &Viewer, turn: u64) {
    let has_remark = viewer.fault.is_some() || !viewer.ending.is_empty();
    let lift = if has_remark { 8.0 } else { 0.0 };
    text::bold(text!("transport-turn", turn = turn), 15.0, GOLD_LIGHT)
        .then(text::body(&viewer.caption, 15.0, TEXT))
        .fitted(ui, rect.width())
        .paint(ui, rect.left_center() - vec2(0.0, lift), Align2::LEFT_CENTER);
    let remark = match &viewer.fault {
        Some(fault) => text::body(fault, 13.5, ORANGE),
        None => text::italic(&viewer.ending, 13.5, MUTED),
    };
    let place = rect.left_center() + vec2(0.0, 9.0);
    remark.fitted(ui, rect.width()).paint(ui, place, Align2::LEFT_CENTER);
}
