//! The pachinko panel. The rules pay a launch at once, and this plays it back ball by ball.

mod balls;
mod cabinet;
mod desk;
mod glass;
mod playback;

use ::pachinko::MachineView;
use bevy::prelude::*;
use bevy_egui::egui::{Frame, Id, Rect, Sense, vec2};
use bevy_egui::{EguiContexts, egui};
use rules::plugin::Register;
use rules::text;
use session::{AddToWindow, AfterCommand, Intent, Layer, Modal, Run};
use shell::AddPanel;
use widgets::picture::Pictures;
use widgets::{frame, layout, theme, tip};

use crate::counter;
use crate::pachinko::desk::Desk;
use crate::pachinko::playback::{Playback, Wish};

/// The panel of the machine underfoot.
pub const PANEL: Modal = Modal::new("pachinko", Layer::Place).closing_for_a_turn();

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_plugins(playback::plugin).add_panel_system(PANEL, draw);
    app.add_stage(AfterCommand::FEATURES, |world, after: &mut AfterCommand| {
        counter::open_on_arrival(world, after, "pachinko_entered", PANEL)
    });
    app.add_to_window(|run, calls| {
        calls.extend(counter::call(&run.seen, "pachinko", text!("pachinko-try-luck"), PANEL))
    });
}

const DESK_WIDTH: f32 = 312.0;
const MARGIN: f32 = 20.0;
const LARGEST_CABINET: egui::Vec2 = vec2(580.0, 660.0);

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    run: Res<Run>,
    playback: Res<Playback>,
    mut intents: MessageWriter<Intent>,
    mut wishes: MessageWriter<Wish>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(machine) = MachineView::underfoot(&run.seen) else { return Ok(()) };
    let around = vec2(DESK_WIDTH + 3.0 * MARGIN, 2.0 * MARGIN);
    let room = layout::centred(&layout::screen(ctx, "pachinko room"), LARGEST_CABINET + around);
    let cabinet = cabinet::size(machine.board(), room.size() - around);
    let mut desk = Desk::new(&run.seen, machine, &playback, &pictures);

    // The sidebar lies under the desk, and would draw its tooltips aside.
    tip::keep_left_of(ctx, Rect::NOTHING);
    let modal = egui::Modal::new(Id::new("pachinko")).frame(Frame::NONE);
    modal.backdrop_color(theme::shade(235)).show(ctx, |ui| {
        let size = vec2(cabinet.x + around.x, room.height()).round();
        let (panel, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().add(frame::panel(panel));
        let inner = panel.shrink(MARGIN);
        let left = inner.with_max_x(inner.left() + cabinet.x);
        cabinet::paint(ui, Rect::from_center_size(left.center(), cabinet), machine, &playback);
        desk.show(&mut layout::region(ui, "desk", inner.with_min_x(inner.right() - DESK_WIDTH)));
    });
    intents.write_batch(desk.intents);
    wishes.write_batch(desk.wishes);
    Ok(())
}
